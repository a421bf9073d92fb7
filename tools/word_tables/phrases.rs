//! Names of several words, so that a sea lion is not taken for a lion.

use std::collections::BTreeMap;

use crate::referee::record::{IN_DECK, LONGEST_PHRASE, Standing};
use crate::scowl::Scowl;
use crate::wordnet::{Class, WordNet};

/// Enough steps to climb from a breed to its animal.
const DEPTH: usize = 6;

pub fn table(scowl: &Scowl, wordnet: &WordNet, deck: &[Vec<String>]) -> BTreeMap<String, u64> {
    let mut phrases = BTreeMap::new();
    for sense in wordnet.all_senses().filter(|sense| sense.class == Class::Noun) {
        let lineage = wordnet.lineage(sense, DEPTH);
        let kinds: Vec<_> = lineage.iter().flat_map(|sense| &sense.names).collect();
        for name in &sense.names {
            let words: Vec<_> = name.text.split(' ').collect();
            let is_familiar = words.iter().all(|word| scowl.standing(word) > Standing::Rare);
            if is_familiar && (2..=LONGEST_PHRASE).contains(&words.len()) {
                let bits = kinds.iter().map(|kind| bits_of(&kind.text, &words));
                *phrases.entry(name.text.clone()).or_default() |= bits.fold(0, |a, b| a | b);
            }
        }
    }
    for words in deck.iter().filter(|words| (2..=LONGEST_PHRASE).contains(&words.len())) {
        let name = words.join(" ");
        let name = name.strip_prefix("the ").filter(|rest| rest.contains(' ')).unwrap_or(&name);
        *phrases.entry(name.to_owned()).or_default() |= IN_DECK;
    }
    phrases
}

/// A bit for each of `words` that `kind` covers, if it is among them and is not all of them.
fn bits_of(kind: &str, words: &[&str]) -> u64 {
    let kind: Vec<_> = kind.split(' ').collect();
    let at = words.windows(kind.len()).position(|window| window == kind && window != words);
    at.map_or(0, |at| ((1 << kind.len()) - 1) << at)
}
