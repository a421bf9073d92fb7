//! What must hold of everything that is said, whatever the players do.

use std::collections::HashSet;

use super::text::length;
use super::{Narrator, Script};
use crate::config::{DeckChoice, DeckName, Mode};
use crate::games::{Colour, GameKind, Move, ServerFacts, describe};
use crate::ids::{ChannelId, GameId, PlayerId, UserId, users};
use crate::language::Language;
use crate::party::tests::{Group, RandomStep, caller, evening, option, secs};
use crate::party::{Caller, Party, PartyAction, PartyEvent};
use crate::protocol::{Audience, Delivery, Message, Post, Reply, Row};
use crate::said::Way;

fn assert_fits_discord(message: &Message) {
    assert!(
        !message.text.trim().is_empty() && length(&message.text) <= Message::MAX_CHARS,
        "{message:?}"
    );
    assert!(!message.text.contains("{$"), "{message:?}");
    assert!(message.rows.len() <= Message::MAX_ROWS, "{message:?}");
    assert!(
        message.pings.iter().all(|player| message.text.contains(&format!("<@{player}>"))),
        "{message:?}"
    );
    let mut ids = HashSet::new();
    let mut controls = message.rows.iter().flat_map(Row::ids);
    assert!(controls.all(|id| id.len() <= 100 && ids.insert(id)), "{message:?}");
}

pub(super) fn narrator(group: &Group) -> Narrator<'_> {
    Narrator {
        language: Language::default(),
        channel: ChannelId(u64::MAX),
        party: &group.party,
        now: group.now,
        server: ServerFacts::built_in(),
        delivery: &|_| Delivery::Dm,
        call: crate::view::CallFacts::OFF,
    }
}

fn mentions(text: &str, entry: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric()).any(|word| word == entry)
}

#[test]
fn random_play_leaks_no_secret_fits_discord_and_always_calls_whoever_is_awaited() {
    evening(|mut group, steps| {
        for (step, &language) in steps.iter().zip(Language::ALL.iter().cycle()) {
            let were_awaited = users(&group.party.awaited());
            let outcome = group.perform(step);
            let party = &group.party;
            let narrator = Narrator { language, ..narrator(&group) };
            let describers = party.secret().map_or(vec![], |secret| users(secret.holders));

            let mut open =
                vec![narrator.board(), narrator.occupied(), narrator.stale(), narrator.options()];
            match &outcome {
                Err(refusal) => open.push(narrator.refuse(refusal)),
                Ok(events) => {
                    let script = narrator.narrate(events);
                    let called: Vec<_> =
                        script.notices.iter().flat_map(|(_, notice)| &notice.pings).collect();
                    let is_called = |player| {
                        were_awaited.contains(player)
                            || called.contains(&player)
                            || describers.contains(player)
                    };
                    assert!(
                        events.is_empty() || users(&party.awaited()).iter().all(is_called),
                        "{events:?}"
                    );
                    open.extend(script.notices.into_iter().map(|(_, notice)| notice));
                    for post in script.posts {
                        match post {
                            Post::Entry { to, secret, .. }
                            | Post::EntryUpdate { to, secret, .. } => {
                                assert!(describers.contains(&to));
                                assert_fits_discord(&secret.unseal());
                            }
                            Post::Remark(_, message)
                            | Post::Whisper { message, .. }
                            | Post::Direct(_, message) => open.push(message),
                            Post::Line(_, Audience::Dm(to), _) if describers.contains(&to) => {}
                            Post::Line(.., line) => open.push(line.into()),
                            _ => {}
                        }
                    }
                }
            }
            for player in (1..=8).map(UserId) {
                let advice = narrator.advice(PlayerId::Person(player));
                open.push(super::help::help(narrator.language, advice));
                let review =
                    PartyAction::Play(Move::Describe(describe::Move::Review(describe::CardNo(0))));
                match (narrator.secret_for(PlayerId::Person(player)), narrator.acknowledge(&review))
                {
                    (Reply::Entry { .. }, _) => assert!(describers.contains(&player)),
                    (Reply::Private(refusal), Reply::Private(menu)) if player.0 == 1 => {
                        open.extend([refusal, menu])
                    }
                    _ => {}
                }
            }
            for message in open {
                assert_fits_discord(&message);
                let is_leak =
                    group.entry().is_some_and(|entry| mentions(&format!("{message:?}"), &entry));
                assert!(!is_leak && !message.text.starts_with("# "), "{message:?}");
            }
        }
    });
}

#[test]
fn a_call_made_while_fix_score_is_open_still_has_its_go_button() {
    let mut group = Group::of_four();
    group.turn(3, 3);
    let review = describe::Move::Review(describe::CardNo(4));
    group.act(1, PartyAction::Play(Move::Describe(review))).unwrap();
    let call = narrator(&group).board();
    assert!(matches!(&call.rows[0], Row::Buttons(buttons) if buttons[0].label == "Go"), "{call:?}");
}

#[test]
fn a_lobby_with_the_longest_deck_name_fits_discord() {
    let deck = DeckChoice::alone("x".repeat(DeckName::MAX_CHARS).try_into().unwrap());
    let mut group = Group::gather(GameKind::Describe, Mode::Teams, 4);
    let setup = group.party.lobby().setup().clone();
    group.party = Party::open(GameId(9_999_999_999_999), &caller(1), setup, group.now).unwrap();
    group.act(1, PartyAction::Arrange(option(describe::SetupChange::Deck(deck)))).unwrap();
    assert_fits_discord(&narrator(&group).board());
    group.act(1, PartyAction::Arrange(option(describe::SetupChange::Mixed(true)))).unwrap();
    assert!(narrator(&group).board().text.ends_with("xx + standard"));
}

