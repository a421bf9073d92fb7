//! The referee and the standard deck, held against each other.

use std::collections::{BTreeSet, HashMap};

use super::super::answer::answers;
use super::super::fold::words;
use super::super::lexicon::{Phrase, standing};
use super::super::record::{LONGEST_PHRASE, Link, Standing};
use super::super::spelling::sound;
use super::super::vocabulary::is_grammar;
use super::*;
use crate::deck::Deck;

fn names(entry: &Entry) -> impl Iterator<Item = &String> {
    std::iter::once(&entry.text).chain(&entry.also)
}

#[test]
fn the_word_tables_know_the_whole_deck() {
    let mut missing = Vec::new();
    for entry in Deck::standard().entries() {
        for answer in answers(&entry) {
            let words: Vec<_> = words(answer.text).into_iter().map(|word| word.text).collect();
            let name = words.strip_prefix(&["the".to_owned()]).unwrap_or(&words);
            let is_phrase = (2..=LONGEST_PHRASE).contains(&name.len());
            if words.iter().any(|word| standing(word) <= Standing::Rare)
                || is_phrase && !Phrase::find(&name.join(" ")).is_some_and(Phrase::is_in_deck)
            {
                missing.push(answer.text.to_owned());
            }
        }
    }
    assert!(missing.is_empty(), "run `cargo run --example word_tables` to add {missing:?}");
}

/// What an entry must share with a guess of real words for there to be any chance of a match.
fn keys(entry: &Entry) -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    for answer in answers(entry) {
        for term in answer.terms.iter().filter(|term| !is_grammar(term.bare())) {
            keys.extend(term.forms(&[Link::Lemma, Link::SecondLemma, Link::Homograph]).map(sound));
            keys.extend(term.number.map(|number| number.value.to_string()));
        }
        keys.extend(answer.spellings.iter().map(|spelling| sound(spelling)));
    }
    keys
}

#[test]
fn no_standard_entry_is_accepted_for_another() {
    let entries: Vec<_> = Deck::standard().entries().collect();
    let mut sharing = HashMap::<_, Vec<_>>::new();
    for (at, entry) in entries.iter().enumerate() {
        keys(entry).into_iter().for_each(|key| sharing.entry(key).or_default().push(at));
    }
    let pairs = sharing
        .values()
        .flat_map(|group| group.iter().flat_map(|a| group.iter().map(move |b| (*a, *b))));
    let mut confused = Vec::new();
    for (a, b) in pairs.filter(|(a, b)| a != b).collect::<BTreeSet<_>>() {
        let accepted = names(&entries[b])
            .filter(|name| judge_guess(&entries[a], name) == GuessVerdict::Correct);
        confused.extend(accepted.map(|name| format!("{name} for {}", entries[a].text)));
    }
    assert!(confused.is_empty(), "accepted:\n{}", confused.join("\n"));
}

#[test]
fn every_standard_answer_scores_in_chat_and_fouls_in_a_clue() {
    for entry in Deck::standard().entries() {
        for name in names(&entry) {
            let guess = format!("is it {}?", name.to_lowercase());
            assert_eq!(judge_guess(&entry, &guess), GuessVerdict::Correct, "{guess}");
            let verdict = judge_clue(&entry, &format!("hint: {name}, obviously"), None);
            assert!(matches!(verdict, ClueVerdict::Foul(_)), "{name}: {verdict:?}");
        }
    }
}
