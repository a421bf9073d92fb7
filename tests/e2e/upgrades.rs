//! Databases made by earlier versions, which every later one must open and play on from.

use std::fs;

use sqlx::{Connection, SqliteConnection};

use crate::harness::{Evening, Player, begin_with, finish_together};
use crate::standin::File;

const VERSION_0_1: &[u8] = include_bytes!("fixtures/0.1.0.db");
const VERSION_0_2: &[u8] = include_bytes!("fixtures/0.2.0.db");

/// The stand-in gives these the same IDs every time, as long as they are made in this order.
struct Friends {
    /// In the channel where Describe is played.
    describing: [Player; 4],
    racing: [Player; 2],
    together: [Player; 2],
    quizzing: Player,
    with_computer: Player,
}

impl Friends {
    fn of(evening: &Evening) -> Self {
        let describing = evening.guests(["Ann", "Bob", "Cat", "Dan"]);
        let [racing, together] = ["dice", "den"].map(|name| {
            let channel = evening.world().add_channel(evening.server, name);
            [describing[0].at(channel), describing[1].at(channel)]
        });
        let [quizzing, with_computer] = ["quiz", "solo"]
            .map(|name| describing[2].at(evening.world().add_channel(evening.server, name)));
        Self { describing, racing, together, quizzing, with_computer }
    }
}

#[tokio::test]
async fn the_database_of_version_0_1_opens_and_both_its_games_play_on() {
    let (evening, friends) = open(VERSION_0_1).await;
    play_on_as_in_0_1(&friends).await;
    evening.finish().await;
}

#[tokio::test]
async fn the_database_of_version_0_2_opens_and_all_its_games_play_on() {
    let (evening, friends) = open(VERSION_0_2).await;
    play_on_as_in_0_1(&friends).await;
    let Friends { describing: [ann, bob, ..], quizzing, with_computer, .. } = &friends;
    bob.command("/listen").await.says_privately("I may listen to you");
    ann.command("/deck list").await.says_privately("nuestro (1 card");

    quizzing.command("/go").await;
    quizzing.guess(&quizzing.solves_next().await).await;
    quizzing.command("/game end").await;
    quizzing.sees("**2 cards** found").await;

    with_computer.command("/go").await;
    with_computer.guess(&with_computer.solves_next().await).await;
    with_computer.command("/foul").await;
    assert_eq!(with_computer.sees("**Foul!**").await.content.matches("· **Cat**").count(), 2);
    evening.finish().await;
}

async fn open(database: &[u8]) -> (Evening, Friends) {
    let mut evening = Evening::prepare_without_models().await;
    let friends = Friends::of(&evening);
    fs::write(evening.bot.path("parlour.db"), database).unwrap();
    evening.bot.start().await;
    (evening, friends)
}

/// Checks the records, settings, deck and two games that every fixture holds.
async fn play_on_as_in_0_1(friends: &Friends) {
    let Friends { describing: [ann, bob, cat, _], racing, together, .. } = friends;
    ann.command("/stats").await.says("1 win from 1 game");
    ann.command("/settings").await.says_privately("Passes: **2** (set here)");
    ann.command("/deck list").await.says_privately("ours (3 cards)");
    bob.command("/deck export name:ours").await.says_privately("Only whoever made");
    cat.command("/cards").await.says_privately("appear in the game's channel");
    together[0].command("/start mode:together seconds:5 length:10").await;
    together[1].command("/join").await;
    together[1].command("/go").await;
    together[0].sees("the best here is").await;

    // Two of the deck's three entries had been dealt, and the first guessed.
    ann.command("/go").await;
    assert_eq!(ann.entry().await, "Sunday pancakes");
    bob.say("Sunday pancakes");
    ann.sees("2 so far").await;

    let [ann, bob] = racing;
    bob.command("/go").await;
    bob.command("/roll").await.says_privately("It's up to **Ann**");
    ann.command("/roll").await;
    ann.sees("**Ann** rolled").await;
}

#[tokio::test]
#[ignore = "makes the next fixture, and prints where it is"]
async fn make_a_database_to_keep() {
    let mut evening = Evening::begin_without_models().await;
    let Friends { describing: [ann, bob, cat, dan], racing, together, quizzing, with_computer } =
        Friends::of(&evening);
    evening.world().make_manager(dan.id);
    dan.command("/settings passes:2").await;
    cat.command("/cards where:here").await;
    let deck = File::new("ours.txt", "Grandad's shed\nThe blue caravan\nSunday pancakes\n");
    ann.command_with("/deck import name:ours file:ours.txt", &[deck]).await;
    begin_with(&together, "mode:together seconds:5 length:10").await;
    finish_together(&together).await;

    racing[0].command("/start game:around").await;
    racing[1].command("/join").await;
    racing[0].press("Quick start").await;
    racing[0].pick("First to play: Red").await;
    racing[0].command("/go").await;

    bob.command("/listen listening:on").await;
    let deck = File::new("nuestro.txt", "Perro\n");
    ann.command_with("/deck import name:nuestro file:nuestro.txt language:es", &[deck]).await;
    quizzing.import_quiz().await;
    with_computer.command("/start mode:together deck:quiz").await;
    with_computer.press("Add computer").await;
    with_computer.sees("It will only describe").await;
    with_computer.command("/go").await;
    with_computer.go().await;
    quizzing.command("/start game:quickfire deck:quiz").await;
    for player in [&with_computer, &quizzing] {
        player.guess(&player.solves_next().await).await;
        player.solves_next().await;
    }

    ann.command("/start deck:ours rules:party").await;
    for (player, team) in [(&bob, "red"), (&cat, "blue"), (&dan, "blue")] {
        player.command(&format!("/join team:{team}")).await;
    }
    ann.set_option("First to play: Red").await;
    ann.command("/go").await;
    ann.catch_up();
    ann.command("/go").await;
    bob.say(&ann.entry().await);
    ann.entry().await;
    evening.bot.kill().await;

    let kept = std::env::temp_dir().join(format!("{}.db", env!("CARGO_PKG_VERSION")));
    let mut database =
        SqliteConnection::connect(&evening.bot.path("parlour.db").to_string_lossy()).await.unwrap();
    // Left alone, its games would be cleared out once they were 90 days old.
    let keep = sqlx::query("UPDATE games SET expires_at = $1; VACUUM INTO $2")
        .bind(i64::MAX)
        .bind(kept.to_string_lossy());
    keep.execute(&mut database).await.unwrap();
    assert!(kept.exists());
    println!("{}", kept.display());
    evening.finish().await;
}
