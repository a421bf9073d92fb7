//! `parlour backup`.

use std::fs;

use super::{Pair, assert_says, expect_exit, files};
use crate::harness::Evening;
use crate::standin::Options;

#[tokio::test]
async fn a_backup_taken_in_mid_turn_restores_the_game_as_it_was_then() {
    let mut evening = Evening::begin().await;
    let pair = Pair::in_mid_turn(&evening).await;
    assert_says(&expect_exit(&evening.bot, &["backup", "friday.db"], 0).await, &["friday.db"]);
    pair.describer.command("/pass").await;
    let guess = pair.guesser.say(&pair.describer.entry().await);
    pair.guesser.sees_reaction(guess, "✅").await;
    evening.bot.kill().await;

    for lost in files(&evening.bot).iter().filter(|name| name.starts_with("parlour.db")) {
        fs::remove_file(evening.bot.path(lost)).unwrap();
    }
    fs::copy(evening.bot.path("friday.db"), evening.bot.path("parlour.db")).unwrap();
    evening.bot.start().await;
    pair.carry_on().await;
    evening.finish().await;
}

#[tokio::test]
async fn a_backup_that_cannot_be_made_says_why_and_leaves_nothing() {
    let evening = Evening::prepare(Options::default()).await;
    let bot = &evening.bot;
    assert_says(&expect_exit(bot, &["backup", "new.db"], 1).await, &["no database at parlour.db"]);

    fs::write(bot.path("parlour.db"), "Eggs, flour, milk and a lemon.").unwrap();
    fs::write(bot.path("old.db"), "precious").unwrap();
    let before = files(bot);
    for (file, cause) in [
        ("old.db", "already exists"),
        ("parlour.db", "already exists"),
        (".", "is a folder"),
        ("nowhere/new.db", "cannot back up parlour.db to nowhere/new.db"),
        ("new.db", "not a database"),
    ] {
        assert_says(&expect_exit(bot, &["backup", file], 1).await, &[cause]);
    }
    assert_eq!(files(bot), before);
    assert_eq!(fs::read(bot.path("old.db")).unwrap(), b"precious");
    evening.finish().await;
}
