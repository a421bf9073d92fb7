use std::sync::Arc;

use super::*;
use crate::deck::{Origin, read};

const DECK: &str = "category,entry,clues
nature,Zebra,A barcode on legs
nature,Horse,Wears shoes to bed
nature,Snail,Never leaves home
nature,Volcano,
object,Kettle,Sings when it is ready
object,Gizmo,What Priya calls the office stapler
object,Stapler,";

fn decks() -> DrawSource {
    DrawSource::new(Arc::new(read(DECK.as_bytes()).unwrap().deck), Origin::Own)
}

fn known(category: Option<Category>, clue: &str) -> KnownFacts {
    KnownFacts { category, clues: vec![clue.to_owned()], tried: Vec::new() }
}

#[tokio::test]
#[ignore = "needs the guessing model"]
async fn entries_are_found_by_meaning_and_by_the_decks_own_clues() {
    let guesser = Guesser::new(ModelFolder::from_env());
    guesser.prepare(decks()).await.unwrap();
    for (clue, entry) in [
        ("slow and slimy, with a shell", "Snail"),
        ("a mountain that spits lava", "Volcano"),
        ("boils water for tea", "Kettle"),
        ("ask Priya", "Gizmo"),
        ("a horse with stripes", "Zebra"),
    ] {
        let guesses = guesser.guess(decks(), known(None, clue)).await.unwrap();
        assert_eq!((guesses.len(), &*guesses[0]), (5, entry), "{clue}");
    }
}

#[tokio::test]
#[ignore = "needs the guessing model"]
async fn guesses_keep_to_the_category_and_are_never_repeated() {
    let guesser = Guesser::new(ModelFolder::from_env());
    let mut known = known(Some(Category::Object), "slow and slimy, with a shell");
    while let Some(guess) = guesser.guess(decks(), known.clone()).await.unwrap().first() {
        known.tried.push(guess.to_lowercase());
    }
    known.tried.sort();
    assert_eq!(known.tried, ["gizmo", "kettle", "stapler"]);
}
