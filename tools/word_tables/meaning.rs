//! How closely WordNet ties the meaning of a word to a part of its spelling.

use std::collections::BTreeSet;

use crate::Links;
use crate::referee::record::{Link, Standing};
use crate::scowl::Scowl;
use crate::wordnet::{Class, Sense, WordNet};

/// A word in more definitions than this says nothing about kinship.
const MOST_DEFINITIONS: usize = 400;

/// Uses in WordNet's sample of English that make a word common.
const MOST_USES: u32 = 15;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tie {
    None,
    /// Their definitions and synonyms have telling words in common.
    Loose,
    /// One is in a definition of the other.
    Firm,
    /// The part is in the definition of one of the word's main senses.
    Plain,
}

pub struct Sources<'a> {
    pub scowl: &'a Scowl,
    pub wordnet: &'a WordNet,
    forms: &'a Links,
    bland: BTreeSet<&'a str>,
}

impl<'a> Sources<'a> {
    pub fn new(scowl: &'a Scowl, wordnet: &'a WordNet, forms: &'a Links) -> Self {
        let mut words: Vec<_> = wordnet.all_senses().flat_map(|sense| &sense.definition).collect();
        words.sort_unstable();
        let runs = words.chunk_by(|a, b| a == b).filter(|run| run.len() > MOST_DEFINITIONS);
        Self { scowl, wordnet, forms, bland: runs.map(|run| run[0].as_str()).collect() }
    }

    /// The word itself, and what it is a form of.
    pub fn lemmas<'w>(&'w self, word: &'w str) -> impl Iterator<Item = &'w str> {
        let links = self.forms.get(word).into_iter().flatten();
        links.filter(|(link, _)| *link == Link::Lemma).map(|(_, lemma)| &**lemma).chain([word])
    }

    pub fn is_inflected(&self, word: &str) -> bool {
        self.lemmas(word).any(|lemma| lemma.len() < word.len())
    }

    /// Whether other words can be made from this one.
    pub fn is_stem(&self, word: &str) -> bool {
        word.len() >= 3
            && self.scowl.standing(word) >= Standing::Known
            && self.lemmas(word).any(|lemma| self.wordnet.senses(lemma).next().is_some())
    }

    /// The lemmas in the names, parents' names and definitions of these senses.
    fn wording<'w>(&'w self, senses: impl Iterator<Item = &'w Sense>) -> BTreeSet<&'w str> {
        let mut wording = BTreeSet::new();
        for sense in senses {
            let kinds = self.wordnet.lineage(sense, 1).into_iter().flat_map(|sense| &sense.names);
            let words = kinds.flat_map(|name| name.text.split(' '));
            let words = words.chain(sense.definition.iter().map(String::as_str));
            wording.extend(words.flat_map(|word| self.lemmas(word)));
        }
        wording
    }
}

pub struct Meaning<'a> {
    pub word: &'a str,
    sources: &'a Sources<'a>,
    wording: BTreeSet<&'a str>,
    main_wording: BTreeSet<&'a str>,
    pub is_name: bool,
}

impl<'a> Meaning<'a> {
    pub fn of(word: &'a str, sources: &'a Sources<'a>) -> Self {
        let Sources { scowl, wordnet, .. } = sources;
        let is_name = wordnet.common_senses(word).next().is_none()
            && scowl.standing(word) < Standing::Known
            && !scowl.has_word(word);
        let mut wording = match is_name {
            true => sources.wording(wordnet.senses(word)),
            false => sources.wording(wordnet.common_senses(word)),
        };
        wording.remove(word);
        let main_wording = sources.wording(wordnet.main_senses(word));
        Self { word, sources, wording, main_wording, is_name }
    }

    /// Too new for WordNet, as "smartphone" is.
    pub fn is_undefined(&self) -> bool {
        self.wording.is_empty() && !self.is_name
    }

    pub fn tie(&self, part: &str) -> Tie {
        let Sources { wordnet, bland, .. } = self.sources;
        let lemmas = || self.sources.lemmas(part);
        if lemmas().any(|lemma| self.wording.contains(lemma)) {
            let is_main = lemmas().any(|lemma| self.main_wording.contains(lemma));
            return if is_main { Tie::Plain } else { Tie::Firm };
        }
        // A word as common as "surface" meets any other in some definition.
        if wordnet.uses(self.word, Class::Noun) >= MOST_USES {
            return Tie::None;
        }
        let senses = || lemmas().flat_map(|lemma| wordnet.common_senses(lemma));
        let theirs = self.sources.wording(senses());
        if theirs.contains(self.word) {
            return Tie::Firm;
        }
        let is_telling = |word: &str| self.wording.contains(word) && !bland.contains(word);
        let mut synonyms = senses().filter(|s| s.class == Class::Noun).flat_map(|s| &s.names);
        let is_akin = synonyms.any(|name| is_telling(&name.text))
            || theirs.iter().filter(|word| is_telling(word)).count() >= 2;
        if is_akin && !self.is_name { Tie::Loose } else { Tie::None }
    }
}
