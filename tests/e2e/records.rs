//! Settings, records, and being forgotten.

use std::fs;

use crate::harness::{Evening, begin_with, finish_together};
use crate::standin::{File, Options};

#[tokio::test]
async fn start_options_beat_server_settings_which_beat_the_config_file() {
    let mut evening = Evening::prepare(Options::default()).await;
    evening.bot.configure("[describe]\nseconds = 20\nlength = 20\npasses = 3\n");
    evening.bot.start().await;
    let [ann, manager] = evening.guests(["Ann", "Mo"]);
    evening.world().make_manager(manager.id);
    ann.command("/settings seconds:30").await.says_privately("Manage Server");
    ann.command("/settings").await.says_privately("Timer: **20 s**");
    manager.command("/settings seconds:30 length:30").await.says_privately("Saved");

    ann.command("/start seconds:40").await;
    ann.sees("40 s turns · FINISH at 30 · 3 passes").await;
    manager.command("/settings reset:true").await.says_privately("Timer: **20 s**");
    evening.finish().await;
}

#[tokio::test]
async fn a_game_goes_on_record_and_forget_me_leaves_no_trace_of_one_player() {
    let mut evening = Evening::begin().await;
    let players = evening.guests(["Ann", "Zebedee"]);
    let [ann, zebedee] = &players;
    ann.command("/leaderboard").await.says("Nobody has a record");
    zebedee
        .command_with("/deck import name:mine file:a.txt", &[File::new("a.txt", "Zorblat")])
        .await;
    begin_with(&players, "mode:together seconds:5 length:10").await;
    finish_together(&players).await;
    let den = evening.world().add_channel(evening.server, "den");
    zebedee.at(den).command("/start").await;
    ann.at(den).command("/join").await;
    zebedee.command("/cards where:here").await;

    let their_stats = format!("/stats player:{}", zebedee.id);
    ann.command(&their_stats).await.says("1 win from 1 game");
    let board = ann.command("/leaderboard").await.says("**Zebedee**: won 1 of 1");
    assert!(board.only_for.is_none() && board.pinged.is_empty());
    let own_stats = ann.command("/stats").await.text();
    let id = zebedee.id.0;
    let traces = [b"Zebedee".to_vec(), id.to_string().into_bytes(), id.to_be_bytes().to_vec()];
    assert_eq!(traces.each_ref().map(|trace| database_holds(&evening, trace)), [true; 3]);

    zebedee.command("/forget-me").await.says_privately("can't be undone");
    ann.command(&their_stats).await.says("1 win");
    zebedee.press("Yes, forget me").await.says_privately("I've forgotten you");
    assert!(ann.command(&their_stats).await.says("no record").pinged.is_empty());
    assert_eq!(ann.command("/stats").await.text(), own_stats);
    ann.command("/deck list").await.says_privately("mine");
    evening.bot.kill().await;
    assert_eq!(traces.each_ref().map(|trace| database_holds(&evening, trace)), [false; 3]);
    evening.finish().await;
}

/// Looks at the bytes on disk, so free pages and the write-ahead log count too.
fn database_holds(evening: &Evening, trace: &[u8]) -> bool {
    let files = ["parlour.db", "parlour.db-wal"].map(|name| fs::read(evening.bot.path(name)));
    files.iter().flatten().any(|bytes| bytes.windows(trace.len()).any(|window| window == trace))
}
