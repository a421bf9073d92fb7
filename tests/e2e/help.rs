//! `/help`, a mention of the bot, and a stray DM.

use crate::harness::{Evening, Player};

/// Ann is called to roll, and Bob waits.
async fn begin_race(evening: &Evening) -> [Player; 2] {
    let [ann, bob] = evening.guests(["Ann", "Bob"]);
    ann.command("/start game:around").await;
    bob.command("/join").await;
    bob.press("Quick start").await;
    ann.pick("First to play: Red").await;
    ann.command("/go").await;
    ann.sees("your turn").await;
    [ann, bob]
}

#[tokio::test]
async fn help_says_what_parlour_is_and_then_what_to_do_now() {
    let evening = Evening::begin().await;
    let [cat] = evening.guests(["Cat"]);
    let help = cat.command("/help").await.says_privately("I host party games");
    help.assert_says("`/start game:around`");
    assert!(!help.text().contains("Right now"));
    cat.press_on(&help, "Rules of Around & Around").await.says_privately("Leaving home");

    let [ann, bob] = begin_race(&evening).await;
    cat.command("/help").await.says_privately("`/join` gets you a seat");
    bob.in_dm().command("/help").await.says("It's up to **Ann**");
    let help = ann.command("/help").await.says_privately("your turn");
    ann.press_on(&help, "Roll").await;
    bob.sees("**Ann** rolled").await;
    evening.finish().await;
}

#[tokio::test]
async fn a_mention_is_answered_once_in_its_channel() {
    let evening = Evening::begin().await;
    let [cat, dan] = evening.guests(["Cat", "Dan"]);
    let bot = evening.world().bot;
    cat.say(&format!("{} hello", dan.mention()));
    for _ in 0..3 {
        cat.say(&format!("<@{bot}> what now?"));
    }
    assert!(cat.sees("There's no game here").await.pinged.is_empty());

    dan.command("/start").await;
    cat.say(&format!("<@{bot}>"));
    cat.sees("`/join` gets you a seat").await;
    assert_eq!(cat.screen().iter().filter(|it| it.text().contains("`/help`")).count(), 2);
    evening.finish().await;
}

#[tokio::test]
async fn a_seated_players_dm_gets_an_answer_that_fits_their_game_even_after_a_restart() {
    let mut evening = Evening::begin().await;
    let [_, bob] = begin_race(&evening).await;
    evening.bot.kill_and_restart().await;
    bob.in_dm().say("roll");
    let answer = bob.sees("You're playing **Around & Around**").await;
    answer.assert_says(&format!("<#{}>", evening.channel)).assert_says("It's up to **Ann**");
    evening.finish().await;
}

#[tokio::test]
async fn a_game_without_seats_tells_a_newcomer_to_guess() {
    let evening = Evening::begin().await;
    let [ann, bob] = evening.guests(["Ann", "Bob"]);
    ann.import_quiz().await;
    ann.command("/start game:quickfire deck:quiz").await;
    bob.command("/help").await.says_privately("no need to join");
    evening.finish().await;
}
