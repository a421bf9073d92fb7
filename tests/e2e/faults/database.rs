//! A database that is locked, full, damaged, taken or too new.

use sqlx::{Executor, SqliteConnection};

use super::database;
use super::pair::{Pair, UNHURRIED, all_is_well, two_games};
use crate::harness::{Evening, soon};
use crate::standin::Options;

const RESTART: &str = "I had to restart";
/// The exit status that tells a service manager not to try again.
const NEEDS_A_PERSON: Option<i32> = Some(78);

/// Neither a guess nor a command changes anything, and each is told so.
async fn is_refused_aloud(pair: &Pair) {
    pair.guesser.say(&pair.entry());
    pair.guesser.sees("I can't save just now").await;
    pair.guesser.command("/game pause").await.says_privately("that didn't count");
    pair.guesser.command("/board").await.says_privately("type your guesses");
    assert_eq!(pair.describer.entries().last(), Some(&pair.entry()));
}

/// Changes one field of the game saved for the evening's channel.
async fn tamper(evening: &Evening, assignment: &str) {
    let sql = format!("UPDATE games SET {assignment} WHERE channel = {}", evening.channel);
    assert_eq!(database(evening).await.execute(&*sql).await.unwrap().rows_affected(), 1);
}

async fn set_aside(database: &mut SqliteConnection) -> Vec<String> {
    sqlx::query_scalar("SELECT snapshot FROM unreadable_games").fetch_all(database).await.unwrap()
}

async fn is_taken_up(pair: &mut Pair) {
    let call = pair.is_paused(RESTART).await;
    pair.carry_on(&call).await;
}

