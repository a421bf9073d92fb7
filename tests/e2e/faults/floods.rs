//! One player making far more noise than Discord would let them.

use futures::future::join_all;

use super::pair::{PLAIN, UNHURRIED, all_is_well, two_games};
use crate::harness::{Evening, Player, begin_with};
use crate::standin::{Options, Route};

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
    pair.press_got_it(&evening).await;
    for _ in 0..5 {
        evening.world().press(pair.describer.id, &pair.hand, "Got it").unwrap();
    }
    bystanders.score().await;
    pair.is_dealt().await;
    all_is_well(evening, pair, bystanders).await;
}

async fn is_called(guesser: &Player) {
    guesser.finds("the call to guess", |it| it.text().contains("type your guesses")).await;
}

/// Three games for each request a second, which is the load of 150 games at Discord's limit of 50.
#[tokio::test]
async fn games_that_start_together_are_all_called_to_guess() {
    let mut evening =
        Evening::prepare(Options { global_limit: Some(5), ..Options::default() }).await;
    evening.bot.configure("discord.requests_per_second = 5");
    evening.bot.start().await;
    let open = async |number: usize| {
        let channel = evening.world().add_channel(evening.server, &format!("room-{number}"));
        evening.world().set_bot_permissions(channel, PLAIN);
        let mut players = ["Ann", "Bob"].map(|name| Player::new(&evening.discord, channel, name));
        begin_with(&players, "mode:together length:98 seconds:300").await;
        let call = players[0].next_call().await;
        players.sort_by_key(|player| !call.pinged.contains(&player.id));
        (players, call)
    };
    let games = join_all((0..15).map(open)).await;

    // A game that has been called answers each card at once, so there is always another to send.
    let keep_scoring = join_all(games.iter().map(async |([describer, guesser], call)| {
        describer.press_on(call, "Go").await;
        is_called(guesser).await;
        loop {
            guesser.say(&describer.entry().await);
        }
    }));
    let are_called = join_all(games.iter().map(|([_, guesser], _)| is_called(guesser)));
    tokio::select! {
        _ = keep_scoring => {}
        _ = are_called => {}
    }
    evening.finish().await;
}
