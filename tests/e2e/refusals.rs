//! A wrong player, a wrong moment or a stale button gets a private answer and changes nothing.

use crate::harness::Evening;

#[tokio::test]
async fn every_move_in_a_channel_without_a_game_points_to_start() {
    let evening = Evening::begin().await;
    let [ann] = evening.guests(["Ann"]);
    let moves = ["join", "leave", "go", "pass", "foul", "spin", "roll", "board"];
    for line in moves.into_iter().chain(["game pause", "game skip", "game end"]) {
        ann.command(&format!("/{line}")).await.says_privately("`/start` opens one");
    }
    ann.command("/rules").await.says_privately("Describe");
    ann.press("Rules of Around & Around").await.says_privately("Safe House");
    assert!(ann.screen().iter().all(|message| message.only_for.is_some()));
    evening.finish().await;
}

#[tokio::test]
async fn a_lobby_says_what_it_is_waiting_for() {
    let evening = Evening::begin().await;
    let [ann, bob, sam] = evening.guests(["Ann", "Bob", "Sam"]);
    ann.command("/start").await;
    bob.command("/start").await.says_privately("already a game here");
    bob.command("/join team:red").await;
    bob.press("Join Red").await.says_privately("already in");
    ann.press("Begin").await.says_privately("Waiting for 2 more players");
    ann.command("/spin").await.says_privately("hasn't begun");
    sam.press("Shuffle teams").await.says_privately("`/join` gets you a seat");
    sam.sees("Red: **Ann** and **Bob**").await;
    evening.finish().await;
}

#[tokio::test]
async fn the_wrong_player_or_moment_is_told_what_to_do() {
    let evening = Evening::begin().await;
    let [ann, bob, cat, _] = evening.two_teams("seconds:60").await;
    let [sam] = evening.guests(["Sam"]);
    let call = ann.is_called_to("Go").await;
    bob.press_on(&call, "Go").await.says_privately("waiting for **Ann** to press **Go**");
    ann.command("/spin").await.says_privately("Not just now");
    ann.command("/roll").await.says_privately("another game");
    cat.command("/game skip").await.says_privately("Give them a minute");
    cat.command("/game end").await.says_privately("That's for **Ann**");
    for line in
        ["/go", "/foul", "/game pause", "/game end", &format!("/game kick player:{}", ann.id)]
    {
        sam.command(line).await.says_privately("not in this game");
    }

    ann.press_on(&call, "Go").await;
    let entry = ann.entry().await;
    bob.command("/pass").await.says_privately("for whoever is describing");
    bob.guess(&entry).await;
    ann.sees("1 so far").await;
    evening.finish().await;
}

#[tokio::test]
async fn buttons_from_an_earlier_entry_turn_or_game_are_refused_kindly() {
    let evening = Evening::begin().await;
    let [ann, bob, cat, _] = evening.two_teams("seconds:60").await;
    let first_call = ann.is_called_to("Go").await;
    ann.press_on(&first_call, "Go").await;
    let first_entry = ann.finds("an entry", |it| it.button("Pass").is_some()).await;
    ann.describe(&bob, 1).await;
    ann.press_on(&first_entry, "Pass").await.says_privately("already been dealt with");

    cat.command("/foul").await;
    cat.is_called_to("Go").await;
    cat.press_on(&first_call, "Go").await.says_privately("play has moved on");
    assert!(cat.entries().is_empty());

    ann.command("/game end").await;
    cat.sees("**Ann** ended the game").await;
    cat.command("/start").await;
    ann.press_on(&first_call, "Go").await.says_privately("an earlier game");
    evening.finish().await;
}
