//! The bot under a supervisor: watched, stopped and started again.

use std::fs;

use sqlx::Connection;
use tokio::net::TcpListener;

use super::{Monitor, NEEDS_A_PERSON, Pair, assert_says, expect_exit, meddle};
use crate::harness::Evening;
use crate::standin::{Admission, Effect, Fault, Options, Route};

#[tokio::test]
async fn health_and_metrics_follow_the_gateway_the_database_and_the_games() {
    let mut evening = Evening::prepare(Options::default()).await;
    let monitor = Monitor::start(&mut evening).await;
    monitor.awaits_health("200 OK", "gateway: connected\ndatabase: writable").await;
    assert_eq!(monitor.metric("games_awake").await, 0);
    assert_eq!(monitor.metric("saves_total").await, 0);

    let blip = Effect::Fail { status: 500, code: 0 };
    evening.world().inject(Fault::new(blip, |request| request.route == Route::Send));
    let pair = Pair::in_mid_turn(&evening).await;
    for name in ["games_awake", "sign_ins_total", "discord_request_failures_total"] {
        assert_eq!(monitor.metric(name).await, 1, "{name}");
    }
    assert!(monitor.metric("saves_total").await >= 5);
    assert!(monitor.metric("discord_requests_total").await >= 10);

    let lock = meddle(&evening.bot, "BEGIN IMMEDIATE").await;
    monitor.awaits_health("503", "database: unwritable").await;
    pair.describer.command("/pass").await.says_privately("can't save");
    assert_eq!(monitor.metric("database_writable").await, 0);
    assert!(monitor.metric("save_failures_total").await >= 1);
    lock.close().await.unwrap();
    monitor.awaits_health("200 OK", "database: writable").await;

    evening.world().options.gateway_hangs = true;
    evening.world().close_gateway(4009);
    monitor.awaits_health("503", "gateway: disconnected").await;
    assert_eq!(monitor.metric("gateway_connected").await, 0);
    evening.finish().await;
}

#[tokio::test]
async fn a_listener_that_cannot_have_its_port_says_so_before_signing_in() {
    let mut evening = Evening::prepare(Options::default()).await;
    let taken = TcpListener::bind("127.0.0.1:0").await.unwrap();
    evening.bot.configure(&format!("[monitor]\nlisten = '{}'", taken.local_addr().unwrap()));
    assert_says(&expect_exit(&evening.bot, &["run"], 1).await, &["change listen under [monitor]"]);
    assert_eq!(evening.world().identifies(), 0);
    evening.finish().await;
}

#[tokio::test]
async fn sigterm_pauses_a_running_turn_and_leaves_it_all_in_one_file() {
    let mut evening = Evening::begin().await;
    let pair = Pair::in_mid_turn(&evening).await;
    assert!(!evening.bot.log().contains("/metrics"), "the listener is on by default");
    assert_eq!(evening.bot.terminate().await.code(), Some(0));
    pair.guesser.sees("I have to go offline").await;

    fs::copy(evening.bot.path("parlour.db"), evening.bot.path("moved.db")).unwrap();
    evening.bot.env.insert("DATABASE_URL", "sqlite://moved.db".into());
    evening.bot.start().await;
    pair.carry_on().await;
    evening.finish().await;
}

#[tokio::test]
async fn sigterm_during_start_up_is_a_clean_exit() {
    let mut evening = Evening::prepare(Options::default()).await;
    for route in [Route::Application, Route::SetCommands, Route::Gateway] {
        evening.world().inject(Fault::new(Effect::Hang, move |request| request.route == route));
        evening.bot.spawn();
        evening.until("the request to hang", |world| world.strikes_left() == 0).await;
        assert_eq!(evening.bot.terminate().await.code(), Some(0), "{route:?}");
    }
    evening.finish().await;
}

#[tokio::test]
async fn the_last_of_the_days_sign_ins_are_not_spent() {
    let mut evening = Evening::prepare(Options { sign_ins_left: 20, ..Options::default() }).await;
    let monitor = Monitor::start(&mut evening).await;
    evening.bot.logs("only 20 of today's sign-ins are left, so waiting 86400 s").await;
    monitor.awaits_health("503", "gateway: disconnected").await;
    assert_eq!(evening.bot.terminate().await.code(), Some(0));
    assert_eq!(evening.world().identifies(), 0);
    evening.finish().await;
}

#[tokio::test]
async fn sigterm_and_sighup_each_say_goodbye_and_close_the_gateway() {
    for signal in ["TERM", "HUP"] {
        let mut evening =
            Evening::prepare(Options { gateway_tls: true, ..Options::default() }).await;
        evening.bot.start().await;
        let pair = Pair::in_mid_turn(&evening).await;
        evening.bot.signal(signal).await;
        assert_eq!(evening.bot.exit().await.code(), Some(0), "{signal}");
        pair.guesser.sees("I have to go offline").await;
        evening.until("a Close frame", |world| world.close_codes() == [1000]).await;
        evening.finish().await;
    }
}

#[tokio::test]
async fn health_and_sigterm_are_answered_while_a_reconnection_hangs() {
    let mut evening = Evening::prepare(Options { gateway_tls: true, ..Options::default() }).await;
    let monitor = Monitor::start(&mut evening).await;
    monitor.awaits_health("200 OK", "gateway: connected").await;
    evening.world().admit_connections(Admission::Ignored);
    evening.world().reset_gateway();
    evening.until("an attempt to hang", |world| world.connections_turned_away() > 0).await;
    monitor.awaits_health("503", "gateway: disconnected").await;
    assert_eq!(evening.bot.terminate().await.code(), Some(0));
    evening.finish().await;
}

#[tokio::test]
async fn refused_commands_are_explained_and_not_worth_a_restart() {
    let evening = Evening::prepare(Options::default()).await;
    let invalid = Effect::Fail { status: 400, code: 50035 };
    evening.world().inject(Fault::new(invalid, |request| request.route == Route::SetCommands));
    let printed = expect_exit(&evening.bot, &["run"], NEEDS_A_PERSON).await;
    assert_says(
        &printed,
        &["refuses Parlour's slash commands", "50035", "0.name: This is not valid"],
    );
    assert_eq!(evening.world().identifies(), 0);
    evening.finish().await;
}
