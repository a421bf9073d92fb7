//! Describe for any group: from the DM, as a free-for-all, and together.

use crate::harness::{Evening, begin_with, finish_together};

#[tokio::test]
async fn a_turn_is_described_wholly_from_the_dm() {
    let evening = Evening::begin().await;
    let [ann, bob, cat, _] = evening.two_teams("seconds:12").await;
    let ann = ann.in_dm();
    ann.press("Go").await;
    let entry = ann.entry().await;
    bob.sees("type your guesses").await;

    ann.say(&format!("it is {entry}"));
    ann.sees("I held that back").await;
    ann.say("qqq **zzz** @everyone");
    cat.sees(r"**Ann**: qqq \*\*zzz\*\*").await;
    cat.say("a rival's remark");
    bob.say("xyzzy");
    ann.sees_on_card("**Bob**: xyzzy").await;
    bob.guess(&entry).await;
    ann.describe(&bob, 1).await;

    ann.sees("Time!").await;
    cat.sees("**Red** got **2 cards**").await;
    assert!(ann.screen().iter().all(|it| !it.text().contains("remark")));
    evening.finish().await;
}

#[tokio::test]
async fn dms_from_someone_who_is_not_describing_get_one_answer() {
    let evening = Evening::begin().await;
    let [sam, tom] = evening.guests(["Sam", "Tom"]).map(|it| it.in_dm());
    for text in ["hello", "hello?", "anybody?"] {
        sam.say(text);
    }
    sam.sees("only while you're describing").await;
    tom.say("hello");
    tom.sees("only while you're describing").await;
    assert_eq!(sam.screen().len(), 1);
    evening.finish().await;
}

#[tokio::test]
async fn three_players_are_pointed_to_a_free_for_all_where_describer_and_guesser_both_move() {
    let evening = Evening::begin().await;
    let mut players = evening.guests(["Ann", "Bob", "Cat"]);
    players[0].command("/start seconds:5").await;
    for player in &players[1..] {
        player.command("/join").await;
    }
    players[0].sees("Just the three of you?").await;
    players[1].press("Play Free-for-all").await;
    players[0].press("Begin").await;

    let call = players[0].next_call().await;
    players.sort_by_key(|player| !call.pinged.contains(&player.id));
    let [describer, quick, slow] = &players;
    describer.press_on(&call, "Go").await;
    describer.describe(quick, 1).await;
    describer.studies_card().await;
    describer.press(&format!("{} got it", quick.name)).await;
    describer.describe(slow, 1).await;

    let recap = slow.sees("got **3 cards**").await;
    for (player, places) in [(describer, 3), (quick, 2), (slow, 1)] {
        recap.assert_says(&format!("**{}** moves forward {places}", player.name));
    }
    evening.finish().await;
}

#[tokio::test]
async fn two_players_together_set_the_score_that_a_rematch_has_to_beat() {
    let evening = Evening::begin().await;
    let players = evening.guests(["Ann", "Bob"]);
    begin_with(&players, "mode:together seconds:5 length:10").await;
    let result = finish_together(&players).await;
    result.assert_says("You made it to FINISH").assert_says("the score to beat");

    players[1].catch_up();
    players[1].press_on(&result, "Rematch").await;
    players[1].sees("Game on!").await.assert_says("the best here is");
    evening.finish().await;
}
