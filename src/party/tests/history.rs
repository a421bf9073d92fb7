use super::*;
use crate::config::{Preferences, RuleSet};

fn wins(group: &Group) -> Option<Vec<(Vec<u64>, usize)>> {
    let numbers = |players: Vec<PlayerId>| players.into_iter().map(PlayerId::number).collect();
    let wins = group.party.series()?.wins.into_iter();
    Some(wins.map(|(players, wins)| (numbers(players), wins)).collect())
}

fn reopen(group: &mut Group) {
    group.party.reopen(GameId(2), &caller(1), group.now).unwrap();
}

#[test]
fn the_series_counts_each_players_wins_through_a_change_of_teams() {
    let mut group = Group::of_four();
    assert_eq!(wins(&group), None);
    group.win();
    reopen(&mut group);
    assert_eq!(wins(&group), Some(vec![(vec![1, 3], 1), (vec![2, 4], 0)]));

    group.act(1, PartyAction::Join(Some(Colour::Blue))).unwrap();
    group.act(2, PartyAction::Join(Some(Colour::Red))).unwrap();
    group.act(1, PartyAction::Begin).unwrap();
    group.turn(2, 10);
    group.turn(2, 1);
    assert_eq!(wins(&group), Some(vec![(vec![3], 2), (vec![1], 1), (vec![2], 1), (vec![4], 0)]));
}

#[test]
fn a_series_ends_with_the_evening() {
    let mut group = Group::of_four();
    group.win();
    group.wait(secs(7 * 3600));
    reopen(&mut group);
    assert_eq!(wins(&group), None);
}

#[test]
fn a_forgotten_player_leaves_the_series() {
    let mut group = Group::of_four();
    group.win();
    reopen(&mut group);
    group.with(|party, context| party.forget(UserId(3), context));
    assert!(!serde_json::to_string(&group.party).unwrap().contains("\"@3\""));
}

#[test]
fn a_channel_keeps_its_rules_through_other_games_until_the_servers_settings_change() {
    let mut group = Group::gather(GameKind::Describe, Mode::Teams, 4);
    let party_rules = option(describe::SetupChange::Rules(RuleSet::Party));
    group.act(1, PartyAction::Arrange(party_rules)).unwrap();
    group.act(1, PartyAction::Begin).unwrap();
    let mut race = Group::gather(GameKind::Around, Mode::Teams, 2);
    race.party.follow(&group.party, group.now);
    race.act(1, PartyAction::Begin).unwrap();

    let remembered = |settings: Preferences| {
        let mut next = setup(GameKind::Describe, Mode::Teams);
        race.party.remind(&mut next, &settings);
        let GameSetup::Describe(next) = next.game else { panic!("{next:?}") };
        next.preferences.rule_set()
    };
    assert_eq!(remembered(Preferences::default()), Some(RuleSet::Party));
    assert_eq!(remembered(RuleSet::Classic.preferences()), None);
}
