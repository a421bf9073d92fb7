//! What the host does: setting the bot up, watching it, stopping it and backing it up.

mod backup;
mod doctor;
mod monitor;
mod service;
mod setup;

use std::collections::BTreeSet;
use std::fs;
use std::process::Output;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};

pub use monitor::Monitor;

use crate::harness::{Bot, Evening, Player, soon};
use crate::standin::TOKEN;

const NEEDS_A_PERSON: i32 = 78;

/// Runs a subcommand to its end, checks its exit code, and gives all that it printed.
async fn expect_exit(bot: &Bot, args: &[&str], code: i32) -> String {
    let output = soon("the command to end", bot.command(args).output()).await.unwrap();
    expect_output(output, code)
}

fn expect_output(output: Output, code: i32) -> String {
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{printed}");
    assert!(!printed.contains(TOKEN), "the token was printed:\n{printed}");
    printed
}

#[track_caller]
fn assert_says(printed: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(printed.contains(phrase), "expected {phrase:?} in:\n{printed}");
    }
}

fn files(bot: &Bot) -> BTreeSet<String> {
    let entries = fs::read_dir(bot.path("")).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

/// Another program at the bot's database. A lock that `sql` takes lasts as long as the connection.
async fn meddle(bot: &Bot, sql: &str) -> SqliteConnection {
    let options = SqliteConnectOptions::new().filename(bot.path("parlour.db"));
    let mut connection = options.create_if_missing(true).connect().await.unwrap();
    sqlx::query(sql).execute(&mut connection).await.unwrap();
    connection
}

/// Two people playing Together.
struct Pair {
    describer: Player,
    guesser: Player,
}

impl Pair {
    /// Leaves them in their first turn, with one entry guessed.
    async fn in_mid_turn(evening: &Evening) -> Self {
        let [ana, ben] = evening.guests(["Ana", "Ben"]);
        ana.command("/start mode:together seconds:300").await;
        ben.command("/join").await;
        ana.command("/go").await;
        let call = ana.finds("the call", |it| {
            it.text().contains("you're describing") && !it.pinged.is_empty()
        });
        let is_anas = call.await.pinged.contains(&ana.id);
        let (describer, guesser) = if is_anas { (ana, ben) } else { (ben, ana) };
        let pair = Self { describer, guesser };
        pair.go_and_score().await;
        pair.describer.entry().await;
        pair
    }

    async fn go_and_score(&self) {
        self.describer.catch_up();
        self.guesser.catch_up();
        self.describer.command("/go").await;
        let entry = self.describer.entry().await;
        self.guesser.sees("your guesses").await;
        let guess = self.guesser.say(&entry);
        self.guesser.sees_reaction(guess, "✅").await;
    }

    /// After a restart, their turn must be waiting with its one entry, and must go on.
    async fn carry_on(&self) {
        let call = self.guesser.sees("carry on describing").await;
        assert_says(&call.text(), &["1 so far"]);
        self.go_and_score().await;
    }
}
