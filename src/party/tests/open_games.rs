//! A game with no lobby and no seats.

use super::*;
use crate::deck::DeckFacts;
use crate::games::{AcceptedAnswer, MissingClues, Rules};

fn run() -> Group {
    Group::gather(GameKind::Quickfire, Mode::Teams, 1)
}

#[test]
fn whoever_speaks_is_playing_and_is_known_by_name_until_they_are_forgotten() {
    let mut group = run();
    group.say(5, "Entry1", Way::Typed);
    assert_eq!(group.party.players(), [person(1), person(5)]);
    assert_eq!(group.party.name(person(5)), Some("Player5"));
    group.perform(&RandomStep::Forget(5)).unwrap();
    group.wait(secs(1));
    let scores = group.party.game().unwrap().scores();
    assert!(scores.len() == 1 && scores[0].player.is_forgotten(), "{scores:?}");
}

#[test]
fn somebody_who_speaks_during_a_pause_is_neither_heard_nor_stored() {
    let mut group = run();
    group.act(1, PartyAction::Pause).unwrap();
    group.wait(secs(10));
    let before = group.party.clone();
    assert_eq!(group.say(5, "Entry1", Way::Typed), []);
    assert_eq!(group.party, before);
}

#[test]
fn an_empty_room_puts_it_to_sleep_and_anybody_may_resume_or_replace_it() {
    let mut group = run();
    group.wait(secs(32));
    assert_eq!((group.party.pause(), group.party.deadline()), (Some(Pause::Asleep), None));
    let asleep = group.party.clone();
    group.act(9, PartyAction::Go).unwrap();
    assert_eq!(group.entry().unwrap(), "Entry2");

    group.party = asleep;
    group.party.propose(setup(GameKind::Quickfire, Mode::Teams));
    let events = group.with(|party, context| party.replace(GameId(2), &caller(9), context));
    assert_eq!(events.unwrap(), [PartyEvent::Replaced { by: person(9) }, PartyEvent::Began]);
}

#[test]
fn ending_it_keeps_its_result_and_anybody_may_ask_for_a_rematch() {
    let mut group = run();
    group.say(2, "Entry1", Way::Typed);
    assert_eq!(group.act(2, PartyAction::End), Err(Refusal::NotInCharge));
    group.act(1, PartyAction::End).unwrap();
    assert!(group.party.is_finished() && group.party.game().unwrap().result().is_some());
    let events = group.with(|party, context| party.rematch(GameId(2), &caller(9), context));
    assert_eq!(
        (events.unwrap(), group.party.players()),
        (vec![PartyEvent::Began], vec![person(9)])
    );
}

#[test]
fn game_skip_is_the_games_own_skip() {
    let mut group = run();
    group.say(2, "walrus", Way::Typed);
    group.act(2, PartyAction::Skip).unwrap();
    group.wait(secs(3));
    assert_eq!(group.entry().unwrap(), "Entry2");
}

#[test]
fn a_rematch_is_refused_if_the_deck_has_lost_its_clues() {
    let mut group = run();
    group.act(1, PartyAction::End).unwrap();
    group.server.deck = DeckFacts::without_clues();
    let outcome = group.with(|party, context| party.rematch(GameId(2), &caller(1), context));
    assert!(matches!(outcome, Err(Refusal::MissingClues(MissingClues { category: None, .. }))));
    assert!(group.party.is_finished());
}

#[test]
fn somebody_who_was_kicked_is_not_heard_for_ten_minutes() {
    let mut group = run();
    group.say(5, "walrus", Way::Typed);
    group.act(1, PartyAction::Kick(UserId(5))).unwrap();
    assert_eq!(group.say(5, "Entry1", Way::Typed), []);
    assert_eq!(group.act(5, PartyAction::Pause), Err(Refusal::JustKicked { wait: secs(600) }));

    group.wait(secs(600));
    group.act(5, PartyAction::Go).unwrap();
    group.say(5, &group.entry().unwrap(), Way::Typed);
    assert!(group.party.players().contains(&person(5)));
}

#[test]
fn an_answer_that_the_server_accepts_scores() {
    let mut group = run();
    let accepted = AcceptedAnswer { entry: "Entry2".into(), answer: "walrus".into() };
    group.server.accepted_answers.push(accepted);
    group.say(2, "Entry1", Way::Typed);
    group.wait(secs(3));
    group.say(3, "walrus", Way::Typed);
    group.wait(secs(1));
    assert_eq!(group.party.game().unwrap().scores().len(), 2);
}
