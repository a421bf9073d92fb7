//! Choosing the rules, and going from one game to the next.

use crate::harness::{Evening, seat_teams};

#[tokio::test]
async fn six_who_type_are_pointed_to_party_rules_and_the_channel_remembers_them() {
    let evening = Evening::begin().await;
    let players = evening.guests(["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"]);
    seat_teams(&players[..3], &players[3..], "").await;
    let [ann, bob, ..] = &players;
    let lobby = ann.sees("try **Party rules**").await;
    lobby.assert_says("`/cards here`");
    assert!(lobby.button("✓ Classic rules").is_some() && lobby.options().next().is_none());

    bob.press("Party rules").await;
    bob.set_option("45 s turns").await;
    ann.command("/go").await;
    ann.sees("Game on!").await.assert_says("45 s turns").assert_says("steals");

    for (options, in_force) in [("", "✓ Party rules"), ("rules:classic", "✓ Classic rules")] {
        ann.command("/game end").await;
        ann.sees("ended the game").await;
        ann.command(&format!("/start {options}")).await;
        let lobby = ann.reads("a lobby", |it| it.content.contains("Waiting for 3")).await;
        assert!(lobby.assert_says("60 s turns").button(in_force).is_some());
    }
    evening.finish().await;
}

#[tokio::test]
async fn a_server_can_default_to_party_rules_and_start_can_overrule_any_of_the_three() {
    let evening = Evening::begin().await;
    let [ann] = evening.guests(["Ann"]);
    evening.world().make_manager(ann.id);
    let settings = ann.command("/settings rules:party").await.says("Rules: **party** (set here)");
    settings.assert_says("Describers at once: **1**").assert_says("Steals: **on**");
    ann.command("/start describers:2").await;
    ann.sees("**Your own rules**").await.assert_says("only the card · steals");
    evening.finish().await;
}

#[tokio::test]
async fn a_rematch_can_go_through_the_lobby_with_everybody_seated() {
    let evening = Evening::begin().await;
    let [ann, bob, cat, _] = evening.two_teams("seconds:20").await;
    ann.command("/game end").await;
    bob.press("Back to the lobby").await;
    let lobby = cat.sees("started by **Bob**").await;
    lobby.assert_says("Blue: **Cat** and **Dan**").assert_says("20 s turns");
    assert!(lobby.button("Shuffle teams").is_some());
    evening.finish().await;
}
