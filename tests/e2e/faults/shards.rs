//! A bot in more servers than one shard may carry.

use super::pair::{Pair, UNHURRIED, all_is_well};
use super::{LOST_TOUCH, begin, database, over_tls};
use crate::harness::Evening;
use crate::standin::Options;

async fn game_on_shard(evening: &Evening, shard: u64, names: [&str; 2]) -> Pair {
    let server = evening.world().add_server_on_shard(shard);
    let channel = evening.world().add_channel(server, "games");
    Pair::begin_in(evening, channel, names, UNHURRIED).await
}

#[tokio::test]
async fn a_shard_that_loses_its_session_disturbs_only_its_own_servers() {
    let evening = begin(Options { shards: 2, ..over_tls() }).await;
    let mut bystanders = game_on_shard(&evening, 0, ["Eve", "Fay"]).await;
    let mut pair = game_on_shard(&evening, 1, ["Ann", "Bob"]).await;
    // DMs come on the first shard, wherever the game is.
    pair.describer.in_dm().say("qqq");
    pair.guesser.sees("qqq").await;

    evening.world().invalidate_session(1);
    let guess = pair.answer();
    bystanders.score().await;
    pair.guesser.sees_reaction(guess, "✅").await;
    pair.carry_on_after_gap().await;
    assert_eq!(evening.world().identifies(), 3);
    assert_eq!(bystanders.count(LOST_TOUCH), 0);

    let departed = sqlx::query_scalar("SELECT count(*) FROM departures");
    let departed: i64 = departed.fetch_one(&mut database(&evening).await).await.unwrap();
    assert_eq!(departed, 0, "one shard's servers were taken for all there are");
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn a_second_shard_is_opened_when_discord_asks_for_one() {
    let evening = begin(over_tls()).await;
    evening.world().options.shards = 2;
    evening.world().close_gateway(4011);
    evening.until("both shards", |world| world.is_connected()).await;
    game_on_shard(&evening, 1, ["Ann", "Bob"]).await.finish().await;
    evening.finish().await;
}
