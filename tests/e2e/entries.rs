//! How secret entries reach their describers.

use std::time::Duration;

use crate::harness::{Evening, Player, begin_teams, entry_in};

/// Plays two entries, each of which must appear in the channel for the describer alone.
async fn describe_from_the_channel(describer: &Player, guesser: &Player) {
    for _ in 0..2 {
        let message = describer.dealt().await;
        assert_eq!((message.channel, message.only_for), (describer.channel, Some(describer.id)));
        guesser.guess(&entry_in(&message).unwrap()).await;
    }
    assert!(guesser.entries().is_empty());
}

#[tokio::test]
async fn a_dm_names_the_category_the_time_and_the_channel_and_go_works_from_there() {
    let evening = Evening::begin().await;
    let [ann, bob, ..] = evening.two_teams("seconds:12").await;
    ann.in_dm().press("Go").await;

    let message = ann.dealt().await;
    assert_eq!(Some(message.channel), evening.world().dm_of(ann.id));
    message
        .assert_says("Object · 0 so far")
        .assert_says("12 s left")
        .assert_says(&format!("<#{}>", evening.channel));
    assert_eq!(bob.sees("type your guesses").await.pinged, [bob.id]);
    ann.in_dm().sees("Ten seconds!").await;
    bob.sees("Ten seconds!").await;
    ann.in_dm().command("/pass").await;
    assert_ne!(Some(ann.entry().await), entry_in(&message));
    evening.finish().await;
}

#[tokio::test]
async fn with_closed_dms_entries_appear_in_the_channel_for_the_describer_alone() {
    let play = async |code| {
        let evening = Evening::begin().await;
        let players = evening.guests(["Ann", "Bob", "Cat", "Dan"]);
        evening.world().close_dms(players[0].id, code);
        begin_teams(&players[..2], &players[2..], "seconds:60").await;
        players[0].go().await;
        describe_from_the_channel(&players[0], &players[1]).await;
        evening.finish().await;
    };
    tokio::join!(play(50007), play(50278));
}

#[tokio::test]
async fn cards_here_keeps_entries_out_of_dms_even_after_a_restart() {
    let mut evening = Evening::begin().await;
    let players = evening.guests(["Ann", "Bob", "Cat", "Dan"]);
    let [ann, bob, ..] = &players;
    ann.command("/cards where:here").await.says_privately("for your eyes only");
    evening.bot.kill_and_restart().await;
    begin_teams(&players[..2], &players[2..], "seconds:5").await;
    ann.command("/go").await;

    describe_from_the_channel(ann, bob).await;
    assert_eq!(ann.sees("Time!").await.only_for, Some(ann.id));
    assert_eq!(evening.world().dm_of(ann.id), None);
    evening.finish().await;
}

#[tokio::test]
async fn the_clock_waits_for_a_describer_who_must_press_show_my_entry() {
    let evening = Evening::begin().await;
    let [ann, bob, ..] = evening.two_teams("seconds:5").await;
    ann.go().await;
    let first = ann.entry().await;
    evening.until("Go to be answered", |world| world.is_settled()).await;
    evening.world().close_dms(ann.id, 50007);
    evening.world().expire_tokens();
    bob.guess(&first).await;

    let plea = ann.is_called_to("Show my card").await;
    plea.assert_says("We're waiting for you");
    bob.press_on(&plea, "Show my card").await.says_privately("You have no card");
    // Longer than the whole turn.
    tokio::time::sleep(Duration::from_millis(6500)).await;
    ann.press_on(&plea, "Show my card").await.says_privately("1 so far");
    describe_from_the_channel(&ann, &bob).await;
    bob.sees("**Red** got **3 cards**").await;
    evening.finish().await;
}

#[tokio::test]
async fn someone_describing_in_two_channels_can_tell_the_entries_apart() {
    let evening = Evening::begin().await;
    let den = evening.world().add_channel(evening.server, "den");
    let here = evening.two_teams("seconds:60").await;
    let there = here.clone().map(|player| player.at(den));
    begin_teams(&there[..2], &there[2..], "seconds:60").await;
    for players in [&here, &there] {
        players[0].go().await;
        players[0].dealt().await.assert_says(&format!("<#{}>", players[0].channel));
    }

    let ann = here[0].in_dm();
    ann.say("qqq unaddressed");
    ann.sees("more than one channel").await;
    let in_den = ann.finds("the den's entry", |it| entry_in(it).is_some()).await;
    evening.world().reply_to(ann.id, &in_den, "qqq for the den");
    there[1].sees("**Ann**: qqq for the den").await;
    assert!(here[1].screen().iter().all(|it| !it.text().contains("qqq")));
    evening.finish().await;
}
