//! A computer in Describe.

use crate::harness::{Evening, Player, answer_to, entry_in};
use crate::standin::{File, Options};

async fn add_computer(player: &Player, options: &str) {
    player.command(&format!("/start mode:together {options}")).await;
    player.press("Add computer").await;
}

#[tokio::test]
async fn without_its_model_it_says_so_and_describes_from_the_decks_clues() {
    let evening = Evening::begin_without_models().await;
    let [ann] = evening.guests(["Ann"]);
    ann.import_quiz().await;
    add_computer(&ann, "deck:quiz seconds:10").await;
    ann.sees("`parlour models`").await.assert_says("It will only describe");
    ann.press("Begin").await;
    ann.go().await;

    ann.guess(&ann.solves_next().await).await;
    let passed = ann.solves_next().await;
    ann.press("Pass").await;
    assert_ne!(ann.solves_next().await, passed);
    ann.say("walrus");
    assert!(answer_to(&ann.sees("**Computer**: fair clue").await).is_some());
    ann.sees("**1 card**").await;
    assert_eq!(ann.entries(), [""; 0]);
    assert!(!ann.command("/leaderboard").await.says("**Ann**").text().contains("Computer"));
    evening.finish().await;
}

#[tokio::test]
async fn a_lobby_says_when_it_can_do_nothing() {
    let evening = Evening::begin_without_models().await;
    let [ann] = evening.guests(["Ann"]);
    ann.command_with("/deck import name:bare file:a.txt", &[File::new("a.txt", "Zorblat")]).await;
    add_computer(&ann, "deck:bare").await;
    ann.sees("Choose another deck, or remove it").await.assert_says("This deck has no clues");
    ann.press("Begin").await.says_privately("needs a deck with clues");
    ann.command("/game end").await;

    ann.command("/start mode:together language:es").await;
    ann.press("Añadir robot").await;
    ann.sees("🤖").await;
    ann.command("/go").await.says_privately("`language:en`");
    evening.finish().await;
}

#[tokio::test]
async fn it_takes_over_from_a_leaver() {
    let evening = Evening::begin_without_models().await;
    let players = evening.guests(["Ann", "Bob"]);
    let [ann, bob] = &players;
    ann.import_quiz().await;
    crate::harness::begin_with(&players, "mode:together deck:quiz").await;
    bob.command("/leave").await;
    ann.press("Let the computer take over").await;
    ann.sees("it will only describe").await;
    ann.command("/go").await;
    ann.guess(&ann.solves_next().await).await;
    evening.finish().await;
}

#[tokio::test]
#[ignore = "needs the guessing model in PARLOUR_MODELS"]
async fn it_guesses_from_typed_clues_and_never_the_same_twice() {
    let mut evening = Evening::prepare(Options::default()).await;
    evening.bot.env.insert("PARLOUR_MODELS", std::env::var("PARLOUR_MODELS").unwrap());
    evening.bot.start().await;
    let [ann] = evening.guests(["Ann"]);
    let cards = [
        ("Giraffe", "african animal with a very long neck"),
        ("Trumpet", "brass musical instrument"),
        ("Volcano", "mountain that erupts with lava"),
    ];
    let file = File::new("a.txt", cards.map(|(entry, _)| entry).join("\n"));
    ann.command_with("/deck import name:few file:a.txt", &[file]).await;
    add_computer(&ann, "deck:few").await;
    ann.sees("It will only guess").await;
    ann.press("Begin").await;
    ann.go().await;

    let mut entry = String::new();
    for _ in 0..2 {
        entry = entry_in(&ann.studies_card().await).unwrap();
        ann.in_dm().say(cards.iter().find(|(own, _)| *own == entry).unwrap().1);
        ann.sees(&format!("**Computer**: {entry} ✅")).await;
    }
    // Misled, it follows the clue and not the card.
    let in_hand = entry_in(&ann.studies_card().await).unwrap();
    let (other, clue) = cards.iter().find(|(own, _)| *own != entry && *own != in_hand).unwrap();
    ann.say(clue);
    assert!(!ann.sees(&format!("**Computer**: {other}")).await.content.contains('✅'));
    assert!(!ann.sees("**Computer**: ").await.content.contains(other));
    evening.finish().await;
}
