//! People arrive late, wander off and need a break.

use crate::harness::{Evening, begin_teams};

#[tokio::test]
async fn a_late_joiner_guesses_at_once_on_the_same_entry() {
    let evening = Evening::begin().await;
    let [ann, _, cat, _] = evening.two_teams("seconds:60").await;
    let [eve] = evening.guests(["Eve"]);
    ann.go().await;
    let entry = ann.entry().await;
    eve.press("Join late").await;
    cat.sees("**Eve** joins").await.assert_says("**Red**");

    eve.guess(&entry).await;
    ann.sees("1 so far").await;
    evening.finish().await;
}

#[tokio::test]
async fn a_describer_who_leaves_and_rejoins_cannot_score_the_entry_they_saw() {
    let evening = Evening::begin().await;
    let [ann, bob, cat, _] = evening.two_teams("seconds:60").await;
    ann.go().await;
    let seen = ann.entry().await;
    ann.command("/leave").await;
    let ways_on = cat.is_called_to("Carry on as one team").await;
    ways_on.assert_says("**Red** needs two players");

    ann.press_on(&ways_on, "Join").await;
    let call = cat.sees("**Ann** joins").await;
    call.assert_says("**Red**").assert_says("0 so far");
    let cheat = ann.say(&seen);
    ann.go().await;
    assert_ne!(ann.describe(&bob, 1).await[0], seen);
    assert!(evening.world().message(cheat).unwrap().reactions.is_empty());
    evening.finish().await;
}

#[tokio::test]
async fn a_short_handed_team_can_borrow_a_player() {
    let evening = Evening::begin().await;
    let players = evening.guests(["Ann", "Bob", "Cat", "Dan", "Eve"]);
    begin_teams(&players[..2], &players[2..], "seconds:60").await;
    let [ann, bob, cat, _, eve] = players;
    ann.is_called_to("Go").await;
    ann.command(&format!("/game kick player:{}", bob.id)).await;
    cat.sees("**Ann** took **Bob** out of the game").await;
    cat.pick("Eve").await;
    eve.sees("**Cat** moved **Eve** over").await;

    ann.go().await;
    ann.describe(&eve, 1).await;
    evening.finish().await;
}

#[tokio::test]
async fn a_pause_retires_the_entry_and_keeps_the_points_across_a_restart() {
    let mut evening = Evening::begin().await;
    let [ann, bob, cat, dan] = evening.two_teams("seconds:60").await;
    ann.go().await;
    ann.describe(&bob, 1).await;
    let retired = ann.entry().await;
    cat.command("/game pause").await;
    let pause = dan.sees("**Cat** paused the game").await;
    ann.command("/pass").await.says_privately("The game is paused");

    evening.bot.kill_and_restart().await;
    dan.press_on(&pause, "Resume").await;
    bob.sees("**Dan** resumed the game").await.assert_says("s left, 1 so far");
    ann.go().await;
    assert_ne!(ann.entry().await, retired);
    evening.finish().await;
}

#[tokio::test]
async fn a_moderator_can_end_a_game_that_they_are_not_in() {
    let evening = Evening::begin().await;
    let [ann, ..] = evening.two_teams("").await;
    let [moderator] = evening.guests(["Mo"]);
    evening.world().make_manager(moderator.id);
    moderator.command("/game end").await;
    ann.sees("**Mo** ended the game").await;
    ann.command("/start").await.says_privately("Your lobby is open");
    evening.finish().await;
}

#[tokio::test]
async fn agreeing_to_be_heard_outlasts_a_restart_but_not_being_forgotten() {
    let mut evening = Evening::begin().await;
    let [ann] = evening.guests(["Ann"]);
    ann.command("/listen").await.says_privately("I don't listen to you");
    ann.press("Listen to me").await.says_privately("I may listen to you");
    evening.bot.kill_and_restart().await;
    ann.command("/listen").await.says_privately("I may listen to you");

    ann.command("/forget-me").await;
    ann.press("Yes, forget me").await;
    evening.bot.kill_and_restart().await;
    ann.command("/listen").await.says_privately("I don't listen to you");

    ann.command("/start style:voice").await;
    let lobby = ann.sees("started by").await;
    assert_eq!(lobby.button("Listen in our call").is_some(), cfg!(feature = "voice"));
    assert_eq!(lobby.content.contains("--features voice"), !cfg!(feature = "voice"));
    evening.finish().await;
}
