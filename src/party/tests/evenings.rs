use super::*;
use crate::games::{Move, Rules};

fn both_games() -> [Group; 2] {
    [Group::of_four(), Group::begun(GameKind::Around, Mode::Teams, 4)]
}

#[test]
fn whoever_is_awaited_is_nudged_once_and_can_be_skipped_after_a_minute() {
    for mut group in both_games() {
        let step = group.party.game().unwrap().step();
        assert_eq!(group.wait(secs(59)), [PartyEvent::Nudged]);
        assert_eq!(group.act(2, PartyAction::Skip), Err(Refusal::TooSoonToSkip { wait: secs(1) }));
        assert_eq!(group.wait(secs(1)), [PartyEvent::SkipOffered]);
        assert_eq!(
            group.act(2, PartyAction::Skip).unwrap()[0],
            PartyEvent::Skipped { by: person(2), players: vec![person(1)] }
        );
        assert_ne!(group.party.game().unwrap().step(), step);
    }
}

#[test]
fn a_rival_can_skip_a_final_in_play_only_after_three_silent_minutes() {
    let mut group = Group::of_four();
    group.turn(3, 10);
    group.act(1, PartyAction::Go).unwrap();
    group.deliver();
    assert!(!group.wait(secs(170)).contains(&PartyEvent::SkipOffered));
    group.say(3, "walrus", Way::Typed);
    group.wait(secs(179));
    assert_eq!(group.act(2, PartyAction::Skip), Err(Refusal::MayBePlayingAloud { wait: secs(1) }));
    let team_mate =
        group.with(|party, context| party.clone().act(&caller(3), PartyAction::Skip, context));
    assert!(team_mate.is_ok());
    group.wait(secs(1));
    group.act(2, PartyAction::Skip).unwrap();
}

#[test]
fn a_kicked_player_stays_out_for_ten_minutes() {
    for mut group in both_games() {
        group.act(1, PartyAction::Kick(UserId(4))).unwrap();
        assert_eq!(
            group.act(4, PartyAction::Join(None)),
            Err(Refusal::JustKicked { wait: secs(600) })
        );
        group.now = group.now + secs(600);
        group.act(4, PartyAction::Join(None)).unwrap();
    }
}

#[test]
fn nobody_is_nudged_while_the_timer_runs_or_while_clues_or_guesses_are_being_typed() {
    let mut group = Group::of_four();
    group.act(1, PartyAction::Go).unwrap();
    group.deliver();
    assert!(!group.wait(secs(61)).contains(&PartyEvent::Nudged));
    group.turn(4, 2);
    group.act(2, PartyAction::Go).unwrap();
    group.deliver();
    for (player, words) in [[(2, "it is tall"); 5], [(3, "a tree"); 5]].concat() {
        assert!(!group.wait(secs(20)).contains(&PartyEvent::Nudged));
        group.say(player, words, Way::Typed);
    }
}

#[test]
fn a_pause_keeps_the_time_left_and_the_describers_go_resumes_the_turn_with_it() {
    let mut group = Group::of_four();
    group.act(1, PartyAction::Go).unwrap();
    group.deliver();
    group.wait(secs(25));
    group.act(4, PartyAction::Pause).unwrap();
    assert_eq!(group.wait(secs(600)), []);
    assert_eq!(
        group.act(1, PartyAction::Play(Move::Describe(describe::Move::Foul))),
        Err(Refusal::Paused)
    );
    group.act(1, PartyAction::Go).unwrap();
    assert_eq!(group.describe().unwrap().time_left(group.now), Some(secs(35)));
}

#[test]
fn anybody_elses_go_only_resumes() {
    let mut group = Group::of_four();
    group.act(4, PartyAction::Pause).unwrap();
    assert_eq!(group.act(2, PartyAction::Go), Ok(vec![PartyEvent::Resumed { by: person(2) }]));
}

#[test]
fn spectators_can_change_nothing() {
    let foul = PartyAction::Play(Move::Describe(describe::Move::Foul));
    for action in [
        PartyAction::Go,
        PartyAction::Leave,
        PartyAction::Pause,
        PartyAction::Skip,
        PartyAction::Kick(UserId(1)),
        PartyAction::End,
        foul,
    ] {
        let mut group = Group::of_four();
        group.wait(secs(600));
        assert_eq!(group.act(9, action), Err(Refusal::NotSeated));
    }
}

#[test]
fn kicking_and_ending_belong_to_the_starter_and_moderators_until_the_starter_is_gone_or_quiet() {
    for action in [PartyAction::Kick(UserId(4)), PartyAction::End] {
        assert_eq!(Group::of_four().act(2, action.clone()), Err(Refusal::NotInCharge));
        assert!(Group::of_four().act(1, action.clone()).is_ok());
        let moderator = Caller { is_moderator: true, ..caller(9) };
        assert!(
            Group::of_four()
                .with(|party, context| party.act(&moderator, action.clone(), context))
                .is_ok()
        );

        let (mut left, mut quiet) = (Group::of_four(), Group::of_four());
        left.act(1, PartyAction::Leave).unwrap();
        quiet.wait(secs(300));
        assert!(left.act(2, action.clone()).is_ok() && quiet.act(2, action).is_ok());
    }
}