#[test]
fn forty_long_names_fit_discord_and_leave_room_for_who_is_awaited() {
    let mut group = Group::of_four();
    for player in 5..=40 {
        let caller = Caller { name: "_".repeat(32), ..caller(player) };
        let join = PartyAction::Join(Some(Colour::Red));
        group.with(|party, context| party.act(&caller, join, context)).unwrap();
    }
    group.turn(40, 1);
    let refusal = group.act(2, PartyAction::Go).unwrap_err();
    let board = narrator(&group).board();
    assert_fits_discord(&narrator(&group).refuse(&refusal));
    assert_fits_discord(&board);
    assert!(board.text.ends_with("Press **Spin**!"), "{board:?}");
}

#[test]
fn the_nudge_for_a_short_handed_team_suggests_no_skip() {
    let mut group = Group::of_four();
    group.act(4, PartyAction::Leave).unwrap();
    let nudged = group.wait(secs(40));
    let (_, nudge) = &narrator(&group).narrate(&nudged).notices[0];
    assert!(nudge.text.starts_with("🔔") && !nudge.text.contains("skip"), "{nudge:?}");
}

#[test]
fn a_latecomer_does_not_bring_the_describer_a_second_call_by_dm() {
    let mut group = Group::gather(GameKind::Describe, Mode::Teams, 4);
    for (player, action, calls) in
        [(1, PartyAction::Begin, 1), (5, PartyAction::Join(Some(Colour::Blue)), 0)]
    {
        let events = group.act(player, action).unwrap();
        let posts = narrator(&group).narrate(&events).posts;
        assert_eq!(posts.iter().filter(|post| matches!(post, Post::Direct(..))).count(), calls);
    }
}

#[test]
fn a_forgotten_winner_is_not_mentioned_and_nobody_is_awaited_once_a_race_is_won() {
    let mut group = Group::begun(GameKind::Around, Mode::Teams, 2);
    while !group.party.is_finished() {
        let _ = group.perform(&RandomStep::PlayOn(0));
        group.tick(secs(2));
    }
    assert_eq!(narrator(&group).status().awaited, []);
    group.with(|party, context| party.forget(UserId(1), context));
    let board = narrator(&group).board().text;
    assert!(board.contains("**Someone** and <@2>") && board.matches("<@").count() == 1, "{board}");
}

/// Everything that the channel is told of these events.
fn news(group: &Group, events: &[PartyEvent]) -> String {
    let Script { notices, posts, .. } = narrator(group).narrate(events);
    let remarks = posts.into_iter().filter_map(|post| match post {
        Post::Remark(_, remark) => Some(remark),
        _ => None,
    });
    let messages = remarks.chain(notices.into_iter().map(|(_, notice)| notice));
    messages.map(|message| message.text).collect::<Vec<_>>().join("\n")
}

fn play(play: describe::Move) -> PartyAction {
    PartyAction::Play(Move::Describe(play))
}

#[test]
fn a_turn_that_is_skipped_is_not_said_to_have_run_out_of_time() {
    let mut group = Group::of_four();
    group.act(1, PartyAction::Go).unwrap();
    assert!(group.wait(secs(60)).contains(&PartyEvent::SkipOffered));
    let skipped = group.act(2, PartyAction::Skip).unwrap();
    let news = news(&group, &skipped);
    assert!(news.contains("The turn ends here") && !news.contains("Time's up"), "{news}");
}

#[test]
fn a_spin_is_announced_without_its_result_and_the_board_then_shows_only_its_move() {
    let mut group = Group::of_four();
    group.turn(3, 1);
    let spinning = group.act(1, play(describe::Move::Spin)).unwrap();
    assert_eq!(news(&group, &spinning), "🌀 🔴 **Red** spins…");
    group.wait(secs(3));
    let game = group.describe().unwrap();
    assert!(game.last_moves().iter().all(|piece_move| piece_move.from.0 == 1));
}

#[test]
fn the_answer_itself_is_not_said_to_be_in_the_answer() {
    let mut group = Group::of_four();
    group.act(1, PartyAction::Go).unwrap();
    let fouled = group.say(1, &group.entry().unwrap(), Way::Typed);
    assert!(news(&group, &fouled).contains("which is the answer"));
}

#[test]
fn nobody_is_told_that_play_waits_for_them_while_the_clock_runs() {
    let mut group = Group::of_four();
    group.act(1, PartyAction::Go).unwrap();
    for is_waiting in [true, false] {
        let narrator = narrator(&group);
        let call = narrator.unreachable(narrator.ticket().unwrap(), UserId(1)).unwrap();
        assert_eq!(call.text.contains("waiting"), is_waiting);
        group.deliver();
    }
}

#[test]
fn every_correction_of_a_long_free_for_all_turn_is_on_some_page() {
    let mut group = Group::begun(GameKind::Describe, Mode::FreeForAll, 10);
    let guesser = group.party.players()[1].number();
    group.turn(guesser, 14);
    let game = group.describe().unwrap();
    let card = game.card_under_review().unwrap();
    let choices = [0, 1].map(|page| {
        let reply = narrator(&group).acknowledge(&play(describe::Move::ReviewPage(card, page)));
        let Reply::Private(menus) = reply else { panic!("{reply:?}") };
        assert_fits_discord(&menus);
        assert_eq!(format!("{menus:?}").contains("Earlier cards"), page == 0);
        let size = |row: &Row| if let Row::Menu(menu) = row { menu.choices.len() } else { 0 };
        menus.rows.iter().map(size).sum::<usize>()
    });
    assert_eq!(choices, [100, game.fixes().len() - 101]);
}
