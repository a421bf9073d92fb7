//! What the referee knows of each language, apart from its word list: one table a language.

mod english;
mod french;
mod german;
mod portuguese;
mod role;
mod spanish;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::OnceLock;

pub use english::ENGLISH;
pub use french::FRENCH;
pub use german::GERMAN;
pub use portuguese::PORTUGUESE;
pub use role::{Role, Roles};
use rust_stemmers::Algorithm;
pub use spanish::SPANISH;

use super::fold::{Orthography, Word, words};

pub struct Vocabulary {
    pub orthography: Orthography,
    pub small_words: SmallWords,
    /// What players say to one another whatever the entry: "keep going".
    pub table_talk: Sayings,
    /// Denials that deny nothing: "why not".
    pub questions: Sayings,
    /// What denies the word before it: "is not".
    pub retractions: Sayings,
    /// Whether only a question mark tells a denial from a guess, with the "no" on either side of
    /// the word: "no es un perro?", "perro no".
    pub asks_by_denying: bool,
    /// Everyday abbreviations, and what each can stand for.
    pub abbreviations: &'static [(&'static str, &'static [&'static str])],
    /// Each number that has a name of one word, with its cardinal and its ordinal, or "".
    pub numbers: &'static [(u32, &'static str, &'static str)],
    /// The letters' names, each with its letter.
    pub letter_names: &'static [(&'static str, &'static str)],
    /// Spellings of one sound, tried in order at each letter.
    pub sounds: &'static [(&'static str, &'static str)],
    /// The rows of letters on the usual keyboard.
    pub keyboard: [&'static str; 3],
    /// Whether the word list has even rare words. If not, what it lacks may still be a word, and
    /// only a likely slip counts as a typo.
    pub is_fully_listed: bool,
    /// What relates the words that are in no table. English does without, by its regular endings.
    pub stemmer: Option<Algorithm>,
    /// How a verb ends when it is an entry.
    pub action_endings: &'static [&'static str],
    /// Endings that make a plural, where the word list does not have them all.
    pub plurals: &'static [&'static str],
    /// Endings with which players coin words that no dictionary has: giraffey, penguinish.
    pub coinages: &'static [&'static str],
    /// Endings that make a pet name of an animal: horsey.
    pub pet_endings: &'static [&'static str],
}

impl Vocabulary {
    pub fn words<'a>(&self, text: &'a str) -> Vec<Word<'a>> {
        words(text, &self.orthography)
    }

    /// A word typed with an accent is only the small word that has it, so "maïs" is not "mais".
    pub fn roles(&self, word: &Word<'_>) -> Roles {
        match word.accented() {
            Some(accented) => self.roles_of(&accented),
            None if word.bare() == word.text => self.roles_of(&word.text),
            None => self.roles_of(&word.text).union(self.roles_of(word.bare())),
        }
    }

    pub fn roles_of(&self, spelling: &str) -> Roles {
        let SmallWords { lists, index } = &self.small_words;
        let index = index.get_or_init(|| {
            let mut index = HashMap::<_, Roles>::new();
            for (role, list) in *lists {
                for word in self.words(list) {
                    for spelling in word.accented().into_iter().chain([word.text]) {
                        index.entry(spelling).or_default().add(*role);
                    }
                }
            }
            index
        });
        index.get(spelling).copied().unwrap_or_default()
    }

    pub fn expansions(&self, word: &str) -> &'static [&'static str] {
        let listed = self.abbreviations.iter().find(|(short, _)| *short == word);
        listed.map_or(&[], |(_, expansions)| expansions)
    }

    /// Whether the two keys touch.
    pub fn are_near_keys(&self, a: char, b: char) -> bool {
        let place = |key| {
            let mut rows = self.keyboard.iter().enumerate();
            rows.find_map(|(row, keys)| Some((row, keys.chars().position(|other| other == key)?)))
        };
        let (Some(a), Some(b)) = (place(a), place(b)) else { return false };
        let ((upper_row, upper), (lower_row, lower)) = (a.min(b), a.max(b));
        match lower_row - upper_row {
            0 => lower - upper == 1,
            1 => upper == lower || upper == lower + 1,
            _ => false,
        }
    }

    pub fn letter_named(&self, word: &str) -> Option<&'static str> {
        self.letter_names.iter().find(|(name, _)| *name == word).map(|(_, letter)| *letter)
    }
}

/// The words that have each role, with spaces between them.
pub struct SmallWords {
    lists: &'static [(Role, &'static str)],
    index: OnceLock<HashMap<String, Roles>>,
}

impl SmallWords {
    const fn new(lists: &'static [(Role, &'static str)]) -> Self {
        Self { lists, index: OnceLock::new() }
    }
}

/// Stock phrases, with commas between them and `|` between the words that can fill one place.
/// They are written as they are folded: "dont give up, keep going|trying".
pub struct Sayings(&'static str);

impl Sayings {
    /// Each stretch of `words` that is one of the sayings and takes in the word at `at`.
    pub fn around<'a, W: AsRef<Word<'a>>>(
        &self,
        words: &[W],
        at: usize,
    ) -> impl Iterator<Item = Range<usize>> {
        let fills = |place: &str, word: &W| place.split('|').any(|text| text == word.as_ref().text);
        self.0.split(", ").filter_map(move |saying| {
            let places = saying.split(' ');
            let word = words.get(at)?;
            let start = at.checked_sub(places.clone().position(|place| fills(place, word))?)?;
            let span = start..start + places.clone().count();
            let said = words.get(span.clone())?;
            let is_one_breath = !said.iter().skip(1).any(|word| word.as_ref().follows_pause());
            (is_one_breath && places.zip(said).all(|(place, word)| fills(place, word)))
                .then_some(span)
        })
    }
}
