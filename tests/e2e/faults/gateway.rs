//! Events that come twice, out of order, late or never.

use std::time::Duration;

use super::pair::{PLAIN, Pair, UNHURRIED, all_is_well, two_games};
use super::{LOST_TOUCH, begin, over_tls};
use crate::harness::Evening;
use crate::standin::{
    Admission, Delivery, Effect, Fault, Message, Options, Route, World, permission,
};

async fn signs_in_again(evening: &Evening) {
    evening.until("a new session", |world| world.identifies() == 2 && world.is_connected()).await;
}

#[tokio::test]
async fn an_event_that_comes_twice_counts_once() {
    let (evening, mut pair, bystanders) = two_games(UNHURRIED).await;
    evening.world().deliver_events(Delivery::Twice);
    pair.score().await;
    pair.press_got_it(&evening).await;
    pair.is_dealt().await;
    pair.describer.command("/pass").await;
    pair.is_dealt().await;
    pair.describer.reads_card().await;
    pair.describer.in_dm().say("qqq");
    pair.guesser.sees("qqq").await;

    let relayed = pair.guesser.screen().iter().map(|it| it.text().matches("qqq").count()).sum();
    assert_eq!((1, 1), (relayed, pair.count("Passed")));
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn events_out_of_order_neither_lose_a_point_nor_double_it() {
    let (evening, mut pair, bystanders) = two_games(UNHURRIED).await;
    evening.world().deliver_events(Delivery::Reversed);
    pair.answer();
    pair.guesser.say(&pair.entry());
    evening.world().deliver_events(Delivery::Prompt);
    pair.is_dealt().await;

    // A pass overtakes the guess that was typed before it.
    let passed = pair.hand.clone();
    pair.describer.reads_card().await;
    pair.describer.press_on(&passed, "Pass").await;
    pair.is_dealt().await;
    let guess = pair.answer_late(&evening, &passed);
    pair.guesser.sees_reaction(guess, "✅").await;
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn a_new_session_recovers_missed_guesses_and_gives_every_turn_its_time_back() {
    let (evening, mut pair, mut bystanders) = two_games(UNHURRIED).await;
    evening.world().close_gateway(4009);
    let guess = pair.answer();
    signs_in_again(&evening).await;

    pair.guesser.sees_reaction(guess, "✅").await;
    pair.guesser.sees("got the last card in time").await;
    pair.carry_on_after_gap().await;
    // Nothing in their channel shows whether a press or a clue by DM was lost.
    bystanders.carry_on_after_gap().await;
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn a_guess_typed_a_moment_before_a_new_session_is_recovered() {
    let (evening, mut pair, _) = two_games(UNHURRIED).await;
    evening.world().deliver_events(Delivery::Lost);
    evening.world().close_gateway(4009);
    evening.world().inject(
        Fault::new(Effect::Delay(Duration::from_millis(200)), |request| {
            request.route == Route::History
        })
        .times(2),
    );
    signs_in_again(&evening).await;
    pair.answer();
    evening.world().deliver_events(Delivery::Prompt);

    pair.guesser.sees("got the last card in time").await;
    pair.carry_on_after_gap().await;
    pair.finish().await;
    evening.finish().await;
}

#[tokio::test]
async fn a_gateway_that_stays_silent_settles_no_turn() {
    let (evening, mut pair, bystanders) = two_games(5).await;
    evening.world().admit_connections(Admission::Refused);
    evening.world().silence_gateway();
    let guess = pair.answer();
    let call = pair.is_paused(LOST_TOUCH).await;
    pair.guesser.sees_reaction(guess, "✅").await;

    evening.world().admit_connections(Admission::Accepted);
    evening.until("a resume", |world| world.resumes() == 1).await;
    pair.carry_on(&call).await;
    assert_eq!(pair.count("⏱️"), 0, "the turn was settled");
    bystanders.finish().await;
    evening.finish().await;
}

#[tokio::test]
async fn silence_pauses_a_turn_even_when_the_history_can_tell_nothing() {
    let play = async |harm: fn(&mut World, &Pair)| {
        let evening = Evening::begin().await;
        let mut pair = Pair::begin(&evening, 5).await;
        pair.score().await;
        harm(&mut evening.world(), &pair);
        evening.world().admit_connections(Admission::Refused);
        evening.world().silence_gateway();
        pair.is_paused(LOST_TOUCH).await.assert_says("1 so far");
        evening.finish().await;
    };
    let spoken_game = |_: &mut World, _: &Pair| {};
    let no_permission = |world: &mut World, pair: &Pair| {
        world.set_bot_permissions(pair.channel, PLAIN & !permission::READ_HISTORY);
    };
    let no_answer = |world: &mut World, _: &Pair| {
        let down = Effect::Fail { status: 503, code: 0 };
        world.inject(Fault::new(down, |it| it.route == Route::History).times(usize::MAX));
    };
    tokio::join!(play(spoken_game), play(no_permission), play(no_answer));
}

#[tokio::test]
async fn a_guess_that_is_held_up_past_the_deadline_gets_its_time_back() {
    let evening = Evening::begin().await;
    let mut pair = Pair::begin(&evening, 8).await;
    evening.world().deliver_events(Delivery::Held);
    pair.answer();
    pair.describer.sees("Time!").await;
    evening.world().deliver_events(Delivery::Prompt);

    // A slow machine may have paused the turn by now, which keeps the same point and time.
    let goes_on = |it: &Message| it.text().contains(" s left");
    let is_next = |it: &_| goes_on(it) && it.id > pair.hand.id;
    let next = pair.describer.finds("the turn to go on", is_next).await;
    if next.button("Go").is_some() {
        pair.carry_on_after_gap().await;
    } else {
        pair.is_dealt().await;
    }
    evening.finish().await;
}

#[tokio::test]
async fn a_command_that_discord_has_called_failed_is_not_carried_out_later() {
    let (evening, mut pair, bystanders) = two_games(UNHURRIED).await;
    evening.world().deliver_events(Delivery::Held);
    evening.world().command(pair.describer.id, pair.channel, "/pass", &[]).unwrap();
    pair.press_got_it(&evening).await;
    tokio::time::sleep(Duration::from_millis(3500)).await;
    evening.world().deliver_events(Delivery::Prompt);

    // A button names its entry, so pressing it again could do no harm, and it counts.
    pair.is_dealt().await;
    assert_eq!(pair.count("Passed"), 0);
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn a_turn_is_paused_while_its_server_is_down() {
    let evening = Evening::begin().await;
    let mut pair = Pair::begin(&evening, UNHURRIED).await;
    pair.score().await;
    evening.world().begin_outage(evening.server);
    pair.describer.sees("Stop there!").await;
    evening.world().restore_server(evening.server);

    pair.carry_on_after_gap().await;
    pair.finish().await;
    evening.finish().await;
}

#[tokio::test]
#[ignore = "waits out a 75-second time-out"]
async fn nobody_is_timed_out_of_around_and_around_while_the_bot_is_cut_off() {
    let evening = Evening::begin().await;
    let [ann, bob] = evening.guests(["Ann", "Bob"]);
    let board = super::begin_around(&ann, &bob).await;
    evening.world().silence_gateway();
    evening.world().inject(Fault::new(Effect::Hang, |_| true).times(usize::MAX));
    tokio::time::sleep(Duration::from_secs(90)).await;
    evening.world().clear_faults();
    evening.world().cut_gateway();
    evening.until("a connection", World::is_connected).await;

    let now = ann.command("/board").await.says_privately("your turn");
    assert_eq!(now.button("Roll"), board.button("Roll"));
    evening.finish().await;
}

#[tokio::test]
async fn odd_fields_cost_no_command_and_spoil_no_catch_up() {
    let evening = begin(Options { odd_payloads: true, ..over_tls() }).await;
    let mut pair = Pair::begin(&evening, UNHURRIED).await;
    pair.score().await;
    evening.world().close_gateway(4009);
    let guess = pair.answer();
    pair.guesser.sees_reaction(guess, "✅").await;
    pair.carry_on_after_gap().await;
    pair.finish().await;
    evening.finish().await;
}

#[tokio::test]
async fn an_all_play_is_won_by_an_answer_typed_during_a_gap() {
    let evening = begin(over_tls()).await;
    let [ann, bob, cat, dan] = evening.two_teams("seconds:5").await;
    ann.go().await;
    ann.describe_until_time(&bob, 2).await;
    ann.go().await;
    let entry = ann.entry().await;
    evening.world().close_gateway(4009);
    dan.say(&entry);
    cat.sees("**Dan** got it first").await;
    evening.finish().await;
}

#[tokio::test]
async fn a_final_is_won_by_an_answer_typed_during_a_gap() {
    let evening = begin(over_tls()).await;
    let [ann, bob, ..] = evening.two_teams("seconds:12 length:10").await;
    ann.go().await;
    ann.describe_until_time(&bob, 10).await;
    let call = ann.is_called_to("Go").await;
    ann.press_on(call.assert_says("**final**"), "Go").await;
    let entry = ann.entry().await;
    evening.world().close_gateway(4009);
    bob.say(&entry);
    bob.sees("**Red** wins!").await;
    evening.finish().await;
}
