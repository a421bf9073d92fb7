//! How each language inflects and derives its words. All spellings here are folded.

mod french;
mod german;
mod portuguese;
mod spanish;

use crate::referee::vocabulary::Vocabulary;

pub static GRAMMARS: [&Grammar; 4] =
    [&spanish::SPANISH, &french::FRENCH, &german::GERMAN, &portuguese::PORTUGUESE];

/// A file that `fetch_sources.sh` writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// spaCy's log probabilities of words on the web.
    WebCounts,
    /// Tesseract's list of words on the web.
    WebList,
    /// pyspellchecker's counts of words in subtitles.
    Subtitles,
    /// A list of headwords.
    Dictionary,
}

impl Source {
    pub fn file_ending(self) -> &'static str {
        match self {
            Self::WebCounts => "web.json",
            Self::WebList => "web.txt",
            Self::Subtitles => "subtitles.json",
            Self::Dictionary => "dictionary.txt",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Plural,
    /// The feminine of a word for a person or an animal.
    Gendered,
    Diminutive,
    /// A word is taken for an adjective if the paradigm's first three forms are listed.
    Adjective,
    /// A word is taken for a verb if one of the paradigm's first two forms is listed.
    Verb,
}

/// The forms of the words that have one ending.
pub struct Paradigm {
    pub sort: Sort,
    pub ending: &'static str,
    /// What takes the ending's place, with spaces between. A `-` stands for the stem.
    pub forms: &'static str,
    /// What the stem's last vowel may change to.
    pub shifts: &'static [(&'static str, &'static str)],
    /// Whether every such word has these forms, listed or not.
    pub is_regular: bool,
}

impl Paradigm {
    const fn regular(sort: Sort, ending: &'static str, forms: &'static str) -> Self {
        Self { sort, ending, forms, shifts: &[], is_regular: true }
    }

    const fn possible(sort: Sort, ending: &'static str, forms: &'static str) -> Self {
        Self { sort, ending, forms, shifts: &[], is_regular: false }
    }

    const fn shifting(self, shifts: &'static [(&'static str, &'static str)]) -> Self {
        Self { shifts, ..self }
    }
}

/// The lists of words are model-written and model-labelled.
pub struct Grammar {
    pub code: &'static str,
    pub vocabulary: &'static Vocabulary,
    pub sources: &'static [Source],
    /// Such a language also writes its compounds as one word.
    pub capitalises_nouns: bool,
    pub paradigms: &'static [Paradigm],
    /// A plural may outnumber its singular, but one that does so this many times is another word.
    pub plural_ratio: f64,
    /// Each lemma and then its irregular forms, with commas between lemmas.
    pub irregulars: &'static str,
    /// The words that have a feminine. A leading `-` stands for any stem of three letters or more.
    gendered: &'static str,
    /// Suffixes; the endings that their roots may have, with `-` for none; and the letters that a
    /// stem must have for the likeness to be more than chance.
    pub derivations: &'static [(&'static str, &'static str, usize)],
    /// Each short root and then its plain derivatives, with commas between roots.
    families: &'static str,
    /// Words that only look made from another. `word/other` rules out one link, and `word` all.
    unrelated: &'static str,
    /// Words that are no half of a compound, being prefixes or suffixes.
    affixes: &'static str,
    /// The words of under four letters that can be half of a compound.
    short_halves: &'static str,
}

impl Grammar {
    pub fn has_two_genders(&self, word: &str) -> bool {
        self.gendered.split(' ').any(|listed| match listed.strip_prefix('-') {
            Some(ending) => word.strip_suffix(ending).is_some_and(|stem| stem.len() >= 3),
            None => listed == word,
        })
    }

    pub fn roots_of(&self, word: &str) -> impl Iterator<Item = &'static str> {
        let families = self.families.split(", ").filter_map(|family| family.split_once(' '));
        families.filter(move |(_, derived)| lists(derived, word)).map(|(root, _)| root)
    }

    pub fn is_unrelated(&self, word: &str, other: &str) -> bool {
        self.unrelated
            .split(' ')
            .any(|listed| listed == word || listed.split_once('/') == Some((word, other)))
    }

    pub fn is_affix(&self, word: &str) -> bool {
        lists(self.affixes, word)
    }

    pub fn is_short_half(&self, word: &str) -> bool {
        lists(self.short_halves, word)
    }
}

fn lists(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
