//! Which spellings are words or names, and how often each is used.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;

use super::grammar::{Grammar, Source};
use crate::deck::Row;
use crate::read;
use crate::referee::fold::fold;
use crate::referee::record::Standing;
use crate::referee::spelling::sound;

/// Uses in a million words.
pub type Frequency = f64;

pub const EVERYDAY: Frequency = 3.0;
/// Most players know a word that is as frequent as this.
pub const FAMILIAR: Frequency = 1.0;
/// Below this, the web's words are mostly typos and scraps. It is also the frequency given to a
/// word that was listed but not counted.
const LEAST: Frequency = 0.2;
/// The count that pyspellchecker gives to the words that it did not meet in subtitles but took from
/// other lists, whose licences are not stated. Those words are left out.
const UNCOUNTED: f64 = 50.0;
/// A spelling is a typo if another that sounds the same is this many times as frequent.
const TYPO_RATIO: f64 = 30.0;
/// The same for a spelling that only lacks the marks of another: "lowe".
const UNMARKED_RATIO: f64 = 5.0;

#[derive(Default)]
pub struct Listing {
    pub in_lower_case: Frequency,
    pub capitalised: Frequency,
    /// Whether a source that has no typos vouches for it.
    pub is_sure: bool,
    /// Whether a dictionary has it as a headword, so that it is more than a form of another word.
    pub is_headword: bool,
    /// Whether a card has it as something to do.
    pub is_action: bool,
    pub is_name: bool,
    /// The sure ways to write it, with their accents.
    pub spellings: BTreeSet<String>,
}

impl Listing {
    pub fn frequency(&self) -> Frequency {
        self.in_lower_case + self.capitalised
    }

    /// In German, whether it is a noun or a name.
    pub fn is_mostly_capitalised(&self) -> bool {
        self.capitalised > 2.0 * self.in_lower_case
    }

    pub fn standing(&self) -> Standing {
        match self.frequency() {
            _ if self.is_name => Standing::Name,
            EVERYDAY.. => Standing::Everyday,
            _ => Standing::Known,
        }
    }
}

#[derive(Default)]
pub struct WordList {
    pub words: BTreeMap<String, Listing>,
}

impl WordList {
    pub fn read(grammar: &Grammar, folder: &Path) -> Result<Self> {
        let mut list = Self::default();
        for &source in grammar.sources {
            let text = read(&folder.join(format!("{}.{}", grammar.code, source.file_ending())))?;
            for (spelling, frequency) in frequencies(source, &text)? {
                list.add(grammar, source, &spelling, frequency);
            }
        }
        for word in list.words.values_mut().filter(|_| !grammar.capitalises_nouns) {
            word.is_name = !word.is_sure && word.capitalised > 5.0 * word.in_lower_case;
        }
        Ok(list)
    }

    fn add(&mut self, grammar: &Grammar, source: Source, spelling: &str, frequency: Frequency) {
        let is_word = spelling.chars().all(|c| c.is_alphabetic() && c <= 'œ')
            && !spelling.chars().skip(1).any(char::is_uppercase);
        let Some(word) = grammar.vocabulary.words(spelling).pop().filter(|_| is_word) else {
            return;
        };
        let is_sure = matches!(source, Source::Subtitles | Source::Dictionary);
        let accented = word.accented().unwrap_or_else(|| word.text.clone());
        let listing = self.words.entry(word.text).or_default();
        match spelling.starts_with(char::is_uppercase) {
            true => listing.capitalised += frequency,
            false => listing.in_lower_case += frequency,
        }
        listing.is_sure |= is_sure;
        listing.is_headword |= source == Source::Dictionary;
        listing.spellings.extend(is_sure.then_some(accented));
    }

    /// Lists the words of a card as sure.
    pub fn admit_card(&mut self, row: &Row) {
        for name in &row.names {
            for (at, word) in name.iter().enumerate() {
                let listing = self.words.entry(word.clone()).or_default();
                listing.is_sure = true;
                listing.is_action |= row.is_action && (at <= 1 || at + 1 == name.len());
                listing.is_name &= !listing.is_action;
            }
        }
    }

    pub fn frequency(&self, word: &str) -> Frequency {
        self.words.get(word).map_or(0.0, Listing::frequency)
    }

    /// The word, unless it is unlisted or only a name.
    pub fn common(&self, word: &str) -> Option<&Listing> {
        self.words.get(word).filter(|listing| !listing.is_name)
    }

    /// Unlists the web's misspellings, which must score as typos: "bamos", "Fahrad". A true but
    /// obscure word that only lacks the marks of another, as "pina" does, ranks as a name.
    pub fn drop_typos(&mut self, grammar: &Grammar) {
        let by_ear = |word: &str| sound(word, grammar.vocabulary);
        let (soundalikes, lookalikes) = (self.commonest_by(by_ear), self.commonest_by(fold));
        self.words.retain(|text, word| {
            let frequency = word.frequency();
            let ratio = |most: Option<&Frequency>| most.map_or(0.0, |most| most / frequency);
            let is_unmarked = text.is_ascii()
                && ratio(lookalikes.get(text)) > UNMARKED_RATIO
                && !grammar.is_unrelated(text, "");
            word.is_name |= is_unmarked;
            let is_by_ear =
                frequency < EVERYDAY && ratio(soundalikes.get(&by_ear(text))) > TYPO_RATIO;
            word.is_sure || !is_unmarked && !is_by_ear
        });
    }

    /// The frequency of the commonest word that has each key.
    fn commonest_by(&self, key: impl Fn(&str) -> String) -> BTreeMap<String, Frequency> {
        let mut commonest = BTreeMap::<_, Frequency>::new();
        for (text, word) in self.words.iter().filter(|(_, word)| !word.is_name) {
            let held = commonest.entry(key(text)).or_default();
            *held = word.frequency().max(*held);
        }
        commonest
    }
}

fn frequencies(source: Source, text: &str) -> Result<Vec<(String, Frequency)>> {
    let counts = || serde_json::from_str::<BTreeMap<String, f64>>(text);
    Ok(match source {
        Source::Dictionary | Source::WebList => {
            text.lines().map(|word| (word.to_owned(), LEAST)).collect()
        }
        Source::WebCounts => {
            let counts =
                counts()?.into_iter().map(|(word, logarithm)| (word, logarithm.exp() * 1e6));
            // Long words take most of the room, and are seldom one edit from another.
            let least = |word: &str| if word.len() > 12 { 2.0 * LEAST } else { LEAST };
            counts.filter(|(word, frequency)| *frequency >= least(word)).collect()
        }
        Source::Subtitles => {
            let mut counts = counts()?;
            counts.retain(|_, count| *count > UNCOUNTED);
            let millions = counts.values().sum::<f64>() / 1e6;
            counts.into_iter().map(|(word, count)| (word, count / millions)).collect()
        }
    })
}
