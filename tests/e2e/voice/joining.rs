//! Getting into a call, staying in it, and leaving.

use super::*;
use crate::standin::permission;

const LOBBY: &str = "/start mode:together style:voice deck:easy seconds:300";

/// Ann and Bob, listened to in a game that has just begun.
async fn pair_in(evening: &Evening, call: &VoiceChannel) -> [Player; 2] {
    let pair = evening.guests(["Ann", "Bob"]);
    pair[0].command(LOBBY).await;
    pair[1].command("/join").await;
    for player in &pair {
        call.join(player.id);
        player.command("/listen listening:on").await;
    }
    pair[0].press("Listen in our call").await;
    pair[0].sees("I hear every player").await;
    pair[0].sees("I'm listening in").await;
    pair[0].command("/go").await;
    pair
}

/// Has whoever is called press Go, and gives them and their partner.
async fn start_turn(pair: &[Player; 2]) -> (&Player, &Player) {
    let prompt = pair[0].next_call().await;
    let first = usize::from(!prompt.pinged.contains(&pair[0].id));
    pair[first].press_on(&prompt, "Go").await;
    (&pair[first], &pair[1 - first])
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs the speech model and espeak-ng"]
async fn the_bot_rejoins_after_a_drop_a_move_and_a_crash() {
    let (mut evening, lounge) = Evening::with_call().await;
    let pair = pair_in(&evening, &lounge).await;
    let (describer, guesser) = start_turn(&pair).await;

    // The first code allows the session to be resumed, and the second does not.
    for code in [4015, 4006] {
        let entry = describer.entry().await;
        evening.until_bot_is_in(Some(&lounge)).await;
        lounge.hang_up(code);
        evening.until_bot_is_in(Some(&lounge)).await;
        guesser.says_aloud(&lounge, &entry).await;
    }
    guesser.sees("I've lost the call").await;
    guesser.sees("I can hear you again").await;

    let entry = describer.entry().await;
    let attic = evening.open_call("attic").await;
    for player in &pair {
        lounge.leave(player.id);
        attic.join(player.id);
    }
    let bot = evening.world().bot;
    evening.world().set_call(evening.server, bot, Some(attic.id));
    lounge.hang_up(4014);
    evening.until_bot_is_in(Some(&attic)).await;
    guesser.sees(&format!("I'm listening in <#{}>", attic.id)).await;
    guesser.says_aloud(&attic, &entry).await;
    describer.entry().await;

    pair.iter().for_each(Player::catch_up);
    evening.bot.kill_and_restart().await;
    guesser.sees("I hear every player").await;
    evening.until_bot_is_in(Some(&attic)).await;
    describer.go().await;
    guesser.says_aloud(&attic, &describer.entry().await).await;
    describer.dealt().await.assert_says("4 so far");

    evening.world().set_call(evening.server, bot, None);
    attic.hang_up(4014);
    guesser.sees("I was disconnected").await;
    evening.finish().await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs the speech model and espeak-ng"]
async fn a_server_has_one_call_which_is_free_again_once_it_empties() {
    let (evening, lounge) = Evening::with_call().await;
    let pair = pair_in(&evening, &lounge).await;
    let other_channel = evening.world().add_channel(evening.server, "more-games");
    let cat = evening.guests(["Cat"])[0].at(other_channel);
    let attic = evening.open_call("attic").await;
    evening.world().set_bot_permissions(attic.id, permission::ORDINARY & !permission::SPEAK);
    attic.join(cat.id);
    cat.command(LOBBY).await;
    let busy = format!("already listening to the game in <#{}>", evening.channel);
    cat.press("Listen in our call").await.says_privately(&busy);

    pair.iter().for_each(|player| lounge.leave(player.id));
    pair[0].sees("so I've stopped listening").await;
    cat.press("Listen in our call").await;
    cat.sees("can't play my sounds").await;
    evening.until_bot_is_in(Some(&attic)).await;
    cat.press("Stop listening").await;
    evening.until_bot_is_in(None).await;
    evening.finish().await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs the speech model and espeak-ng"]
async fn a_call_that_the_bot_may_not_join_is_given_up() {
    let (evening, lounge) = Evening::with_call().await;
    evening.world().set_bot_permissions(lounge.id, permission::ORDINARY & !permission::CONNECT);
    let doctor = evening.bot.command(&["doctor"]).output().await.unwrap();
    assert!(String::from_utf8_lossy(&doctor.stdout).contains("lacks Connect or Speak in"));

    let [ann] = evening.guests(["Ann"]);
    ann.command(LOBBY).await;
    ann.press("Listen in our call").await.says_privately("Join a voice channel first");
    lounge.join(ann.id);
    ann.press("Listen in our call").await;
    ann.sees("I couldn't get into").await;
    evening.finish().await;
}

#[tokio::test]
async fn without_its_model_the_bot_says_so_and_leaves_the_call() {
    let mut evening = Evening::prepare(Options::default()).await;
    // A file is in the folder's place, so no download is even tried.
    evening.bot.env.insert("PARLOUR_MODELS", ".env".into());
    evening.bot.start().await;
    let (call, [ann]) = (evening.open_call("lounge").await, evening.guests(["Ann"]));
    call.join(ann.id);
    ann.command("/start style:voice").await;
    ann.press("Listen in our call").await;
    ann.sees("couldn't load my speech model").await;
    evening.until_bot_is_in(None).await;
    evening.finish().await;
}
