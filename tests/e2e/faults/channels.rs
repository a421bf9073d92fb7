//! What people change around a game while it is being played.

use super::pair::{PLAIN, Pair, UNHURRIED, all_is_well, two_games};
use crate::harness::Evening;
use crate::standin::permission;

/// Takes up a game that was put on hold because the bot could not post.
async fn resume(pair: &mut Pair) {
    pair.guesser.command("/go").await;
    let call = pair.is_paused("resumed the game").await;
    assert_eq!(pair.count("I couldn't post here"), 1);
    pair.carry_on(&call).await;
}

#[tokio::test]
async fn entries_follow_a_describer_whose_dms_close_and_whose_token_expires() {
    let (evening, mut pair, bystanders) = two_games(UNHURRIED).await;
    evening.world().close_dms(pair.describer.id, 50007);
    pair.score().await;
    assert_eq!(pair.hand.only_for, Some(pair.describer.id));

    evening.world().expire_tokens();
    pair.answer();
    let plea = pair.describer.is_called_to("Show my card").await;
    pair.describer.press_on(&plea, "Show my card").await;
    pair.is_dealt().await;
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn deleted_prompts_strand_nobody() {
    let (evening, mut pair, bystanders) = two_games(UNHURRIED).await;
    pair.guesser.command("/game pause").await;
    let paused = pair.guesser.sees("paused the game").await;
    evening.world().delete_message(paused.id);
    let board = pair.guesser.command("/board").await.says_privately("paused the game");
    pair.guesser.press_on(&board, "Resume").await;
    let call = pair.is_paused("resumed the game").await;
    evening.world().delete_message(call.id);
    pair.describer.command("/go").await;
    pair.is_dealt().await;

    // A right guess that is deleted at once has nowhere to put its tick, and still counts.
    let guess = pair.answer();
    evening.world().delete_message(guess);
    pair.is_dealt().await;
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn a_deleted_lobby_or_board_comes_back_with_its_next_change() {
    let evening = Evening::begin().await;
    let [ann, bob] = evening.guests(["Ann", "Bob"]);
    ann.command("/start game:around").await;
    let lobby = ann.sees("started by").await;
    evening.world().delete_message(lobby.id);
    bob.command("/join").await;
    bob.press("Quick start").await;
    ann.press("Begin").await;

    let board = ann.finds("the board", |it| it.button("Roll").is_some()).await;
    evening.world().delete_message(board.id);
    let roller = if board.pinged == [ann.id] { &ann } else { &bob };
    roller.command("/roll").await;
    ann.finds("a new board", |it| it.id > board.id && it.text().contains("rolled")).await;
    evening.finish().await;
}

#[tokio::test]
async fn a_game_waits_while_the_bot_may_not_post_and_its_players_are_told() {
    let (evening, mut pair, mut bystanders) = two_games(UNHURRIED).await;
    pair.score().await;
    let muted = PLAIN & !permission::SEND_MESSAGES;
    evening.world().set_bot_permissions(pair.channel, muted);
    pair.press_got_it(&evening).await;
    pair.is_dealt().await;
    for player in [&pair.describer, &pair.guesser] {
        player.sees("your game there is on hold").await;
    }
    pair.guesser.command("/go").await.says_privately("**Send Messages**");
    bystanders.score().await;

    evening.world().set_bot_permissions(pair.channel, PLAIN);
    resume(&mut pair).await;
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn a_turn_that_the_bot_could_not_see_gets_its_time_back() {
    let (evening, mut pair, bystanders) = two_games(16).await;
    evening.world().set_bot_permissions(pair.channel, 0);
    pair.guesser.sees("your game there is on hold").await;

    evening.world().set_bot_permissions(pair.channel, PLAIN);
    resume(&mut pair).await;
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn an_archived_thread_is_reopened_and_a_locked_one_waits() {
    let evening = Evening::begin().await;
    let bystanders = Pair::next_door(&evening).await;
    let thread = evening.world().add_thread(evening.channel, "side-table");
    let mut pair = Pair::begin_in(&evening, thread, ["Ann", "Bob"], UNHURRIED).await;
    evening.world().archive_thread(thread, false);
    pair.press_got_it(&evening).await;
    pair.is_dealt().await;
    pair.guesser.sees("answered aloud. New card!").await;

    evening.world().archive_thread(thread, true);
    pair.press_got_it(&evening).await;
    pair.is_dealt().await;
    pair.guesser.sees("a thread must be unlocked").await;
    // In the stand-in, as from a moderator, a message reopens even a locked thread.
    pair.guesser.say("qqq");
    resume(&mut pair).await;
    all_is_well(evening, pair, bystanders).await;
}

#[tokio::test]
async fn a_private_thread_needs_a_mention_and_says_so() {
    let evening = Evening::begin().await;
    let thread = evening.world().add_private_thread(evening.channel, "just-us");
    let [ann] = evening.guests(["Ann"]).map(|it| it.at(thread));
    ann.command("/start").await.says_privately("Mention me here");
    let bot = evening.world().bot;
    ann.say(&format!("<@{bot}>"));
    ann.command("/start").await.says_privately("Your lobby is open");
    ann.sees("started by").await;
    evening.finish().await;
}

#[tokio::test]
async fn only_a_voice_channels_chat_needs_connect() {
    let evening = Evening::begin().await;
    let voice = evening.world().add_voice_channel(evening.server, "lounge");
    let [ann] = evening.guests(["Ann"]);
    for (channel, is_needed) in [(evening.channel, false), (voice, true)] {
        evening.world().set_bot_permissions(channel, permission::ORDINARY & !permission::CONNECT);
        let answer = ann.at(channel).command("/start").await.says_privately("Your lobby is open");
        assert_eq!(answer.text().contains("**Connect**"), is_needed);
    }
    evening.finish().await;
}
