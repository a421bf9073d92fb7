//! A bot that cannot run says how to mend it.

use crate::harness::Evening;
use crate::standin::Options;

/// Runs the bot to its failure, and gives what it said.
async fn complaint(mut evening: Evening) -> String {
    evening.bot.spawn();
    assert!(!evening.bot.exit().await.success());
    assert_eq!(evening.world().identifies(), 0, "a sign-in was spent on a hopeless start");
    let log = evening.bot.log();
    evening.finish().await;
    log
}

#[tokio::test]
async fn a_missing_token_names_where_to_put_one() {
    let mut evening = Evening::prepare(Options::default()).await;
    evening.bot.env.remove("DISCORD_TOKEN");
    let log = complaint(evening).await;
    assert!(log.contains("DISCORD_TOKEN") && log.contains(".env"), "{log}");
}

#[tokio::test]
async fn a_bad_token_is_to_be_reset_and_is_not_repeated() {
    let mut evening = Evening::prepare(Options::default()).await;
    evening.bot.env.insert("DISCORD_TOKEN", "d3Jvbmc.Gwrong.no-longer-any-good".into());
    let log = complaint(evening).await;
    assert!(log.contains("Reset Token") && !log.contains("no-longer-any-good"), "{log}");
}

#[tokio::test]
async fn a_disabled_intent_names_its_switch() {
    let evening = Evening::prepare(Options { message_content: false, ..Options::default() }).await;
    let log = complaint(evening).await;
    assert!(log.to_lowercase().contains("message content intent"), "{log}");
}

#[tokio::test]
async fn a_mistake_in_the_config_file_is_reported_with_its_key_and_line() {
    let mut evening = Evening::prepare(Options::default()).await;
    evening.bot.configure("[describe]\npasses = 1\nseconds = 4\n");
    let log = complaint(evening).await;
    assert!(log.contains("line 3") && log.contains("seconds"), "{log}");
}

#[tokio::test]
async fn a_good_start_logs_the_invite_link() {
    let evening = Evening::begin().await;
    let application = evening.world().bot;
    evening
        .bot
        .logs(&format!("https://discord.com/oauth2/authorize?client_id={application}"))
        .await;
    evening.finish().await;
}
