//! Holds what players were told against what the database kept.

use std::collections::HashMap;

use serde_json::Value;
use sqlx::SqliteConnection;

use super::number_before;
use crate::harness::{Evening, Player, soon};
use crate::standin::{Activity, Id, Message, World};

const RESTART: &str = "I had to restart";

/// The saved games, as a dead bot left them.
pub struct Unannounced {
    games: Vec<(Id, Value)>,
    /// The world's revision when the bot died.
    died: u64,
}

impl Unannounced {
    /// Also checks that no channel has been shown a step that its saved game has yet to reach.
    pub async fn read(database: &mut SqliteConnection, evening: &Evening) -> Self {
        let rows: Vec<(i64, String)> = sqlx::query_as("SELECT channel, snapshot FROM games")
            .fetch_all(database)
            .await
            .unwrap();
        let parse = |(channel, json): (i64, String)| (Id(channel as u64), json.parse().unwrap());
        let games: Vec<(Id, Value)> = rows.into_iter().map(parse).collect();
        assert_eq!(games.len(), 4, "a game has gone");

        let world = evening.world();
        for (channel, saved) in &games {
            let kept =
                (saved["party"]["id"].as_u64().unwrap(), game(saved)["step"].as_u64().unwrap());
            let shown = written(&world, *channel).filter_map(stamp).max();
            assert!(shown <= Some(kept), "step {shown:?} was announced, and {kept:?} kept");
        }
        Self { games, died: world.revision() }
    }

    pub fn notices(&self) -> usize {
        self.games.iter().map(|(_, saved)| notices(saved).len()).sum()
    }

    pub fn interruptions(&self) -> usize {
        self.games.iter().filter(|(_, saved)| has_entry_in_play(saved)).count()
    }

    /// Waits for the restarted bot to catch up, and counts what it and its last life have posted.
    pub async fn is_shown_once(&self, evening: &Evening) {
        for (channel, saved) in &self.games {
            if has_entry_in_play(saved) {
                let is_news = |it: &Message| {
                    let is_old = notices(saved).iter().any(|notice| shows(it, notice));
                    it.revision > self.died && it.content.contains(RESTART) && !is_old
                };
                let is_told = |world: &World| written(world, *channel).any(is_news);
                evening.until("word of the restart", is_told).await;
            }
        }
        self.are_confirmed(evening).await;

        let world = evening.world();
        for (channel, saved) in &self.games {
            for notice in notices(saved) {
                // A notice's number is the time at which it was committed.
                let is_it = |it: &&Message| shows(it, notice);
                let since = |it: &&Message| it.id.unix_ms() + 5 >= notice["no"].as_i64().unwrap();
                let posted = world.messages_in(*channel).filter(is_it).filter(since).count();
                if notice["placement"] == "plain" {
                    assert_eq!(posted, 1, "copies of {notice}");
                } else {
                    // A board may be edited in, or give way to a newer one.
                    let wanted = stamp_of(buttons(notice).into_iter());
                    let is_shown =
                        |it: &Message| is_it(&it) || wanted.is_some() && stamp(it) > wanted;
                    assert!(written(&world, *channel).any(is_shown), "no sign of {notice}");
                    assert!(posted <= 1, "{posted} copies of {notice}");
                }
            }
        }
    }

    /// Nothing outside the database shows that the bot has stopped sending, so this asks it.
    async fn are_confirmed(&self, evening: &Evening) {
        let mut database = super::database(evening).await;
        let sql = "SELECT count(*) FROM games WHERE json_array_length(snapshot, '$.notices') > 0";
        let draining = async {
            while sqlx::query_scalar(sql).fetch_one(&mut database).await.unwrap() {
                tokio::time::sleep(std::time::Duration::from_millis(20)).await;
            }
        };
        soon("the saved notices to be delivered", draining).await;
    }
}

