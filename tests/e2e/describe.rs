//! Describe, played by two teams.

use std::time::Duration;

use crate::harness::{Evening, Player, begin_teams, entry_in};
use crate::standin::{Effect, Fault, Options};

#[tokio::test]
async fn four_friends_play_from_start_to_a_win_within_discords_rate_limits() {
    let limits = Options { route_limits: true, global_limit: Some(50), ..Options::default() };
    let mut evening = Evening::prepare(limits).await;
    evening.bot.start().await;
    let [ann, bob, cat, dan] = evening.two_teams("seconds:5 length:10").await;

    ann.go().await;
    let won = ann.describe(&bob, 2).await;
    let in_hand = ann.entry().await;
    let recap = cat.sees("**Red** got **2 cards**").await;
    recap.assert_says(&format!("✅ {} · **Bob**", won[0]));
    recap.assert_says(&format!("⌛ {in_hand}")).assert_says("to 2 (♠ Control)");

    assert!(cat.entries().is_empty() && bob.entries().is_empty());

    recap.assert_says("all-play");
    ann.go().await;
    ann.describe(&bob, 1).await;
    cat.sees("**Bob** got it first").await.assert_says("bonus turn");
    bob.go().await;
    bob.describe(&ann, 3).await;
    let call = ann.is_called_to("Spin").await;
    ann.press_on(&call, "Spin").await;
    dan.sees("**Red** spins").await;
    cat.is_called_to("Go").await;

    // Blue never scores, and Red runs for FINISH.
    [&ann, &bob, &cat, &dan].into_iter().for_each(Player::catch_up);
    let mut call = dan.finds("Blue's call", |it| it.pinged == [cat.id]).await;
    while !call.text().contains("**final**") {
        let pairs = [(&ann, &bob, 5), (&bob, &ann, 5), (&cat, &dan, 0), (&dan, &cat, 0)];
        let (describer, guesser, most) =
            pairs.into_iter().find(|(it, ..)| call.pinged.contains(&it.id)).unwrap();
        if call.button("Spin").is_some() {
            describer.press_on(&call, "Spin").await;
        } else if call.text().contains("**all-play**") {
            describer.press_on(&call, "Go").await;
            describer.describe(guesser, 1).await;
        } else {
            describer.press_on(&call, "Go").await;
            describer.describe_until_time(guesser, most).await;
        }
        call = dan.next_call().await;
    }
    let (describer, guesser) = if call.pinged == [ann.id] { (&ann, &bob) } else { (&bob, &ann) };
    describer.press_on(&call, "Go").await;
    describer.describe(guesser, 1).await;
    let result = dan.sees("**Red** wins!").await;
    result.assert_says("Best describer").assert_says("Fastest answer");

    dan.catch_up();
    dan.press_on(&result, "Rematch").await;
    let opening = dan.sees("Game on!").await;
    opening.assert_says("**Blue**: **Cat** and **Dan**").assert_says("5 s turns · FINISH at 10");
    evening.finish().await;
}

#[tokio::test]
async fn a_recap_carries_the_board_as_a_picture_with_alt_text() {
    let evening = Evening::begin().await;
    let players = evening.two_teams("seconds:60").await;
    // A picture that a busy machine is slow to draw is left out, so it may take a few turns.
    for describer in [0, 2, 1, 3].into_iter().cycle().take(20).map(|seat| &players[seat]) {
        let call = describer.is_called_to("Go").await;
        if let Some((_, picture)) = call.files.first().filter(|_| call.text().contains("Foul!")) {
            assert!(picture.bytes.starts_with(b"\x89PNG"));
            assert!(picture.description.as_ref().unwrap().contains("Red: on START"));
            return evening.finish().await;
        }
        describer.press_on(&call, "Go").await;
        describer.entry().await;
        describer.command("/foul").await;
    }
    panic!("no recap had a picture");
}

#[tokio::test]
async fn a_recap_tells_a_pass_and_a_spoken_answer() {
    let evening = Evening::begin().await;
    let [ann, bob, ..] = evening.two_teams("seconds:5").await;
    ann.press("Go").await;
    let passed = ann.entry().await;
    ann.command("/pass").await;
    let spoken = ann.entry().await;
    ann.command("/pass").await.says_privately("No passes left");
    ann.press("Got it").await;

    let recap = bob.sees("**Red** got **1 card**").await;
    recap
        .assert_says(&format!("{passed} · passed"))
        .assert_says(&format!("{spoken} · **Bob**, answered aloud"));
    evening.finish().await;
}

#[tokio::test]
async fn guesses_or_taps_that_come_together_score_once() {
    let evening = Evening::begin().await;
    let red = evening.guests(["Ann", "Bob", "Cat", "Dan"]);
    begin_teams(&red, &evening.guests(["Eve", "Fay"]), "seconds:60").await;
    let [ann, bob, cat, dan] = red;
    ann.go().await;
    let first = ann.entry().await;
    assert_eq!(bob.entry().await, first);
    cat.say(&first);
    dan.say(&first);

    let (anns, bobs) = tokio::join!(ann.studies_card(), bob.studies_card());
    anns.assert_says("1 so far");
    tokio::join!(ann.press_on(&anns, "Got it"), bob.press_on(&bobs, "Got it"));
    ann.sees("2 so far").await;
    cat.command("/game pause").await;
    cat.press("Resume").await;
    cat.sees("2 so far").await;
    assert_eq!(ann.entries().len(), 3);
    evening.finish().await;
}

