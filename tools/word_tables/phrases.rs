//! Names of several words, so that a sea lion is not taken for a lion.

use std::collections::{BTreeMap, BTreeSet};

use crate::deck::Row;
use crate::referee::record::{IN_DECK, LONGEST_PHRASE, SHORT_FORM, Standing};
use crate::scowl::Scowl;
use crate::wordnet::{Class, WordNet};

/// Enough steps to climb from a breed to its animal.
const DEPTH: usize = 6;
/// Later names are obscure: a black cat is a cat, though it is also a name for a marten.
const USUAL_NAMES: usize = 2;

pub fn table(scowl: &Scowl, wordnet: &WordNet, deck: &[Row]) -> BTreeMap<String, u64> {
    let mut phrases = BTreeMap::new();
    let mut in_use = BTreeSet::new();
    for sense in wordnet.all_senses().filter(|sense| sense.class == Class::Noun) {
        let lineage = wordnet.lineage(sense, DEPTH);
        let kinds: Vec<_> = lineage.iter().flat_map(|sense| &sense.names).collect();
        for (rank, name) in sense.names.iter().enumerate() {
            let words: Vec<_> = name.text.split(' ').collect();
            let is_familiar = words.iter().all(|word| scowl.standing(word) > Standing::Rare);
            if is_familiar && (2..=LONGEST_PHRASE).contains(&words.len()) {
                let bits = kinds.iter().map(|kind| bits_of(&kind.text, &words));
                *phrases.entry(name.text.clone()).or_default() |= bits.fold(0, |a, b| a | b);
                in_use.extend((rank < USUAL_NAMES || name.is_proper).then_some(name.text.clone()));
            }
        }
    }
    for row in deck {
        let names = row.names.iter().map(Vec::as_slice);
        // "Chanel" is another card's answer, and so no typo for Channel.
        let is_listed = |name: &&[String]| match name {
            [word] => scowl.standing(word) == Standing::Name,
            _ => (2..=LONGEST_PHRASE).contains(&name.len()),
        };
        for name in names.clone().filter(is_listed) {
            let words: Vec<_> = name.iter().map(String::as_str).collect();
            // An oak tree is an oak, but Jack Sparrow is no sparrow.
            let is_defined = wordnet.senses(&name.join(" ")).next().is_some();
            let is_everyday = |name: &[String]| matches!(name, [word] if scowl.standing(word) == Standing::Everyday);
            let short_forms = names.clone().filter(|other| is_defined || !is_everyday(other));
            let bits = short_forms.fold(0, |bits, other| bits | bits_of(&other.join(" "), &words));
            *phrases.entry(name.join(" ")).or_default() |= IN_DECK | bits << SHORT_FORM;
            in_use.insert(name.join(" "));
        }
    }
    phrases.retain(|name, _| in_use.contains(name));
    phrases
}

/// The table for a language in which only the deck's own names are known.
pub fn of_deck(deck: &[Row]) -> BTreeMap<String, u64> {
    let mut phrases = BTreeMap::new();
    for row in deck {
        for name in row.names.iter().filter(|name| (2..=LONGEST_PHRASE).contains(&name.len())) {
            let words: Vec<_> = name.iter().map(String::as_str).collect();
            let bits =
                row.names.iter().fold(0, |bits, other| bits | bits_of(&other.join(" "), &words));
            *phrases.entry(name.join(" ")).or_default() |= IN_DECK | bits << SHORT_FORM;
        }
    }
    phrases
}

/// A bit for each of `words` that `kind` covers, if it is among them and is not all of them.
fn bits_of(kind: &str, words: &[&str]) -> u64 {
    let kind: Vec<_> = kind.split(' ').collect();
    let at = words.windows(kind.len()).position(|window| window == kind && window != words);
    at.map_or(0, |at| ((1 << kind.len()) - 1) << at)
}
