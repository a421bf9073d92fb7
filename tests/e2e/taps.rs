//! No slip of the thumb spoils a game.

use crate::harness::Evening;

#[tokio::test]
async fn the_second_half_of_a_double_tap_is_refused_but_a_command_is_not() {
    let evening = Evening::begin().await;
    let [ann, ..] = evening.two_teams("seconds:60").await;
    let call = ann.is_called_to("Go").await;
    let taps = tokio::join!(ann.press_at_once(&call, "Go"), ann.press_at_once(&call, "Go"));
    assert_eq!((taps.0.text() + &taps.1.text()).matches("double tap").count(), 1);

    let first = ann.entry().await;
    ann.command("/pass").await;
    assert_ne!(ann.entry().await, first);
    evening.finish().await;
}

#[tokio::test]
async fn call_a_foul_asks_first() {
    let evening = Evening::begin().await;
    let [ann, bob, cat, _] = evening.two_teams("seconds:60").await;
    let [sam] = evening.guests(["Sam"]);
    ann.go().await;
    sam.press("Call a foul").await.says_privately("not in this game");
    let question = cat.press("Call a foul").await.says_privately("would lose this turn");
    ann.describe(&bob, 1).await;

    cat.press_on(&question, "Yes, it was a foul").await;
    bob.sees("**Cat** called it").await.assert_says("forfeits the turn");
    evening.finish().await;
}

#[tokio::test]
async fn giving_up_the_race_or_the_game_asks_first() {
    let evening = Evening::begin().await;
    let [ann, _, cat, dan] = evening.two_teams("").await;
    dan.command("/leave").await;
    ann.press("End the game").await.says_privately("can't be undone");
    cat.press("Carry on as one team").await.says_privately("can't be undone");
    cat.press("Yes, carry on").await;
    let news = ann.sees("**Cat** chose to carry on Together").await;
    assert_eq!(news.content.matches("🏁").count(), 1, "the standings are given once");
    evening.finish().await;
}
