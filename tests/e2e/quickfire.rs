//! Quickfire, in which the bot gives the clues.

use crate::harness::{Evening, Player, answer_to};
use crate::standin::File;

const START: &str = "/start game:quickfire deck:quiz";

#[tokio::test]
async fn a_run_starts_at_once_and_passers_by_go_on_record_until_they_are_forgotten() {
    let evening = Evening::begin().await;
    let [ann, bob] = evening.guests(["Ann", "Bob"]);
    ann.import_quiz().await;
    ann.command(START).await.says_privately("Here we go");
    bob.guess(&bob.solves_next().await.to_lowercase()).await;
    bob.sees("**Bob** got it").await.assert_says("**+3**");

    let skipped = bob.solves_next().await;
    ann.press("Skip (3 left)").await.says_privately("Have a guess first");
    ann.say("walrus");
    ann.press("Skip (3 left)").await;
    ann.sees(&format!("**Ann** skipped **{skipped}**")).await;
    bob.command("/join").await.says_privately("no need to join");

    ann.command("/game end").await;
    let result = ann.sees("The run is over, with **1 card** found").await;
    result.assert_says("**Bob** wins");
    result.assert_says("**Bob** 3 · **Ann** 0");
    bob.command("/stats").await.says("**Quickfire**: 1 win from 1 game · 1 guessed");

    bob.press("Rematch").await;
    bob.sees("the best here is 1 card").await;
    bob.command("/forget-me").await;
    bob.press("Yes, forget me").await.says_privately("I've forgotten you");
    assert!(!ann.command("/leaderboard").await.says("**Ann**").text().contains("Bob"));
    evening.finish().await;
}

#[tokio::test]
async fn a_deck_without_clues_is_refused_with_the_remedy_and_a_built_in_one_plays() {
    let evening = Evening::begin().await;
    let [ann] = evening.guests(["Ann"]);
    for (name, csv) in [("bare", "Zorblat"), ("pets", "category,entry,clues\nnature,Cat,Purrs")] {
        let import = format!("/deck import name:{name} file:a.csv");
        ann.command_with(&import, &[File::new("a.csv", csv)]).await;
    }
    ann.command("/start game:quickfire deck:bare").await.says_privately("a `clues` column");
    ann.command("/start deck:pets category:world").await.says_privately("leave `category` out");
    ann.command("/board").await.says_privately("no game here");

    ann.command("/start game:quickfire deck:kids category:nature").await;
    ann.sees("**Nature** · 3 points").await;
    evening.finish().await;
}

#[tokio::test]
async fn twenty_people_guessing_at_once_keep_it_within_the_channels_rate_limit() {
    let evening = Evening::begin().await;
    let guest = |number| Player::new(&evening.discord, evening.channel, &format!("Guest{number}"));
    let crowd: Vec<_> = (0..20).map(guest).collect();
    crowd[0].import_quiz().await;
    crowd[0].command(START).await;
    for first in 0..4 {
        let answer = crowd[0].solves_next().await;
        for guest in &crowd {
            guest.say("walrus");
        }
        for guest in &crowd[first..] {
            guest.say(&answer);
        }
        crowd[0].sees(&format!("**Guest{first}** got it")).await;
    }
    assert_eq!(evening.world().rate_limited(), 0);
    evening.finish().await;
}

#[tokio::test]
async fn after_a_kill_the_run_goes_on_unasked_with_the_same_entry() {
    let mut evening = Evening::begin().await;
    let [ann] = evening.guests(["Ann"]);
    ann.import_quiz().await;
    ann.command(START).await;
    let answer = ann.solves_next().await;
    evening.bot.kill().await;
    evening.bot.start().await;
    ann.sees("I had to restart").await;
    assert_eq!(answer_to(&ann.sees("hard clue").await), Some(answer.clone()));
    ann.guess(&answer).await;
    evening.finish().await;
}
