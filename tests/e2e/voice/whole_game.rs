//! From the lobby to the winner, by synthesised speech on a bad line.

use std::time::Duration;

use super::*;
use crate::harness::seat_teams;
use crate::standin::voice::Line;

const CLUE: &str = "okay so you would see one of these if you went out for the day";

/// A lost packet can take a word with it. A person would then say the word again, as `repeat` does.
async fn next_entry(describer: &Player, repeat: impl AsyncFn()) -> String {
    if let Ok(entry) = tokio::time::timeout(Duration::from_secs(3), describer.entry()).await {
        return entry;
    }
    repeat().await;
    describer.entry().await
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs the speech model and espeak-ng"]
async fn a_whole_game_is_played_by_talking() {
    let (evening, call) = Evening::with_call().await;
    let players = evening.guests(["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"]);
    let [ann, bob, cat, dan, eve, fay] = &players;
    [ann, bob, cat, eve, fay].iter().for_each(|player| call.join(player.id));
    call.set_line(Line { lost: 0.05, reordered: 0.05 });

    let options = "style:voice deck:easy seconds:42 length:10 describers:1";
    seat_teams(&players[..4], &players[4..], options).await;
    ann.press("Listen in our call").await;
    ann.sees("I'm listening in").await;
    for player in [ann, bob, eve] {
        player.press("Listen to me").await.says_privately("I may listen to you");
    }
    dan.command("/listen listening:on").await.says_privately("I may listen to you");
    ann.sees("I hear only **Ann**, **Bob**, **Dan** and **Eve**").await;
    evening.until_bot_is_in(Some(&call)).await;
    ann.press("Begin").await;
    ann.go().await;
    hears(&call, START).await;

    // Cat has not agreed and Eve is a rival, so being first does neither any good.
    let first = ann.entry().await;
    tokio::join!(cat.says_aloud(&call, &first), eve.says_aloud(&call, &first));
    let question = format!("is it a {first}?");
    tokio::join!(ann.says_aloud(&call, CLUE), bob.says_aloud(&call, &question));
    let second = next_entry(ann, async || bob.says_aloud(&call, &first).await).await;
    hears(&call, RIGHT_ANSWER).await;

    // Each coming and going changes the keys.
    call.join(dan.id);
    evening.until_bot_is_in(Some(&call)).await;
    let run = format!("tiger, monkey, {second}, rabbit");
    tokio::join!(dan.says_aloud(&call, &run), bob.says_aloud(&call, "maybe a potato"));
    let third = next_entry(ann, async || dan.says_aloud(&call, &second).await).await;
    call.leave(fay.id);
    evening.until_bot_is_in(Some(&call)).await;

    // The rest is about who is heard first, which a lost word would change.
    call.set_line(Line { lost: 0.0, reordered: 0.05 });
    ann.says_aloud(&call, &format!("I have never seen a {third} before")).await;
    ann.sees("I thought I heard you say").await;
    bob.says_aloud(&call, &third).await;

    // Ann's microphone picks up Bob's answer, and she taps as well.
    let fourth = ann.studies_card().await;
    let answer = crate::harness::entry_in(&fourth).unwrap();
    tokio::join!(bob.says_aloud(&call, &answer), ann.says_aloud(&call, &answer));
    ann.press_on(&fourth, "Got it").await;
    ann.reads_card().await;

    // Typing still works, and takes Red to FINISH.
    ann.describe(cat, 6).await;
    hears(&call, TEN_SECONDS).await;
    hears(&call, TIME).await;
    let recap = bob.sees("got **10 cards**").await;
    for (entry, by) in [(&first, "Bob"), (&second, "Dan"), (&third, "Bob"), (&answer, "Bob")] {
        recap.assert_says(&format!("✅ {entry} · **{by}**"));
    }
    recap.assert_says(&format!("I thought I heard **{third}**"));
    assert!(!recap.content.contains(&format!("I thought I heard **{answer}**")));

    // In the final Dan begins first, though Eve's one word is over and recognised before his ends.
    ann.go().await;
    let last = crate::harness::entry_in(&ann.studies_card().await).unwrap();
    // Speech leaves no trace in the journal, where the audit of secrets looks for an answer.
    evening.world().note("Dan and Eve answer aloud");
    let slow = format!("I think that it must be a {last}");
    let (slow, quick) = (Speech::of(&slow), Speech::of(&last));
    tokio::join!(call.say(dan.id, &slow), async {
        tokio::time::sleep(Duration::from_millis(1100)).await;
        call.say(eve.id, &quick).await
    });
    bob.sees("**Dan** got it first").await;
    bob.finds("the end", |it| it.button("Rematch").is_some()).await;
    evening.until_bot_is_in(None).await;

    let everything =
        format!("{}{}", evening.world().transcript(), evening.bot.log()).to_lowercase();
    let saved = ["parlour.db", "parlour.db-wal"].map(|name| std::fs::read(evening.bot.path(name)));
    let saved = String::from_utf8_lossy(&saved.map(Result::unwrap).concat()).to_lowercase();
    for word in ["potato", "monkey", "went out"] {
        assert!(!everything.contains(word) && !saved.contains(word), "{word} was kept or shown");
    }
    evening.finish().await;
}