#[test]
fn an_idle_game_sleeps_without_a_timer_and_resumes_next_week() {
    for mut group in both_games() {
        assert!(group.wait(secs(7 * 24 * 3600)).contains(&PartyEvent::Paused(Pause::Asleep)));
        assert_eq!(group.party.deadline(), None);
        group.act(2, PartyAction::Resume).unwrap();
        assert!(!group.wait(secs(10)).iter().any(|event| matches!(event, PartyEvent::Paused(_))));
        assert!(!group.party.awaited().is_empty());
    }
}

#[test]
fn only_a_sleeping_game_can_be_replaced() {
    let mut group = Group::of_four();
    group.party.propose(setup(GameKind::Around, Mode::Teams));
    let replace =
        |party: &mut Party, it: &mut Context<'_>| party.replace(GameId(2), &caller(9), it);
    assert_eq!(group.with(replace), Err(Refusal::AlreadyBegun));
    group.wait(secs(3600));
    group.party.propose(setup(GameKind::Around, Mode::Teams));
    group.with(replace).unwrap();
    assert_eq!(group.party.players(), [person(9)]);
}

#[test]
fn the_dice_race_pauses_when_everybody_is_absent() {
    let mut group = Group::begun(GameKind::Around, Mode::Teams, 2);
    group.wait(secs(600));
    assert_eq!(group.party.pause(), Some(Pause::Deserted));
}

#[test]
fn a_restart_after_a_long_gap_says_nothing_and_keeps_the_turn() {
    let mut group = Group::of_four();
    group.act(1, PartyAction::Go).unwrap();
    group.deliver();
    group.now = group.now + secs(24 * 3600);
    assert_eq!(group.with(|party, context| party.restart(Moment(10_000), context)), []);
    group.act(1, PartyAction::Go).unwrap();
    assert_eq!(group.describe().unwrap().time_left(group.now), Some(secs(50)));
}

#[test]
fn a_forgotten_player_leaves_no_trace_and_the_others_keep_their_feats() {
    for is_won in [false, true] {
        let mut group = Group::of_four();
        if is_won {
            group.win()
        } else {
            group.turn(3, 3)
        }
        let describers_score = group.party.game().unwrap().scores()[0];
        group.with(|party, context| party.forget(UserId(3), context));
        let saved = serde_json::to_string(&group.party).unwrap();
        assert!(!saved.contains("\"@3\"") && !saved.contains("Player3"), "{saved}");
        assert_eq!(group.party.game().unwrap().scores()[0], describers_score);
    }
}

#[test]
fn a_group_can_pause_to_argue_and_fix_the_score_before_it_resumes() {
    let mut group = Group::of_four();
    group.turn(3, 4);
    group.act(2, PartyAction::Pause).unwrap();
    let strike = describe::Fix::Strike(describe::CardNo(1));
    for play in [describe::Move::Review(describe::CardNo(5)), describe::Move::Fix(strike)] {
        group.act(2, PartyAction::Play(Move::Describe(play))).unwrap();
    }
    assert_eq!(group.describe().unwrap().segment_of(describe::Side::of_team(Colour::Red)).0, 3);
    assert_eq!(group.party.pause(), Some(Pause::By(person(2))));
}

#[test]
fn a_game_that_ends_while_paused_is_no_longer_paused() {
    let mut group = Group::begun(GameKind::Describe, Mode::FreeForAll, 4);
    let last = group.party.players()[3].number();
    [10, 0, 0].into_iter().for_each(|entries| group.turn(last, entries));
    group.act(last, PartyAction::Pause).unwrap();
    group.act(last, PartyAction::Leave).unwrap();
    assert_eq!((group.party.is_finished(), group.party.pause()), (true, None));
}

#[test]
fn a_player_forgotten_after_the_win_has_no_seat_if_it_is_taken_back() {
    let mut group = Group::of_four();
    group.win();
    group.with(|party, context| party.forget(UserId(4), context));
    group
        .act(1, PartyAction::Play(Move::Describe(describe::Move::Fix(describe::Fix::Replay))))
        .unwrap();
    assert_eq!(group.party.players(), [1, 3, 2].map(person));
}

#[test]
fn a_free_for_all_that_carries_on_together_has_its_rematch_at_togethers_length() {
    let mut group = Group::of_four();
    let setup = describe::Setup { mode: Mode::FreeForAll, ..describe::Setup::default() };
    let setup = GameSetup::Describe(setup).into();
    group.party = Party::open(GameId(1), &caller(1), setup, group.now).unwrap();
    let drop_out = PartyAction::Play(Move::Describe(describe::Move::Drop));
    for (player, action) in [
        (2, PartyAction::Join(None)),
        (3, PartyAction::Join(None)),
        (1, PartyAction::Begin),
        (3, PartyAction::Leave),
        (1, drop_out),
    ] {
        group.act(player, action).unwrap();
    }
    assert_ne!(group.describe().unwrap().options().length.get(), 28);
    group.act(1, PartyAction::End).unwrap();
    group.with(|party, context| party.rematch(GameId(2), &caller(1), context)).unwrap();
    let next = group.describe().unwrap().options();
    assert_eq!((next.mode, next.length.get()), (Mode::Together, 28));
}
