//! The referee and the built-in decks, held against each other.

use std::collections::{BTreeSet, HashMap};

use super::super::lexicon::{KnownPhrase, Lexicon};
use super::super::names::answers;
use super::super::record::{LONGEST_PHRASE, Link, Standing};
use super::super::spelling::sound;
use super::super::vocabulary::Role;
use super::*;
use crate::deck::{BuiltIn, Deck};

fn names(entry: &Entry) -> impl Iterator<Item = &String> {
    std::iter::once(&entry.text).chain(&entry.also)
}

fn built_in_entries() -> Vec<Entry> {
    let others = Language::ALL.into_iter().filter(|language| !language.is_english());
    let decks = BuiltIn::all().iter().chain(others.map(BuiltIn::standard));
    decks.flat_map(|built_in| built_in.deck().entries().collect::<Vec<_>>()).collect()
}

#[test]
fn the_word_tables_know_every_built_in_name() {
    let mut missing = Vec::new();
    for entry in built_in_entries() {
        let lexicon = Lexicon::of(entry.language);
        for name in names(&entry).filter_map(|name| name.split(" (").next()) {
            let words = lexicon.vocabulary.words(name);
            let has_article = matches!(&words[..], [first, _, ..] if lexicon.vocabulary.roles(first).has(Role::Article));
            let phrase: Vec<_> =
                words.into_iter().skip(has_article.into()).map(|word| word.text).collect();
            let is_phrase = (2..=LONGEST_PHRASE).contains(&phrase.len());
            if phrase.iter().any(|word| lexicon.standing(word) <= Standing::Rare)
                || is_phrase
                    && !lexicon.phrase(&phrase.join(" ")).is_some_and(KnownPhrase::is_in_deck)
            {
                missing.push(name.to_owned());
            }
        }
    }
    assert!(missing.is_empty(), "run `cargo run --example word_tables` to add {missing:?}");
}

/// What an entry must share with a guess of real words for there to be any chance of a match.
fn keys(entry: &Entry) -> BTreeSet<String> {
    let sound = |word: &str| sound(word, Lexicon::of(entry.language).vocabulary);
    let mut keys = BTreeSet::new();
    for answer in answers(entry) {
        for term in answer.terms.iter().filter(|term| !term.is(Role::Grammar)) {
            keys.extend(term.forms(&[Link::Lemma, Link::SecondLemma, Link::Homograph]).map(sound));
            keys.extend(term.number.map(|number| number.value.to_string()));
        }
        keys.extend(answer.spellings.iter().map(|spelling| sound(spelling)));
    }
    keys
}

/// Accepted answers are set aside, since "Canaries" is rightly one, though a canary is a card too.
#[test]
fn no_standard_entry_is_accepted_for_another() {
    let entries: Vec<_> =
        Deck::standard().entries().map(|entry| Entry { accept: Vec::new(), ..entry }).collect();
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
fn every_built_in_answer_scores_in_chat() {
    for entry in built_in_entries() {
        for name in names(&entry).chain(&entry.accept) {
            let guess = format!("ok, {}?", name.to_lowercase());
            assert_eq!(judge_guess(&entry, &guess), GuessVerdict::Correct, "{guess}");
        }
    }
}

#[test]
fn every_built_in_name_is_a_foul_in_a_clue() {
    for entry in built_in_entries() {
        for name in names(&entry) {
            let verdict = judge_clue(&entry, &format!("hint: {name}, obviously"), None);
            assert!(matches!(verdict, ClueVerdict::Foul(_)), "{name}: {verdict:?}");
        }
    }
}

#[test]
fn every_built_in_clue_is_fair() {
    let mut unfair = Vec::new();
    for entry in built_in_entries() {
        for clue in &entry.clues {
            let verdict = judge_clue(&entry, clue, None);
            if verdict != ClueVerdict::Fair {
                unfair.push(format!("{} > {clue}: {verdict:?}", entry.text));
            }
        }
    }
    assert!(unfair.is_empty(), "\n{}", unfair.join("\n"));
}
