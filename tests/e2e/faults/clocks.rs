//! A host that sleeps, and one whose clock is corrected.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::process::Command;
use std::time::Duration;

use super::pair::{Pair, UNHURRIED};
use super::{LOST_TOUCH, number_before, over_tls};
use crate::harness::{Evening, begin_with};
use crate::standin::Options;

const HOUR: i64 = 3600;

/// The wall clock that the bot sees.
struct WallClock {
    file: File,
    shift_seconds: i64,
}

impl WallClock {
    async fn start_bot(options: Options) -> (Evening, Self) {
        let mut evening = Evening::prepare(options).await;
        let (source, library) =
            (evening.bot.path("wall_clock.c"), evening.bot.path("wall_clock.so"));
        fs::write(&source, include_str!("wall_clock.c")).unwrap();
        let mut compile = Command::new("cc");
        assert!(
            compile
                .args(["-shared", "-fPIC", "-o"])
                .args([&library, &source])
                .status()
                .unwrap()
                .success()
        );
        evening.bot.env.insert("LD_PRELOAD", library.display().to_string());
        let file = File::create(evening.bot.path("clock-shift")).unwrap();
        let mut clock = Self { file, shift_seconds: 0 };
        clock.step(0);
        evening.bot.start().await;
        (evening, clock)
    }

    fn step(&mut self, seconds: i64) {
        self.shift_seconds += seconds;
        self.file.write_all_at(&self.shift_seconds.to_ne_bytes(), 0).unwrap();
    }

    /// Ends a sleep that began with SIGSTOP. The monotonic clock has not counted it.
    async fn wake_after(&mut self, evening: &mut Evening, seconds: i64) {
        evening.world().skip_time(Duration::from_secs(seconds.unsigned_abs()));
        self.step(seconds);
        evening.bot.signal("CONT").await;
    }
}

#[tokio::test]
async fn a_guess_typed_while_the_host_slept_scores_and_a_stale_command_is_dropped() {
    let (mut evening, mut clock) = WallClock::start_bot(over_tls()).await;
    let mut pair = Pair::begin(&evening, 30).await;
    evening.bot.signal("STOP").await;
    evening.world().cut_gateway();
    let guess = pair.answer();
    evening.world().command(pair.describer.id, pair.channel, "/game end", &[]).unwrap();
    evening.world().expire_tokens();
    clock.wake_after(&mut evening, 40).await;

    pair.guesser.sees_reaction(guess, "✅").await;
    let call = pair.is_paused(LOST_TOUCH).await;
    // The guess may have earned a card before the bot noticed that it had slept.
    pair.describer.catch_up();
    pair.carry_on(&call).await;
    assert_eq!(evening.world().identifies(), 1);
    assert_eq!(pair.count("⏱️"), 0);
    pair.score().await;
    evening.finish().await;
}

#[tokio::test]
async fn a_guess_typed_early_in_an_hours_sleep_scores() {
    let (mut evening, mut clock) = WallClock::start_bot(over_tls()).await;
    let mut pair = Pair::begin(&evening, 30).await;
    evening.bot.signal("STOP").await;
    evening.world().close_gateway(4009);
    let guess = pair.answer();
    clock.wake_after(&mut evening, HOUR).await;

    pair.guesser.sees_reaction(guess, "✅").await;
    assert_eq!(pair.count("⏱️"), 0, "the turn was settled");
    evening.finish().await;
}

#[tokio::test]
async fn games_begun_after_a_sleep_survive_a_restart() {
    let (mut evening, mut clock) = WallClock::start_bot(over_tls()).await;
    evening.bot.signal("STOP").await;
    clock.wake_after(&mut evening, HOUR).await;
    evening.bot.logs("this machine slept").await;
    evening.until("a new connection", |world| world.resumes() == 1).await;
    let mut pair = Pair::next_door(&evening).await;
    let [ann, bob] = evening.guests(["Ann", "Bob"]);
    ann.command("/start").await;

    evening.bot.kill_and_restart().await;
    bob.command("/join").await.says_privately("You're in");
    let call = pair.is_paused("I had to restart").await;
    pair.carry_on(&call).await;
    evening.finish().await;
}

#[tokio::test]
async fn a_clock_set_forwards_drops_no_command_and_no_guess() {
    let (evening, mut clock) = WallClock::start_bot(over_tls()).await;
    let mut pair = Pair::begin(&evening, UNHURRIED).await;
    clock.step(600);
    evening.until("a new connection", |world| world.resumes() == 1).await;
    pair.carry_on_after_gap().await;
    pair.finish().await;
    evening.finish().await;
}

#[tokio::test]
async fn a_clock_set_back_stalls_no_entry_and_no_tick() {
    let (evening, mut clock) =
        WallClock::start_bot(Options { route_limits: true, ..over_tls() }).await;
    let mut pair = Pair::begin(&evening, UNHURRIED).await;
    for _ in 0..6 {
        let guess = pair.answer();
        pair.is_dealt().await;
        pair.guesser.sees_reaction(guess, "✅").await;
        clock.step(-HOUR);
    }
    pair.finish().await;
    evening.finish().await;
}

#[tokio::test]
async fn a_clock_set_back_between_runs_lengthens_no_wait() {
    let (mut evening, mut clock) = WallClock::start_bot(over_tls()).await;
    let players = evening.guests(["Ann", "Bob", "Cat"]);
    begin_with(&players, "mode:together").await;
    let call = players[0].next_call().await;
    evening.bot.kill().await;
    clock.step(-HOUR);
    evening.bot.start().await;

    let waiting = players.iter().find(|player| !call.pinged.contains(&player.id)).unwrap();
    let refusal = waiting.command("/game skip").await.says_privately("skip them in");
    let (_, wait) = refusal.content.split_once("skip them in").unwrap();
    assert!(number_before(" s", wait) <= 60, "{wait}");
    evening.finish().await;
}
