//! The referee can be overruled.

use crate::harness::{Evening, seat_teams};

#[tokio::test]
async fn fix_score_holds_go_and_settles_the_move_again() {
    let evening = Evening::begin().await;
    let [ann, bob, cat, dan] = evening.two_teams("seconds:5").await;
    ann.go().await;
    let won = ann.describe(&bob, 2).await;
    let in_hand = ann.entry().await;
    let recap = ann.is_called_to("Go").await;
    recap.assert_says("all-play");

    dan.press_on(&recap, "Fix score").await.says_privately("Pick a correction");
    ann.press_on(&recap, "Go").await.says_privately("checking the last score");
    dan.pick(&format!("Award {in_hand}")).await;
    let awarded = cat.is_called_to("Go").await;
    awarded.assert_says(&format!("**Dan** awarded **{in_hand}**")).assert_says("to 3 (World)");

    dan.pick(&format!("Strike {}", won[0])).await;
    let struck = ann.is_called_to("Go").await;
    struck.assert_says("**Dan** struck").assert_says("to 2 (♠ Control)");
    bob.command("/stats").await.says("2 guessed");

    dan.press("Done").await;
    ann.press_on(&struck, "Go").await;
    dan.press_on(&struck, "Fix score").await.says_privately("can't be changed any more");
    evening.finish().await;
}

#[tokio::test]
async fn an_overruled_foul_gives_back_the_points_and_the_time() {
    let evening = Evening::begin().await;
    let [ann, bob, cat, _] = evening.two_teams("seconds:60").await;
    ann.go().await;
    let said = ann.entry().await;
    ann.say(&format!("it is {said}"));
    cat.is_called_to("Go").await.assert_says("Foul!").assert_says("**Red** forfeits the turn");
    cat.press("Fix score").await;
    cat.pick("Overrule the foul").await;
    bob.sees("**Cat** overruled the foul").await;
    cat.press("Done").await;

    ann.go().await;
    assert_ne!(ann.describe(&bob, 1).await[0], said);
    ann.entry().await;
    cat.command("/foul").await;
    let recap = cat.is_called_to("Go").await;
    recap.assert_says("**Red** 0").assert_says(&format!("{said} · foul overruled"));
    bob.press("Fix score").await;
    bob.pick("Overrule the foul").await;
    ann.is_called_to("Go").await.assert_says("s left, 1 so far");
    evening.finish().await;
}

#[tokio::test]
async fn a_softened_foul_costs_only_the_entry() {
    let evening = Evening::begin().await;
    let players = evening.guests(["Ann", "Bob", "Cat", "Dan"]);
    seat_teams(&players[..2], &players[2..], "seconds:60").await;
    let [ann, bob, ..] = players;
    bob.set_option("A foul costs only its card").await;
    bob.press("Begin").await;
    ann.go().await;
    let said = ann.entry().await;
    ann.say(&said);

    bob.sees("Foul!").await.assert_says("New card!");
    ann.describe(&bob, 1).await;
    ann.sees("1 so far").await;
    evening.finish().await;
}

#[tokio::test]
async fn a_wrong_tap_in_an_all_play_is_taken_back() {
    let evening = Evening::begin().await;
    let [ann, bob, cat, _] = evening.two_teams("seconds:5").await;
    ann.go().await;
    ann.describe_until_time(&bob, 2).await;
    ann.go().await;
    ann.press("Blue got it").await;
    let result = cat.is_called_to("Go").await;

    ann.press_on(&result, "Fix score").await;
    ann.pick("Give it to Red").await;
    bob.is_called_to("Go").await.assert_says("**Ann** gave it to").assert_says("bonus turn");
    evening.finish().await;
}