#[tokio::test]
async fn a_locked_database_refuses_aloud_and_play_goes_on_once_it_is_free() {
    let (evening, mut pair, bystanders) = two_games(UNHURRIED).await;
    pair.score().await;
    pair.is_on_the_clock().await;
    let mut intruder = database(&evening).await;
    intruder.execute("BEGIN IMMEDIATE").await.unwrap();
    is_refused_aloud(&pair).await;
    pair.guesser.command("/cards where:here").await.says_privately("that didn't count");

    intruder.execute("ROLLBACK").await.unwrap();
    pair.score().await;
    assert_eq!(pair.hand.only_for, None, "a refused preference took effect");
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn a_turn_that_runs_out_while_nothing_can_be_saved_gets_its_time_back() {
    let evening = Evening::begin().await;
    let mut pair = Pair::begin(&evening, 8).await;
    let mut intruder = database(&evening).await;
    intruder.execute("BEGIN IMMEDIATE").await.unwrap();
    pair.answer_in_vain();
    pair.guesser.sees("play is on hold").await;

    intruder.execute("ROLLBACK").await.unwrap();
    let call = pair.is_paused("I couldn't save").await;
    pair.carry_on(&call).await;
    evening.finish().await;
}

/// The bot may write no file past a few megabytes, and the test pads the write-ahead log beyond that.
#[tokio::test]
async fn a_full_disk_refuses_aloud_and_memory_never_runs_ahead_of_it() {
    let mut evening = Evening::prepare(Options::default()).await;
    evening.bot.most_file_blocks = Some(4096);
    evening.bot.start().await;
    let mut bystanders = Pair::next_door(&evening).await;
    let mut pair = Pair::begin(&evening, UNHURRIED).await;
    let mut hog = database(&evening).await;
    let fill = "PRAGMA wal_autocheckpoint = 0; BEGIN IMMEDIATE; DROP TABLE IF EXISTS ballast;
        CREATE TABLE ballast AS SELECT randomblob(5000000); COMMIT";
    let make_room = "PRAGMA wal_checkpoint(TRUNCATE)";

    hog.execute(fill).await.unwrap();
    is_refused_aloud(&pair).await;
    hog.execute(make_room).await.unwrap();
    pair.score().await;
    pair.is_on_the_clock().await;

    hog.execute(fill).await.unwrap();
    is_refused_aloud(&pair).await;
    evening.bot.kill().await;
    evening.bot.most_file_blocks = None;
    evening.bot.start().await;
    is_taken_up(&mut pair).await;
    is_taken_up(&mut bystanders).await;
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn an_unreadable_game_is_set_aside_and_kept_and_the_rest_resume() {
    let (mut evening, pair, mut bystanders) = two_games(UNHURRIED).await;
    bystanders.score().await;
    evening.bot.kill().await;
    tamper(&evening, "snapshot = substr(snapshot, 1, 200)").await;
    evening.bot.start().await;

    pair.guesser.sees("I've set it aside").await;
    let kept = set_aside(&mut database(&evening).await).await;
    assert_eq!(kept.iter().map(String::len).collect::<Vec<_>>(), [200]);
    pair.describer.press_on(&pair.hand, "Got it").await.says_privately("an earlier game");
    pair.guesser.command("/start").await.says_privately("Your lobby is open");
    is_taken_up(&mut bystanders).await;
    bystanders.finish().await;
    evening.finish().await;
}

/// A game that has dealt four billion entries overflows, where overflow is checked.
#[cfg(debug_assertions)]
#[tokio::test]
async fn a_table_that_panics_reloads_and_one_that_keeps_on_is_set_aside() {
    let (mut evening, mut pair, mut bystanders) = two_games(UNHURRIED).await;
    evening.bot.kill().await;
    let (game, no) = ("$.party.stage.playing.game.describe", u32::MAX - 2);
    let counters = format!("'{game}.last_dealt', {no}, '{game}.phase.timed.desk.hand.no', {no}");
    tamper(&evening, &format!("snapshot = json_replace(snapshot, {counters})")).await;
    evening.bot.start().await;
    is_taken_up(&mut bystanders).await;
    is_taken_up(&mut pair).await;
    pair.score().await;

    pair.guesser.say(&pair.entry());
    let call = pair.is_paused(RESTART).await;
    call.assert_says("1 so far");
    evening.bot.logs("a table panicked").await;
    bystanders.score().await;

    for _ in 0..2 {
        pair.describer.press_on(&call, "Go").await.says_privately("Something went wrong");
    }
    pair.guesser.sees("I've set it aside").await;
    assert_eq!(set_aside(&mut database(&evening).await).await.len(), 1);
    pair.guesser.command("/start").await.says_privately("Your lobby is open");
    bystanders.finish().await;
    evening.finish().await;
}

#[tokio::test]
async fn a_second_bot_is_refused_before_it_signs_in_and_the_first_plays_on() {
    let evening = Evening::begin().await;
    let pair = Pair::begin(&evening, UNHURRIED).await;
    let second = soon("the second bot", evening.bot.command(&["run"]).output());
    let second = second.await.unwrap();

    let complaint = String::from_utf8_lossy(&second.stderr);
    assert!(complaint.contains("another Parlour is already using"), "{complaint}");
    assert_eq!((second.status.code(), evening.world().identifies()), (NEEDS_A_PERSON, 1));
    pair.finish().await;
    evening.finish().await;
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused_and_left_as_it_was() {
    let mut evening = Evening::begin().await;
    let mut pair = Pair::begin(&evening, UNHURRIED).await;
    pair.score().await;
    evening.bot.kill().await;
    let mut database = database(&evening).await;
    let upgrade =
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
        VALUES (9999, 'from the future', TRUE, x'00', 0)";
    database.execute(upgrade).await.unwrap();

    evening.bot.spawn();
    assert_eq!(evening.bot.exit().await.code(), NEEDS_A_PERSON);
    evening.bot.logs("was made by a newer Parlour").await;
    database.execute("DELETE FROM _sqlx_migrations WHERE version = 9999").await.unwrap();
    evening.bot.start().await;
    is_taken_up(&mut pair).await;
    pair.finish().await;
    evening.finish().await;
}
