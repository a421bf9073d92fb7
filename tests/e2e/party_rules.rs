//! Party rules: one describer, gentler fouls, and steals.

use crate::harness::{Evening, begin_teams};

#[tokio::test]
async fn the_rivals_are_called_to_steal_the_last_card_before_it_is_revealed() {
    let evening = Evening::begin().await;
    let players = evening.guests(["Ann", "Bob", "Cat", "Dan", "Eve"]);
    begin_teams(&players[..3], &players[3..], "rules:party seconds:5").await;
    let [ann, bob, _, dan, eve] = &players;
    ann.go().await;
    let entry = ann.entry().await;
    assert!(bob.entries().is_empty());

    let call = dan.sees("Steal it!").await;
    assert_eq!(call.pinged, [dan.id, eve.id]);
    assert!(dan.screen().iter().all(|it| !it.content.contains(&entry)));
    ann.sees("Say no more").await;
    eve.guess(&entry).await;
    bob.sees("stolen by **Eve**").await.assert_says("**Blue** moves forward 1 space");
    evening.finish().await;
}
