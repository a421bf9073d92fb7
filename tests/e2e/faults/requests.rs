//! Requests that Discord refuses, sits on, or carries out without saying so.

use std::sync::Arc;
use std::time::Duration;

use super::pair::{Pair, UNHURRIED, all_is_well, two_games};
use super::{begin, over_tls};
use crate::harness::Evening;
use crate::standin::{Effect, Fault, Id, Options, Request, Route};

const BAD_GATEWAY: Effect = Effect::Fail { status: 502, code: 0 };
/// Longer than a team may be kept waiting on its own time.
const HOLD_UP: Duration = Duration::from_secs(3);

fn sent_to(channel: Id) -> impl Fn(&Request) -> bool {
    move |request| request.route == Route::Send && request.channel() == Some(channel)
}

fn entry_for(pair: &Pair) -> impl Fn(&Request) -> bool + use<> {
    let is_theirs = sent_to(pair.hand.channel);
    move |request| is_theirs(request) && request.content().starts_with("# ")
}

async fn has_struck(evening: &Evening) {
    evening.until("the fault to strike", |world| world.strikes_left() == 0).await;
}

#[tokio::test]
async fn an_entry_that_is_held_up_arrives_once_and_costs_no_time() {
    let (evening, mut pair, mut bystanders) = two_games(UNHURRIED).await;
    for (effect, times) in [(Effect::RouteLimit(HOLD_UP), 1), (BAD_GATEWAY, 4), (Effect::Hang, 1)] {
        evening.world().inject(Fault::new(effect, entry_for(&pair)).times(times));
        pair.answer();
        bystanders.score().await;
        pair.is_dealt().await;
        assert_eq!(evening.world().strikes_left(), 0);
        assert!(bystanders.hand.id < pair.hand.id, "the other game waited behind {effect:?}");
    }
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn a_global_limit_holds_every_request_back_and_costs_nobody_time() {
    let (evening, mut pair, mut bystanders) = two_games(UNHURRIED).await;
    evening.world().inject(Fault::new(Effect::GlobalLimit(HOLD_UP), entry_for(&pair)));
    let limited = pair.answer();
    evening.bot.logs("holding all requests").await;
    bystanders.score().await;
    pair.is_dealt().await;

    let waited = bystanders.hand.id.unix_ms() - limited.unix_ms();
    assert!(waited >= HOLD_UP.as_millis() as i64, "a request went after only {waited} ms");
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn a_team_that_outruns_the_channel_limit_loses_no_time() {
    let (evening, mut pair, bystanders) = two_games(UNHURRIED).await;
    evening.world().options.route_limits = true;
    for _ in 0..6 {
        pair.score().await;
    }
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn an_entry_whose_answer_is_lost_is_not_sent_twice() {
    let (evening, mut pair, bystanders) = two_games(UNHURRIED).await;
    for effect in [Effect::LoseAnswer, Effect::WithholdAnswer] {
        evening.world().inject(Fault::new(effect, entry_for(&pair)));
        pair.score().await;
        // The team answers an entry that the bot does not yet know to have arrived.
        pair.score().await;
        assert_eq!(evening.world().strikes_left(), 0);
    }
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn notices_outlast_every_failure_and_each_arrives_once_in_order() {
    let (evening, mut pair, mut bystanders) = two_games(UNHURRIED).await;
    pair.score().await;
    for (effect, times) in [(Effect::LoseAnswer, 1), (BAD_GATEWAY, 3), (Effect::WithholdAnswer, 1)]
    {
        evening.world().inject(Fault::new(effect, sent_to(pair.channel)).times(times));
    }
    pair.guesser.command("/game pause").await;
    pair.guesser.command("/go").await;
    bystanders.score().await;

    let call = pair.is_paused("resumed the game").await;
    assert_eq!(evening.world().strikes_left(), 0);
    assert!(pair.guesser.sees("paused the game").await.id < call.id);
    assert_eq!((pair.count("paused the game"), pair.count("resumed the game")), (1, 1));
    pair.carry_on(&call).await;
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn a_press_counts_once_whatever_becomes_of_its_answer() {
    let (evening, mut pair, bystanders) = two_games(UNHURRIED).await;
    for effect in [Effect::LoseAnswer, BAD_GATEWAY, Effect::WithholdAnswer] {
        evening.world().inject(Fault::new(effect, |request| request.route == Route::Callback));
        let hand = pair.hand.clone();
        let pressed = pair.press_got_it(&evening).await;
        pair.is_dealt().await;
        has_struck(&evening).await;
        evening.until("an answer", |world| world.answer_to(pressed).is_some()).await;
        pair.describer.press_on(&hand, "Got it").await.says_privately("already been dealt with");
    }
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn an_entry_shown_in_the_channel_is_tried_again_only_if_it_surely_failed() {
    let (evening, mut pair, bystanders) = two_games(UNHURRIED).await;
    pair.describer.command("/cards where:here").await;
    let follow_up = |request: &Request| request.route == Route::FollowUp;
    for effect in [BAD_GATEWAY, Effect::RouteLimit(Duration::from_secs(1)), Effect::LoseAnswer] {
        evening.world().inject(Fault::new(effect, follow_up));
        pair.score().await;
        assert_eq!(
            (pair.hand.only_for, evening.world().strikes_left()),
            (Some(pair.describer.id), 0)
        );
    }
    // The bot cannot tell whether the last one arrived, so it offers the button.
    pair.describer.is_called_to("Show my card").await;
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn an_entry_outlasts_an_outage_and_nobodys_dms_are_blamed() {
    let (evening, mut pair, bystanders) = two_games(UNHURRIED).await;
    let before = evening.world().requests().len();
    evening.world().inject(Fault::new(BAD_GATEWAY, |_| true).times(usize::MAX));
    pair.answer();
    let is_poll = |request: &Arc<Request>| request.route == Route::Gateway;
    evening.until("the bot to wait", |world| world.requests()[before..].iter().any(is_poll)).await;
    evening.world().clear_faults();

    pair.is_dealt().await;
    assert_eq!((pair.hand.only_for, pair.count("can't reach you")), (None, 0));
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn an_entry_goes_to_the_channel_while_its_dm_is_limited_for_long() {
    let (evening, mut pair, bystanders) = two_games(UNHURRIED).await;
    let limit = Effect::RouteLimit(Duration::from_secs(600));
    evening.world().inject(Fault::new(limit, entry_for(&pair)));
    pair.score().await;
    assert_eq!(pair.hand.only_for, Some(pair.describer.id));
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn the_referee_is_on_from_when_an_entry_appears_though_its_answer_is_lost() {
    for echoes in [true, false] {
        let evening = begin(Options { echoes, ..over_tls() }).await;
        let mut pair = Pair::begin(&evening, UNHURRIED).await;
        // A card that comes after a pause can be fouled at once, unlike one that follows a guess.
        pair.describer.command("/game pause").await;
        evening.world().inject(Fault::new(Effect::WithholdAnswer, entry_for(&pair)));
        pair.describer.command("/go").await;
        pair.is_dealt().await;
        pair.describer.say(&pair.entry());
        pair.guesser.sees("Foul").await;
        evening.finish().await;
    }
}

#[tokio::test]
async fn a_clue_by_dm_is_relayed_though_the_entrys_answer_is_lost() {
    for echoes in [true, false] {
        let evening = begin(Options { echoes, ..over_tls() }).await;
        let mut pair = Pair::begin(&evening, UNHURRIED).await;
        evening.world().inject(Fault::new(Effect::WithholdAnswer, entry_for(&pair)));
        pair.score().await;
        pair.describer.reads_card().await;
        pair.describer.in_dm().say("qqq");
        pair.guesser.sees("qqq").await;
        // With the echo, the bot has no need to ask again.
        let is_entry = entry_for(&pair);
        let sent = evening.world().requests().iter().filter(|it| is_entry(it)).count();
        assert!(!echoes || sent == 2, "{sent} requests for two entries");
        pair.finish().await;
        evening.finish().await;
    }
}

#[tokio::test]
async fn a_notice_refused_for_a_reset_token_is_kept_for_the_restart() {
    let (mut evening, pair, _) = two_games(UNHURRIED).await;
    let unauthorised = Effect::Fail { status: 401, code: 0 };
    evening
        .world()
        .inject(Fault::new(unauthorised, |it| it.route == Route::Send).times(usize::MAX));
    pair.guesser.command("/game pause").await;
    evening.bot.logs("401").await;
    evening.world().close_gateway(4004);
    assert!(!evening.bot.exit().await.success());
    evening.bot.logs("Reset Token").await;

    evening.world().clear_faults();
    evening.bot.start().await;
    pair.guesser.sees("paused the game").await;
    evening.finish().await;
}
