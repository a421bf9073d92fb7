//! `/stats` and `/leaderboard`, over the records that 100,000 finished games leave.

use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::seq::index;
use rand::{Rng, SeedableRng};
use sqlx::{Connection, SqliteConnection};

use crate::group::Group;
use crate::report::Row;
use crate::venue::{Limits, Venue};
use crate::waits::{Waits, ms};

const GAMES: usize = 100_000;
const SEATS: usize = 6;
/// A game in each of this many channels can still be corrected, and so has rows of its own.
const OPEN_GAMES: usize = 500;
const ASKED: usize = 50;

pub async fn run() -> Vec<Row> {
    let mut rows = vec![];
    for (name, servers, members) in [("one server", 1, 20_000), ("2,500 servers", 2500, 20)] {
        let mut venue = Venue::open(Limits::None).await;
        let groups: Vec<_> = (0..servers).map(|_| Group::gather(&venue.discord)).collect();
        let mut database = venue.database().await;
        fill(&mut database, &venue, &groups, members).await;
        database.close().await.unwrap();
        venue.bot.start().await;
        groups[0].starter().command("/rules").await;

        for (command, proof) in [("/stats", " described"), ("/leaderboard", ": won ")] {
            let mut waits = vec![];
            for group in groups.iter().cycle().take(ASKED) {
                let asked = Instant::now();
                group.starter().command(command).await.says(proof);
                waits.push(asked.elapsed());
            }
            let waits = Waits::new(waits);
            let (median, slowest) = (waits.median(), waits.percentile(100));
            let row = Row::new(
                format!("100,000 games on {name}: {command}"),
                format!("{}; slowest {}", ms(median), ms(slowest)),
            );
            rows.push(row.target("under 50 ms", slowest < Duration::from_millis(50)));
        }
        venue.close().await;
    }
    rows
}

/// Seats each game at random from its server's `members`, one of whom is the group's starter.
async fn fill(database: &mut SqliteConnection, venue: &Venue, groups: &[Group], members: usize) {
    let mut rng = StdRng::seed_from_u64(1);
    let mut transaction = database.begin().await.unwrap();
    for (number, group) in groups.iter().cycle().take(GAMES).enumerate() {
        let server = venue.discord.world().server_of(group.channel).unwrap();
        let channel = if number < OPEN_GAMES { group.channel.0 + number as u64 } else { 0 };
        let players: Vec<_> = index::sample(&mut rng, members, SEATS)
            .into_iter()
            .map(|member| group.starter().id.0 + member as u64)
            .collect();
        sqlx::query(
            "INSERT INTO records
                 SELECT ?1, ?2, value, ?3, 'Player ' || value % 100000, 1, key < 3, ?4, ?4, ?4 / 2, 1500
                 FROM json_each(?5) WHERE true
             ON CONFLICT DO UPDATE SET played = played + 1, won = won + excluded.won,
                 described = described + ?4, guessed = guessed + ?4",
        )
        .bind(server.0 as i64)
        .bind(channel as i64)
        .bind(if rng.random_ratio(3, 4) { "describe" } else { "around" })
        .bind(rng.random_range(4..16))
        .bind(serde_json::to_string(&players).unwrap())
        .execute(&mut *transaction)
        .await
        .unwrap();
    }
    transaction.commit().await.unwrap();
}
