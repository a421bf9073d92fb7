//! What a server's administrators, and Discord itself, can do to a game's channel and players.

use crate::harness::{Evening, Player, begin_teams, soon};
use crate::standin::permission;

/// Waits for what the bot does without a word, by asking until `/board` shows it.
async fn until_no_game(player: &Player) {
    let asking = async { while !player.command("/board").await.text().contains("no game here") {} };
    soon("the game to be gone", asking).await;
}

#[tokio::test]
async fn a_missing_permission_is_named_with_its_fix() {
    let evening = Evening::begin().await;
    let [ann] = evening.guests(["Ann"]);
    let thread = evening.world().add_thread(evening.channel, "side-table");
    for (channel, lost, name) in [
        (evening.channel, permission::VIEW_CHANNEL, "**View Channel**"),
        (evening.channel, permission::SEND_MESSAGES, "**Send Messages**"),
        (thread, permission::SEND_IN_THREADS, "**Send Messages in Threads**"),
    ] {
        evening.world().set_bot_permissions(channel, permission::ORDINARY & !lost);
        let refusal = ann.at(channel).command("/start").await.says_privately(name);
        refusal.assert_says("Edit Channel → Permissions");
        ann.at(channel).command("/board").await.says_privately("no game here");
    }
    evening.finish().await;
}

#[tokio::test]
async fn a_game_is_played_without_the_permissions_that_only_decorate_it() {
    let evening = Evening::begin().await;
    let bare = permission::VIEW_CHANNEL | permission::SEND_MESSAGES;
    evening.world().set_bot_permissions(evening.channel, bare);
    let [ann, bob, ..] = evening.two_teams("seconds:5").await;
    ann.sees("Your lobby is open")
        .await
        .assert_says("**Attach Files**")
        .assert_says("**Add Reactions**");

    ann.go().await;
    ann.describe_until_time(&bob, 1).await;
    bob.sees("**Red** got **1 card**").await;
    evening.finish().await;
}

#[tokio::test]
async fn slowmode_draws_a_warning_at_start() {
    let evening = Evening::begin().await;
    let [ann] = evening.guests(["Ann"]);
    evening.world().set_slowmode(evening.channel, 10);
    ann.command("/start").await.says_privately("Slowmode").assert_says("every 10 s");
    evening.finish().await;
}

#[tokio::test]
async fn a_deleted_channel_ends_its_game_and_no_other() {
    let evening = Evening::begin().await;
    let den = evening.world().add_channel(evening.server, "den");
    let others = evening.guests(["Eve", "Fay", "Gus", "Hal"]).map(|it| it.at(den));
    begin_teams(&others[..2], &others[2..], "seconds:60").await;
    let [ann, ..] = evening.two_teams("seconds:60").await;
    ann.go().await;
    let entry = ann.finds("an entry", |it| it.button("Got it").is_some()).await;
    evening.world().delete_channel(evening.channel);

    others[0].go().await;
    others[0].describe(&others[1], 1).await;
    ann.press_on(&entry, "Got it").await.says_privately("an earlier game");
    evening.finish().await;
}

#[tokio::test]
async fn removing_the_bot_ends_its_games_and_a_quick_return_finds_the_settings() {
    let evening = Evening::begin().await;
    let [ann, ..] = evening.two_teams("").await;
    evening.world().make_manager(ann.id);
    ann.command("/settings seconds:45").await.says_privately("Saved");
    evening.world().remove_bot(evening.server);
    evening.world().restore_server(evening.server);

    until_no_game(&ann).await;
    ann.command("/settings").await.says_privately("**45 s**");
    evening.finish().await;
}

#[tokio::test]
async fn an_outage_ends_nothing_even_across_a_restart() {
    let mut evening = Evening::begin().await;
    let [ann, bob, ..] = evening.two_teams("seconds:60").await;
    let call = ann.is_called_to("Go").await;
    evening.world().begin_outage(evening.server);
    ann.in_dm().command("/rules").await;
    evening.bot.kill_and_restart().await;
    ann.in_dm().command("/rules").await;
    evening.world().restore_server(evening.server);

    ann.press_on(&call, "Go").await;
    ann.describe(&bob, 1).await;
    evening.finish().await;
}