/// Every ticked guess is in a recap, no guess is in two, and the records agree. Gives the points.
pub async fn audit_points(evening: &Evening, players: &[Player]) -> i64 {
    let mut recorded = 0;
    for player in players {
        let stats = player.command("/stats").await.text();
        recorded += if stats.contains(" guessed") { number_before(" guessed", &stats) } else { 0 };
    }

    #[derive(Debug, Default)]
    struct Count {
        typed: i64,
        ticked: i64,
        credited: i64,
    }
    let (world, mut entries) = (evening.world(), HashMap::<String, Count>::new());
    for message in world.messages_in(players[0].channel).filter(|it| world.is_public(it)) {
        if message.author == world.bot {
            for entry in message.content.lines().filter_map(credited) {
                entries.entry(entry.replace('\\', "")).or_default().credited += 1;
            }
        } else {
            let count = entries.entry(message.content.clone()).or_default();
            count.typed += 1;
            count.ticked += i64::from(message.reactions.iter().any(|emoji| emoji == "✅"));
        }
    }
    for (entry, count) in &entries {
        assert!((count.ticked..=count.typed).contains(&count.credited), "{entry}: {count:?}");
    }
    assert_eq!(recorded, entries.values().map(|count| count.credited).sum::<i64>());
    recorded
}

/// No board of Around & Around goes back a step, or tells one step in two ways. Gives their number.
pub fn audit_boards(world: &World, channel: Id) -> usize {
    let mut boards: Vec<_> = written(world, channel)
        .filter(|it| it.content.contains("medium") || it.content.contains("both"))
        .filter_map(|it| Some((stamp(it)?, &it.content)))
        .collect();
    boards.dedup();
    for pair in boards.windows(2) {
        assert!(pair[0].0 < pair[1].0, "{:?} was followed by {:?}", pair[0], pair[1]);
    }
    boards.len()
}

/// The entry that a line of a recap or of Quickfire gives a point for.
fn credited(line: &str) -> Option<&str> {
    let line = line.strip_prefix("✅ ")?;
    match line.strip_prefix("It was **").or(line.strip_prefix("**")) {
        Some(in_bold) => in_bold.split_once("**"),
        None => line.split_once(" · "),
    }
    .map(|(entry, _)| entry)
}

/// Every version of every public message of the bot's, in order.
fn written(world: &World, channel: Id) -> impl Iterator<Item = &Message> {
    let versions = world.journal().iter().filter_map(|record| match &record.what {
        Activity::Posted(message) | Activity::Edited(message) => Some(message),
        _ => None,
    });
    versions
        .filter(move |it| it.channel == channel && it.author == world.bot && world.is_public(it))
}

/// The game and the step that a message's buttons were made for.
fn stamp(message: &Message) -> Option<(u64, u64)> {
    stamp_of(message.buttons().map(|(_, id)| id))
}

fn stamp_of<'a>(mut buttons: impl Iterator<Item = &'a str>) -> Option<(u64, u64)> {
    buttons.find_map(|id| {
        let (stamp, _) = id.trim_start_matches("choice:").split_once(':')?;
        let mut parts = stamp.split('.').skip(1).map(|part| part.parse().ok());
        parts.next()?.zip(parts.next()?)
    })
}

fn shows(message: &Message, notice: &Value) -> bool {
    Some(message.content.as_str()) == notice["message"]["text"].as_str()
        && message.buttons().map(|(_, id)| id).eq(buttons(notice))
}

fn buttons(notice: &Value) -> Vec<&str> {
    let rows = notice["message"]["rows"].as_array().unwrap().iter();
    let buttons = rows.filter_map(|row| row["buttons"].as_array()).flatten();
    buttons.map(|button| button["id"].as_str().unwrap()).collect()
}

fn notices(saved: &Value) -> &[Value] {
    saved["notices"].as_array().unwrap()
}

fn game(saved: &Value) -> &Value {
    let either = saved["party"]["stage"]["playing"]["game"].as_object().unwrap();
    either.values().next().unwrap()
}

fn has_entry_in_play(saved: &Value) -> bool {
    ["timed", "open", "asking"].iter().any(|phase| game(saved)["phase"].get(phase).is_some())
}
