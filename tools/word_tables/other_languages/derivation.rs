//! Links from derived and compound words to the words they are made of.

use std::collections::BTreeSet;

use super::grammar::Grammar;
use super::word_list::{EVERYDAY, FAMILIAR, Listing, WordList};
use crate::Links;
use crate::referee::record::Link;
use crate::referee::vocabulary::Role;

/// How much likelier a first half is to be a whole word than a shortened one.
const WHOLE_HEAD_ODDS: f64 = 8.0;
/// What may stand between the halves of a German compound.
const JOINTS: [&str; 7] = ["", "s", "n", "en", "e", "er", "es"];

pub fn links(grammar: &Grammar, list: &WordList, forms: &Links) -> Links {
    let words = Words { grammar, list, forms };
    let mut direct = Links::new();
    for (word, listing) in
        list.words.iter().filter(|(_, listing)| listing.frequency() > 0.0 || listing.is_sure)
    {
        if !listing.is_name && !words.is_small(word) {
            let mut links: BTreeSet<_> = words.roots(word).chain(words.halves(word)).collect();
            links.retain(|(_, root)| root != word && !grammar.is_unrelated(word, root));
            direct.insert(word.clone(), links);
        }
    }
    let inherited = |word: &String| {
        let lemmas = words.lemmas(word).chain([word.as_str()]);
        let links = lemmas.filter_map(|lemma| direct.get(lemma)).flatten();
        // The stemmer makes a word suspect too, so only a familiar one is worth a doubtful link.
        let is_worthwhile = |link: Link| link != Link::Distant || list.frequency(word) >= FAMILIAR;
        links.filter(|(link, root)| root != word && is_worthwhile(*link)).cloned().collect()
    };
    list.words.keys().map(|word| (word.clone(), inherited(word))).collect()
}

struct Words<'a> {
    grammar: &'a Grammar,
    list: &'a WordList,
    forms: &'a Links,
}

impl<'a> Words<'a> {
    fn lemmas(&self, word: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        let links = self.forms.get(word).into_iter().flatten();
        links.filter(|(link, _)| *link == Link::Lemma).map(|(_, lemma)| lemma.as_str())
    }

    fn is_form(&self, word: &str, wanted: Link) -> bool {
        self.forms.get(word).into_iter().flatten().any(|(link, _)| *link == wanted)
    }

    fn is_small(&self, word: &str) -> bool {
        let roles = self.grammar.vocabulary.roles_of(word);
        roles.has(Role::Filler) || roles.has(Role::SometimesGrammar)
    }

    /// The word, if others can be made from it: it is familiar or long, and no mere form of a verb.
    fn base(&self, word: &str) -> Option<&'a Listing> {
        self.list.common(word).filter(|listing| {
            (listing.frequency() >= FAMILIAR || self.grammar.capitalises_nouns && word.len() >= 6)
                && (listing.is_sure || self.grammar.capitalises_nouns)
                && !self.is_form(word, Link::SecondLemma)
                && !self.is_small(word)
        })
    }

    /// The words that `word` may be made from with a suffix. Only a long stem, or a short one in
    /// the grammar's families, is sure.
    fn roots(&self, word: &'a str) -> impl Iterator<Item = (Link, String)> {
        let derivations =
            self.grammar.derivations.iter().flat_map(move |&(suffixes, endings, sure)| {
                let stems = suffixes.split(' ').filter_map(move |suffix| word.strip_suffix(suffix));
                stems.flat_map(move |stem| {
                    endings.split(' ').map(move |ending| (stem, ending, sure))
                })
            });
        let is_form = self.is_form(word, Link::Lemma) || self.is_form(word, Link::SecondLemma);
        let derivations = derivations.filter(move |_| !is_form);
        let by_suffix = derivations.filter_map(move |(stem, ending, sure)| {
            let root = format!("{stem}{}", ending.trim_matches('-'));
            let plain = root.replace('ä', "a").replace('ö', "o").replace('ü', "u");
            let root = [root, plain].into_iter().find(|root| {
                // German's other roots are verbs, since most of its short words are bare stems.
                let is_root = |base: &Listing| {
                    !self.grammar.capitalises_nouns
                        || base.is_mostly_capitalised() != ending.ends_with('n')
                };
                self.base(root).is_some_and(is_root) && !self.is_form(root, Link::Lemma)
            })?;
            let length = stem.chars().count();
            (length >= 3).then_some((if length >= sure { Link::Root } else { Link::Distant }, root))
        });
        by_suffix.chain(self.grammar.roots_of(word).map(|root| (Link::Root, root.to_owned())))
    }

    /// The halves of a German compound, by the cut whose halves are the most frequent.
    fn halves(&self, word: &'a str) -> impl Iterator<Item = (Link, String)> {
        let half = |text: String| {
            let is_long = text.chars().count() >= 4 && !self.grammar.is_affix(&text);
            let listing =
                self.base(&text).filter(|_| is_long || self.grammar.is_short_half(&text))?;
            Some((text, listing))
        };
        let is_noun = self.grammar.capitalises_nouns
            && self
                .list
                .common(word)
                .is_some_and(|listing| listing.in_lower_case <= listing.capitalised);
        let cuts = (2..word.len())
            .filter(|_| is_noun)
            .filter_map(|at| word.split_at_checked(at))
            .filter(|(head, _)| !self.is_small(head));
        let cuts = cuts.filter_map(|(head, tail)| {
            let tail = half(tail.to_owned())
                .filter(|(_, tail)| tail.is_mostly_capitalised() || tail.is_action)?;
            let nouns =
                JOINTS.iter().filter_map(|joint| head.strip_suffix(joint)).map(str::to_owned);
            let nouns = nouns
                .filter_map(half)
                .filter(|(text, noun)| text == head || noun.is_mostly_capitalised());
            // The "Schul" of "Schulbus" lacks an "e", and the "Wasch" of "Waschbär" is a verb's stem.
            let shortened =
                ["e", "en"].into_iter().filter_map(|ending| half(format!("{head}{ending}")));
            let shortened = shortened.filter(|_| head.len() >= 3 && !self.grammar.is_affix(head));
            let whole = nouns.map(|head| (head.1.frequency() * WHOLE_HEAD_ODDS, head));
            let heads = whole.chain(shortened.map(|head| (head.1.frequency(), head)));
            let (_, head) = heads.max_by(|a, b| a.0.total_cmp(&b.0))?;
            (head.1.frequency().max(tail.1.frequency()) >= EVERYDAY).then_some([head, tail])
        });
        let weight = |halves: &[(String, &Listing); 2]| {
            halves.iter().map(|(_, half)| half.frequency()).product::<f64>()
        };
        let best = cuts.max_by(|a, b| weight(a).total_cmp(&weight(b)));
        best.into_iter().flatten().flat_map(|(half, _)| {
            let lemmas: Vec<_> = self.lemmas(&half).map(str::to_owned).collect();
            lemmas.into_iter().chain([half]).map(|half| (Link::Part, half))
        })
    }
}
