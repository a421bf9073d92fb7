//! Whatever goes wrong, no point is lost or doubled, each entry arrives once, and the game in the
//! next channel never notices.

mod channels;
#[cfg(target_os = "linux")]
mod clocks;
mod connection;
mod database;
mod floods;
mod gateway;
mod gateway_storm;
mod ledger;
mod pair;
mod requests;
mod shards;
mod storm;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};

use crate::harness::{Evening, Player};
use crate::standin::{Message, Options};

const LOST_TOUCH: &str = "I lost touch with Discord";

/// Some faults take another path through a plain WebSocket, so these tests use TLS, as Discord does.
fn over_tls() -> Options {
    Options { gateway_tls: true, ..Options::default() }
}

async fn begin(options: Options) -> Evening {
    let mut evening = Evening::prepare(options).await;
    evening.bot.start().await;
    evening
}

/// A connection of the test's own to the bot's database.
async fn database(evening: &Evening) -> SqliteConnection {
    SqliteConnectOptions::new().filename(evening.bot.path("parlour.db")).connect().await.unwrap()
}

/// The number that comes just before `words`.
#[track_caller]
fn number_before(words: &str, text: &str) -> i64 {
    let (before, _) = text.split_once(words).unwrap_or_else(|| panic!("no {words:?} in {text:?}"));
    before.rsplit(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
}

/// Begins Around & Around with the mediums already out, and gives the first board.
async fn begin_around(starter: &Player, other: &Player) -> Message {
    starter.command("/start game:around").await;
    other.command("/join").await;
    other.press("Quick start").await;
    starter.press("Begin").await;
    starter.finds("the board", |it| it.button("Roll").is_some()).await
}
