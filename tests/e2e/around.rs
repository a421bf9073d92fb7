//! Around & Around.

use crate::harness::{Evening, Player};
use crate::standin::{Message, World};

/// Ann and Bob, with their mediums already out.
async fn begin(evening: &Evening) -> [Player; 2] {
    let [ann, bob] = evening.guests(["Ann", "Bob"]);
    ann.command("/start game:around").await;
    bob.command("/join").await;
    bob.press("Quick start").await;
    ann.press("Begin").await;
    [ann, bob]
}

fn choices(board: &Message) -> Vec<&str> {
    board.buttons().filter(|(_, id)| id.starts_with("choice:")).map(|(label, _)| label).collect()
}

/// Waits for a board that calls somebody or names the winner.
async fn next_board(reader: &Player) -> Message {
    let is_call = |it: &Message| it.button("Roll").is_some() || !choices(it).is_empty();
    let is_live =
        |it: &Message| it.only_for.is_none() && (is_call(it) || it.button("Rematch").is_some());
    reader.reads("the next board", is_live).await
}

/// The player whom the board calls, and the other.
fn called<'a>([ann, bob]: &'a [Player; 2], board: &Message) -> (&'a Player, &'a Player) {
    if board.text().contains(&ann.mention()) { (ann, bob) } else { (bob, ann) }
}

/// Rolls, or takes the first choice that carries no warning.
async fn play(players: &[Player; 2], board: &Message) {
    let label = choices(board).into_iter().min_by_key(|label| label.contains('⚠'));
    called(players, board).0.press_on(board, label.unwrap_or("Roll")).await;
}

/// Plays up to a choice, kills the bot, and makes the choice with the old button.
async fn restart_during_a_choice(evening: &mut Evening, players: &[Player; 2]) -> Message {
    let mut board = next_board(&players[0]).await;
    while choices(&board).is_empty() {
        play(players, &board).await;
        board = next_board(&players[0]).await;
    }
    let (chooser, other) = called(players, &board);
    let label = choices(&board)[0];
    evening.bot.kill_and_restart().await;
    other.press_on(&board, label).await.says_privately(&format!("It's up to **{}**", chooser.name));
    chooser.command("/roll").await.says_privately("a choice to make first");
    assert_eq!(choices(&chooser.command("/board").await.says_privately("")), choices(&board));

    players[0].catch_up();
    chooser.press_on(&board, label).await;
    chooser.press_on(&board, label).await.says_privately("play has moved on");
    next_board(&players[0]).await
}

#[tokio::test]
async fn a_pending_choice_survives_a_kill_and_one_live_board_stays_at_the_bottom() {
    let mut evening = Evening::begin().await;
    let players = begin(&evening).await;
    let board = restart_during_a_choice(&mut evening, &players).await;

    let channel = evening.channel;
    let only_the_newest = |world: &World| {
        let mut boards = world
            .messages_in(channel)
            .filter(|it| world.is_public(it) && it.button("Auto-roll on/off").is_some());
        boards.next().is_some_and(|it| it.id >= board.id) && boards.next().is_none()
    };
    evening.until("old boards to be cleared away", only_the_newest).await;
    evening.finish().await;
}

#[tokio::test]
async fn one_person_can_play_against_the_computer() {
    let evening = Evening::begin().await;
    let [ann] = evening.guests(["Ann"]);
    ann.command("/start game:around").await;
    ann.press("Add computer").await;
    ann.press("Quick start").await;
    ann.pick("First to play: Blue").await;
    ann.press("Begin").await;

    ann.sees("**Blue computer** rolled").await;
    evening.finish().await;
}

#[tokio::test]
#[ignore = "takes over a minute"]
async fn a_game_is_played_to_the_win_through_a_restart() {
    let mut evening = Evening::begin().await;
    let players = begin(&evening).await;
    let mut board = restart_during_a_choice(&mut evening, &players).await;
    while board.button("Rematch").is_none() {
        play(&players, &board).await;
        board = next_board(&players[0]).await;
    }

    board.assert_says("wins, with both pyramids in the Safe House");
    let leaders = players[0].command("/leaderboard").await.says("Around & Around");
    leaders.assert_says("won 1 of 1").assert_says("won 0 of 1");
    evening.finish().await;
}
