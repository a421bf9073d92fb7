use super::*;
use crate::games::Occupant;

fn teams(players: u64) -> Group {
    Group::gather(GameKind::Describe, Mode::Teams, players)
}

fn sizes(group: &Group) -> [usize; 4] {
    Colour::ALL.map(|colour| group.party.lobby().occupants(colour).count())
}

#[test]
fn automatic_seating_makes_two_even_teams() {
    assert_eq!(sizes(&teams(9)), [5, 4, 0, 0]);
}

#[test]
fn joining_again_with_a_colour_switches_team() {
    let mut group = teams(4);
    assert_eq!(group.act(1, PartyAction::Join(None)), Err(Refusal::AlreadySeated));
    group.act(1, PartyAction::Join(Some(Colour::Green))).unwrap();
    assert_eq!(sizes(&group), [1, 2, 1, 0]);
}

#[test]
fn a_game_cannot_begin_without_two_teams_of_two() {
    assert_eq!(
        teams(3).act(1, PartyAction::Go),
        Err(Refusal::Unready(Unready::TooFew { least: 4 }))
    );
    let mut group = teams(4);
    group.act(2, PartyAction::Join(Some(Colour::Red))).unwrap();
    assert_eq!(
        group.act(1, PartyAction::Go),
        Err(Refusal::Unready(Unready::SmallTeam(Colour::Blue)))
    );
    group.act(4, PartyAction::Join(Some(Colour::Red))).unwrap();
    assert_eq!(group.act(1, PartyAction::Go), Err(Refusal::Unready(Unready::OneTeam)));
    group.act(1, PartyAction::Arrange(LobbyChange::Shuffle)).unwrap();
    assert_eq!(sizes(&group), [2, 2, 0, 0]);
}

#[test]
fn a_shuffle_makes_no_team_too_small_to_play() {
    let mut group = teams(5);
    group.act(5, PartyAction::Join(Some(Colour::Yellow))).unwrap();
    group.act(1, PartyAction::Arrange(LobbyChange::Shuffle)).unwrap();
    assert_eq!(sizes(&group), [3, 2, 0, 0]);
}

#[test]
fn a_shuffle_always_changes_who_plays_with_whom() {
    let mut group = teams(4);
    let partner = |group: &Group| {
        let numbers = |colour| {
            let people = group.party.lobby().occupants(colour).filter_map(Occupant::player);
            people.map(PlayerId::number).collect::<Vec<_>>()
        };
        Colour::ALL.map(numbers).into_iter().find(|team| team.contains(&1))?.into_iter().max()
    };
    for _ in 0..20 {
        let before = partner(&group);
        group.act(1, PartyAction::Arrange(LobbyChange::Shuffle)).unwrap();
        assert_ne!(partner(&group), before);
    }
}

#[test]
fn the_first_team_is_the_one_agreed_or_else_drawn() {
    let first = |choice, seed| {
        let mut group = Group { rng: StdRng::seed_from_u64(seed), ..teams(4) };
        group.act(1, PartyAction::Arrange(LobbyChange::First(choice))).unwrap();
        group.act(3, PartyAction::Go).unwrap();
        group.party.awaited()[0].number()
    };
    assert!((0..10).all(|seed| first(Some(Colour::Blue), seed) == 2));
    assert!([1, 2].iter().all(|&describer| (0..10).any(|seed| first(None, seed) == describer)));
}

#[test]
fn each_mode_has_its_own_limits() {
    let mut group = teams(11);
    group
        .act(1, PartyAction::Arrange(option(describe::SetupChange::Mode(Mode::FreeForAll))))
        .unwrap();
    assert_eq!(group.act(12, PartyAction::Join(None)), Err(Refusal::Full));
    assert_eq!(group.party.lobby().unready(), Some(Unready::TooMany { most: 10 }));
    assert_eq!(Group::gather(GameKind::Describe, Mode::Together, 2).party.lobby().unready(), None);
}

#[test]
fn the_computer_fills_seats_and_gives_way_to_people() {
    let mut group = Group::gather(GameKind::Around, Mode::Teams, 1);
    (0..3)
        .for_each(|_| drop(group.act(1, PartyAction::Arrange(LobbyChange::AddComputer)).unwrap()));
    assert_eq!(group.act(1, PartyAction::Arrange(LobbyChange::AddComputer)), Err(Refusal::Full));
    assert_eq!(
        group.act(2, PartyAction::Join(Some(Colour::Red))),
        Err(Refusal::SeatTaken(Colour::Red))
    );
    group.act(2, PartyAction::Join(Some(Colour::Blue))).unwrap();
    assert!(group.party.lobby().occupants(Colour::Blue).eq([Occupant::Person(person(2))]));
}

#[test]
fn a_lobby_closes_when_it_empties_or_nobody_begins_it() {
    assert!(
        teams(1).act(1, PartyAction::Leave).unwrap().contains(&PartyEvent::Ended(Ending::Emptied))
    );
    let mut group = teams(4);
    assert_eq!(group.wait(secs(29 * 60)), []);
    assert!(group.wait(secs(60)).contains(&PartyEvent::Ended(Ending::Expired)));
    assert_eq!(group.party.deadline(), None);
}

#[test]
fn a_rematch_keeps_the_teams_and_the_options() {
    let mut group = Group::of_four();
    let fresh = group.party.game().cloned();
    let rematch = |group: &mut Group, player| {
        group.with(|party, context| party.rematch(GameId(2), &caller(player), context))
    };
    assert_eq!(rematch(&mut group, 1), Err(Refusal::AlreadyBegun));
    group.win();
    assert_eq!(rematch(&mut group, 9), Err(Refusal::NotSeated));
    assert_eq!(rematch(&mut group, 4), Ok(vec![PartyEvent::Began]));
    assert_eq!(
        (group.party.game(), group.party.name(person(2))),
        (fresh.as_ref(), Some("Player2"))
    );
}

#[test]
fn a_game_that_was_ended_early_can_be_replayed_by_those_who_were_still_in_it() {
    let mut group = Group::of_four();
    group.act(5, PartyAction::Join(None)).unwrap();
    group.act(3, PartyAction::Leave).unwrap();
    group.act(1, PartyAction::End).unwrap();
    group.with(|party, context| party.rematch(GameId(2), &caller(5), context)).unwrap();
    assert_eq!(group.party.players(), [1, 5, 2, 4].map(person));
}