#[tokio::test]
async fn only_a_fresh_message_from_a_guesser_of_the_team_scores() {
    let evening = Evening::begin().await;
    let [ann, bob, cat, _] = evening.two_teams("seconds:60").await;
    let [spectator] = evening.guests(["Sam"]);
    ann.go().await;
    let entry = ann.entry().await;
    let mut ignored = vec![cat.say(&entry), spectator.say(&entry), bob.say("zzzz")];
    {
        let mut world = evening.world();
        world.reword(ignored[2], &entry);
        let parrot = world.add_other_bot(evening.server, "Parrot");
        ignored.push(world.say(parrot, evening.channel, &entry));
        ignored.push(world.say_by_webhook(bob.id, evening.channel, &entry));
    }
    bob.command("/board").await.says_privately("is describing");

    bob.guess(&entry.to_uppercase()).await;
    ann.sees("1 so far").await;
    for message in ignored {
        assert_eq!(evening.world().message(message).unwrap().reactions, [""; 0]);
    }
    evening.finish().await;
}

#[tokio::test]
async fn a_guess_stamped_in_time_scores_though_it_arrives_after_time_is_called() {
    let evening = Evening::begin().await;
    let [ann, bob, ..] = evening.two_teams("seconds:5").await;
    ann.go().await;
    let dealt = ann.dealt().await;
    ann.sees("Time!").await;
    let in_time = dealt.id.unix_ms() + 4000;
    evening.world().say_stamped(bob.id, evening.channel, &entry_in(&dealt).unwrap(), in_time);

    bob.sees("**Red** got **1 card**").await;
    assert_eq!(ann.entries().len(), 1);
    evening.finish().await;
}

#[tokio::test]
async fn a_guess_that_beats_a_slow_entry_adds_no_time() {
    let evening = Evening::begin().await;
    let [ann, bob, ..] = evening.two_teams("seconds:60").await;
    let slow = Effect::Delay(Duration::from_millis(1500));
    evening.world().inject(Fault::new(slow, |request| request.content().starts_with("# ")));
    ann.go().await;
    let dealt = ann.dealt().await;
    bob.sees("type your guesses").await;
    let early = dealt.id.unix_ms() - 1200;
    evening.world().say_stamped(bob.id, evening.channel, &entry_in(&dealt).unwrap(), early);

    ann.dealt().await.assert_says("60 s left").assert_says("1 so far");
    evening.finish().await;
}

#[tokio::test]
async fn guesses_score_whichever_way_the_hosts_clock_is_wrong() {
    let play = async |clock_skew_ms| {
        let mut evening = Evening::prepare(Options { clock_skew_ms, ..Options::default() }).await;
        evening.bot.start().await;
        let [ann, bob, ..] = evening.two_teams("seconds:5").await;
        ann.go().await;
        ann.describe(&bob, 2).await;
        bob.sees("**Red** got **2 cards**").await;
        evening.finish().await;
    };
    tokio::join!(play(-90_000), play(90_000));
}

#[tokio::test]
async fn a_tied_all_play_draws_again_and_a_rival_who_wins_it_plays_next() {
    let evening = Evening::begin().await;
    let [ann, bob, cat, dan] = evening.two_teams("seconds:5").await;
    ann.go().await;
    ann.describe_until_time(&bob, 2).await;
    ann.go().await;
    let tied = ann.entry().await;
    bob.say(&tied);
    dan.say(&tied);
    cat.sees(&format!("A tie on **{tied}**")).await;

    ann.describe(&dan, 1).await;
    cat.is_called_to("Go").await.assert_says("**Dan** got it first");
    evening.finish().await;
}

#[tokio::test]
async fn a_channel_and_its_thread_play_side_by_side() {
    let evening = Evening::begin().await;
    let thread = evening.world().add_thread(evening.channel, "side-table");
    let here = evening.two_teams("seconds:5").await;
    let there = evening.guests(["Eve", "Fay", "Gus", "Hal"]).map(|it| it.at(thread));
    begin_teams(&there[..2], &there[2..], "seconds:5").await;

    let turn = async |[describer, guesser, ..]: &[Player; 4], elsewhere, count, recap| {
        describer.go().await;
        describer.describe(guesser, count).await;
        guesser.at(elsewhere).say(&describer.entry().await);
        guesser.sees(recap).await;
    };
    tokio::join!(
        turn(&here, thread, 1, "**Red** got **1 card**"),
        turn(&there, evening.channel, 2, "**Red** got **2 cards**"),
    );
    evening.finish().await;
}

#[tokio::test]
async fn hostile_names_stay_text() {
    let evening = Evening::begin().await;
    let [victim] = evening.guests(["Vic"]);
    let names = ["@everyone **x**", &victim.mention(), "# [a](https://b.c) ||z||", "<@&1> `_\\"];
    let players = evening.guests(names);
    begin_teams(&players[..2], &players[2..], "seconds:5").await;
    players[0].go().await;
    players[0].describe(&players[1], 1).await;
    victim.sees("**Red** got **1 card**").await;

    victim.sees("Game on!").await.assert_says(r"**\# \[a\](https://b.c) \|\|z\|\|**");
    for message in victim.screen() {
        assert!(!message.pinged.contains(&victim.id));
        let raw = names.iter().find(|name| message.text().contains(*name));
        assert_eq!(raw, None, "in {:?}", message.text());
    }
    evening.finish().await;
}
