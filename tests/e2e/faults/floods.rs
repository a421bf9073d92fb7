//! One player making far more noise than Discord would let them.

use super::pair::{UNHURRIED, all_is_well, two_games};
use crate::standin::Route;

/// The longest that a person can send, in shapes that are hard on a referee.
fn longest_messages() -> impl Iterator<Item = String> {
    let pieces = ["q", "qx ", "q z ", "q\u{301}\u{200b}", "𝓺", "*_~`|", "@everyone ", "\nq", "9"];
    pieces.into_iter().map(|piece| piece.chars().cycle().take(4000).collect())
}

#[tokio::test]
async fn a_flood_of_guesses_drowns_neither_the_right_one_nor_another_game() {
    let (evening, mut pair, mut bystanders) = two_games(UNHURRIED).await;
    // From now on every guess is also mirrored to the describer's DM.
    pair.describer.in_dm().say("qqq");
    pair.guesser.sees("qqq").await;
    let before = evening.world().requests().len();
    let flooder = pair.guesser.clone();
    let flood = |size| (0..size).for_each(|count| _ = flooder.say(&format!("qzx {count}")));

    flood(200);
    pair.score().await;
    // More than a table will queue. Once both games have answered, it has all been heard or shed.
    flood(1000);
    bystanders.score().await;
    pair.guesser.command("/board").await.says_privately("type your guesses");
    pair.score().await;
    let sent =
        evening.world().requests()[before..].iter().filter(|it| it.route == Route::Send).count();
    assert!(sent < 30, "1,200 guesses drew {sent} messages");
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn the_longest_messages_are_judged_and_relayed_within_discords_limits() {
    let (evening, mut pair, mut bystanders) = two_games(UNHURRIED).await;
    for text in longest_messages() {
        pair.describer.in_dm().say(&text);
        pair.guesser.say(&text);
    }
    bystanders.score().await;
    assert!(pair.guesser.sees("💬").await.pinged.is_empty());
    pair.score().await;
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn hammering_a_button_scores_once() {
    let (evening, mut pair, mut bystanders) = two_games(UNHURRIED).await;
    pair.press_got_it(&evening);
    for _ in 0..5 {
        evening.world().press(pair.describer.id, &pair.hand, "Got it").unwrap();
    }
    bystanders.score().await;
    pair.is_dealt().await;
    all_is_well(evening, pair, bystanders).await;
}
