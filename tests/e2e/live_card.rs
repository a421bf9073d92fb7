//! The card is all that a describer needs to look at.

use crate::harness::{Evening, begin_with, entry_in};
use crate::standin::{Activity, File, Options};

#[tokio::test]
async fn the_card_counts_down_and_shows_a_burst_of_guesses_in_two_edits() {
    let mut evening = Evening::prepare(Options { route_limits: true, ..Options::default() }).await;
    evening.bot.start().await;
    let [ann, bob, ..] = evening.two_teams("seconds:60").await;
    ann.go().await;
    let card = ann.dealt().await;
    card.assert_says("`/cards here`");
    let (_, countdown) = card.content.split_once("<t:").unwrap();
    let ends: i64 = countdown.strip_suffix(":R>").unwrap().parse().unwrap();
    assert!((55..=61).contains(&(ends - card.id.unix_ms() / 1000)));

    for number in 1..=12 {
        bob.say(&format!("qqq{number}"));
    }
    assert_eq!(ann.sees_on_card("**Bob**: qqq12").await.id, card.id);
    let is_edit = |what: &Activity| matches!(what, Activity::Edited(it) if it.id == card.id);
    let edits = evening.world().journal().iter().filter(|it| is_edit(&it.what)).count();
    assert!(edits <= 2, "{edits} edits");

    let entry = entry_in(&card).unwrap();
    bob.guess(&entry).await;
    let next = ann.studies_card().await;
    next.assert_says("**Bob** got");
    ann.in_dm().say("pass");
    ann.dealt().await.assert_says("was passed");
    evening.finish().await;
}

#[tokio::test]
async fn a_near_miss_is_accepted_then_kept_by_the_server_then_removed_by_a_manager() {
    let mut evening = Evening::begin().await;
    let players = evening.guests(["Ann", "Bob"]);
    let deck = File::new("one.txt", "Chesterfield sofa\n");
    players[0].command_with("/deck import name:one file:one.txt", &[deck]).await;
    let begin_turn = async || {
        players.iter().for_each(|player| player.catch_up());
        begin_with(&players, "mode:together seconds:5 deck:one").await;
        let call = players[0].next_call().await;
        let first = usize::from(!call.pinged.contains(&players[0].id));
        players[first].press_on(&call, "Go").await;
        players[first].dealt().await;
        (&players[first], &players[1 - first])
    };

    let (describer, guesser) = begin_turn().await;
    let guess = guesser.say("sofa");
    let card = describer.sees_on_card("sofa 🤏").await;
    describer.press_on(&card, "Got it").await;
    guesser.sees_reaction(guess, "✅").await;
    guesser.sees(&format!("**{}** (“sofa”)", guesser.name)).await;
    guesser.press("Always accept “sofa” for Chesterfield sofa").await;
    describer.sees("From now on").await;
    players[0].command("/game end").await;
    evening.bot.kill_and_restart().await;

    begin_turn().await.1.guess("sofa").await;
    let [ann, _] = &players;
    ann.command("/game end").await;
    ann.command("/deck answers").await.says_privately("Manage Server");
    evening.world().make_manager(ann.id);
    ann.command("/deck answers").await.says_privately("“sofa” for **Chesterfield sofa**");
    ann.pick("“sofa” for Chesterfield sofa").await.says_privately("no longer counts");
    let (_, guesser) = begin_turn().await;
    guesser.sees_reaction(guesser.say("sofa"), "🤏").await;
    evening.finish().await;
}
