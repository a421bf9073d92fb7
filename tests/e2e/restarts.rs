//! Every phase of Describe goes on after the process dies, old buttons included.

use crate::harness::{Evening, seat_teams, seconds_left};

#[tokio::test]
async fn a_lobby_and_a_waiting_turn_survive_a_kill() {
    let mut evening = Evening::begin().await;
    let [ann, bob, cat, dan] = evening.guests(["Ann", "Bob", "Cat", "Dan"]);
    seat_teams(&[ann.clone(), bob.clone()], std::slice::from_ref(&cat), "seconds:60").await;
    evening.bot.kill_and_restart().await;
    dan.press("Join Blue").await;
    dan.sees("Blue: **Cat** and **Dan**").await;
    dan.press("Begin").await;
    let call = ann.is_called_to("Go").await;

    evening.bot.kill_and_restart().await;
    ann.press_on(&call, "Go").await;
    ann.describe(&bob, 1).await;
    let count = |words| dan.screen().iter().filter(|it| it.text().contains(words)).count();
    assert_eq!((count("started by"), count("Game on!")), (1, 1));
    evening.finish().await;
}

#[tokio::test]
async fn a_killed_turn_comes_back_paused_with_its_points_its_time_and_a_fresh_entry() {
    let mut evening = Evening::begin().await;
    let [ann, bob, ..] = evening.two_teams("seconds:60").await;
    ann.go().await;
    ann.describe(&bob, 2).await;
    let interrupted = ann.entry().await;
    let old = ann.finds("the entry", |it| it.button("Got it").is_some()).await;
    evening.bot.kill_and_restart().await;

    let call = ann.is_called_to("Go").await;
    call.assert_says("I had to restart").assert_says("2 so far");
    assert!(seconds_left(&call).unwrap() >= seconds_left(&old).unwrap() - 1);
    ann.press_on(&old, "Got it").await.says_privately("out of play");
    ann.press_on(&call, "Go").await;
    let fresh = ann.describe(&bob, 1).await;
    assert_ne!(fresh[0], interrupted);
    ann.sees("3 so far").await;
    evening.finish().await;
}

#[tokio::test]
async fn sigterm_says_goodbye_and_the_turn_goes_on_after_the_restart() {
    let mut evening = Evening::begin().await;
    let [ann, bob, ..] = evening.two_teams("seconds:60").await;
    ann.go().await;
    ann.describe(&bob, 1).await;
    ann.entry().await;
    assert!(evening.bot.terminate().await.success());
    bob.sees("I have to go offline").await;
    let invites_a_press = ann.screen().iter().any(|it| it.text().contains("carry on describing"));
    assert!(!invites_a_press, "a Go was offered that nobody is there to answer");

    evening.bot.start().await;
    bob.sees("1 so far").await;
    ann.go().await;
    ann.describe(&bob, 1).await;
    ann.sees("2 so far").await;
    evening.finish().await;
}

#[tokio::test]
async fn an_all_play_survives_a_kill_before_and_after_its_entry_is_dealt() {
    let mut evening = Evening::begin().await;
    let [ann, bob, cat, dan] = evening.two_teams("seconds:5").await;
    ann.go().await;
    ann.describe_until_time(&bob, 2).await;
    let call = ann.is_called_to("Go").await;
    evening.bot.kill_and_restart().await;
    ann.press_on(&call, "Go").await;
    let interrupted = ann.entry().await;

    evening.bot.kill_and_restart().await;
    bob.sees("I had to restart").await.assert_says("all-play");
    ann.go().await;
    assert_ne!(ann.describe(&dan, 1).await[0], interrupted);
    cat.is_called_to("Go").await.assert_says("**Dan** got it first");
    evening.finish().await;
}

#[tokio::test]
async fn a_spin_and_the_choice_after_it_survive_a_kill() {
    let mut evening = Evening::begin().await;
    let [ann, bob, cat, dan] = evening.two_teams("seconds:5 length:98").await;
    ann.go().await;
    ann.describe(&bob, 3).await;

    // Blue goes from one spin segment to the next until it spins green.
    let (mut red, mut blue) = ([&bob, &ann], [&cat, &dan]);
    for stride in [1].into_iter().chain([4, 3].into_iter().cycle()) {
        blue[0].go().await;
        blue[0].describe_until_time(blue[1], stride).await;
        let call = dan.is_called_to("Spin").await;
        evening.bot.kill_and_restart().await;
        dan.press_on(&call, "Spin").await;
        dan.sees("**Blue** spins").await;
        if dan.sees("🌀").await.text().contains("**Blue** wins") {
            break;
        }
        red[0].go().await;
        cat.command("/foul").await;
        red.reverse();
        blue.reverse();
    }

    let choice = dan.finds("the choice", |it| it.text().contains("push a rival back")).await;
    let buttons: Vec<_> = choice.buttons().filter(|(_, id)| id.starts_with("choice:")).collect();
    assert!(buttons[0].0.starts_with("Forward") && buttons[1].0.starts_with("Push Red back"));
    evening.bot.kill_and_restart().await;
    dan.press_on(&choice, buttons[1].0).await;
    dan.sees("**Red** is pushed back").await;
    evening.finish().await;
}

#[tokio::test]
async fn a_final_and_its_rematch_survive_a_kill() {
    let mut evening = Evening::begin().await;
    let [ann, bob, ..] = evening.two_teams("seconds:12 length:10").await;
    ann.go().await;
    ann.describe_until_time(&bob, 10).await;
    let call = ann.is_called_to("Go").await;
    call.assert_says("**final**");
    evening.bot.kill_and_restart().await;
    ann.press_on(&call, "Go").await;
    ann.describe(&bob, 1).await;
    let result = bob.sees("**Red** wins!").await;

    evening.bot.kill_and_restart().await;
    bob.catch_up();
    bob.press_on(&result, "Rematch").await;
    bob.sees("Game on!").await;
    bob.command("/stats").await.says("1 win from 1 game");
    evening.finish().await;
}
