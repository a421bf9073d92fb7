//! Connections that break, hang or fall silent, and sessions that can still be resumed.

use serde_json::json;

use super::pair::{Pair, UNHURRIED, all_is_well, two_games};
use super::{LOST_TOUCH, begin, over_tls};
use crate::standin::{Address, Admission, Options, World};

#[tokio::test]
async fn however_a_connection_ends_it_is_resumed_and_a_guess_is_replayed() {
    let (evening, mut pair, bystanders) = two_games(UNHURRIED).await;
    let endings: [fn(&mut World); 7] = [
        World::cut_gateway,
        World::reset_gateway,
        World::close_gateway_without_code,
        |world| world.close_gateway(4000),
        |world| world.close_gateway(4003),
        World::request_reconnect,
        World::silence_gateway,
    ];
    for end in endings {
        let before = evening.world().resumes();
        end(&mut evening.world());
        pair.score().await;
        evening.until("a resume", |world| world.resumes() > before).await;
    }
    assert_eq!(evening.world().identifies(), 1);
    assert!(evening.world().resume_addresses().iter().all(|&at| at == Address::Resume));
    assert_eq!(pair.count(LOST_TOUCH), 0);
    evening.bot.logs("code 4003").await;
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn reconnections_that_fail_or_hang_end_in_one_resumed_connection() {
    let (evening, mut pair, bystanders) = two_games(UNHURRIED).await;
    for (admission, attempts) in
        [(Admission::Refused, 1), (Admission::Refused, 6), (Admission::Ignored, 1)]
    {
        let enough = evening.world().connections_turned_away() + attempts;
        evening.world().admit_connections(admission);
        evening.world().reset_gateway();
        pair.answer();
        evening.until("attempts to fail", |world| world.connections_turned_away() >= enough).await;
        evening.world().admit_connections(Admission::Accepted);
        pair.is_dealt().await;
        evening.until("one connection", |world| world.open_connections() == 1).await;
    }
    assert_eq!(evening.world().identifies(), 1);
    assert!(evening.world().resume_addresses().iter().all(|&at| at == Address::Resume));
    evening.bot.logs("cannot connect").await;
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn a_session_is_resumed_at_the_general_address_if_its_own_is_down() {
    let (evening, mut pair, bystanders) = two_games(UNHURRIED).await;
    evening.world().take_resume_address_down();
    evening.world().reset_gateway();
    pair.score().await;
    assert_eq!(evening.world().resume_addresses(), [Address::General]);
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn a_plain_gateway_with_no_resume_address_and_no_echoes_will_do() {
    let ready_changes = json!({ "resume_gateway_url": null });
    let evening = begin(Options { ready_changes, echoes: false, ..Options::default() }).await;
    let mut pair = Pair::begin(&evening, 5).await;
    evening.world().cut_gateway();
    pair.score().await;
    pair.guesser.sees("⏱️").await;
    assert_eq!(evening.world().identifies(), 1);
    assert_eq!(pair.count(LOST_TOUCH), 0);
    evening.finish().await;
}

#[tokio::test]
async fn an_unreadable_ready_is_logged_and_play_goes_on() {
    let evening = begin(Options { ready_changes: json!({ "guilds": 7 }), ..over_tls() }).await;
    evening.bot.logs("cannot read a READY event").await;
    Pair::begin(&evening, UNHURRIED).await.finish().await;
    evening.finish().await;
}
