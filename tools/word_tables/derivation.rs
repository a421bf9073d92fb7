//! Links from derived and compound words to the words they are made of.
//!
//! Spelling proposes a split and meaning must confirm it, since a carpet is no car and no pet.

use std::collections::BTreeSet;

use crate::forms::only_looks_inflected;
use crate::meaning::{Meaning, Sources};
use crate::referee::inflection::is_vowel;
use crate::referee::record::{Link, Standing};
use crate::wordnet::Class;
use crate::{Links, affixes, compounds, shared_start};

const OF_VERBS: [&str; 16] = [
    "ee", "er", "or", "ar", "ist", "ant", "ent", "ion", "ing", "al", "age", "ce", "ure", "ry",
    "ble", "ive",
];

pub fn links(sources: &Sources) -> Links {
    let Sources { scowl, wordnet, .. } = sources;
    let (mut direct, mut cuts) = (Links::new(), Vec::new());
    for (word, _) in scowl.words().filter(|(word, _)| word.is_ascii()) {
        let is_defined = wordnet.senses(word).next().is_some();
        if !is_defined && sources.is_inflected(word) {
            continue;
        }
        let meaning = Meaning::of(word, sources);
        let links = direct.entry(word.to_owned()).or_default();
        for (head, tail) in (1..word.len()).map(|at| word.split_at(at)) {
            links.extend(affixes::suffixed(head, tail, &meaning, sources));
            let prefixed = affixes::prefixed(head, tail, &meaning, sources);
            links.extend(prefixed.map(|link| (link, tail.to_owned())));
        }
        cuts.extend(compounds::best_cut(word, &meaning, sources));
    }
    for (word, link, root) in compounds::links(&cuts).into_iter().chain(listed(sources)) {
        direct.entry(word.to_owned()).or_default().insert((link, root.to_owned()));
    }
    for (word, half) in compounds::listed() {
        direct.entry(word).or_default().insert((Link::Part, half.to_owned()));
    }
    for (_, links) in direct.iter_mut().filter(|(word, _)| only_looks_inflected(word)) {
        links.retain(|(link, _)| *link == Link::Part);
    }
    scowl.words().map(|(word, _)| (word.to_owned(), inherited(word, &direct, sources))).collect()
}

/// WordNet's own derivations, which reach what no suffix does: "explosion" from "explode".
fn listed<'a>(sources: &Sources<'a>) -> impl Iterator<Item = (&'a str, Link, &'a str)> {
    let Sources { scowl, wordnet, .. } = *sources;
    wordnet.derivations().filter_map(move |[a, b]| {
        let ((root_sense, root), (sense, word)) =
            if a.1.text.len() <= b.1.text.len() { (a, b) } else { (b, a) };
        // "French" is from France, but "solar" does not give away the sun.
        let alike = if root.is_proper && word.is_proper { 2 } else { 3 };
        let consonants = |word: &str| word.replace(is_vowel, "");
        let shifts_vowel = shared_start(&root.text, &word.text) > 0
            && consonants(&word.text).starts_with(&consonants(&root.text))
            && consonants(&root.text).len() >= 2;
        let is_alike = shared_start(&root.text, &word.text) >= alike;
        let is_derived = (is_alike || shifts_vowel)
            && root.text != word.text
            && scowl.standing(&root.text) > Standing::Rare;
        // Only the lesser sense of "secretary" has to do with secrets.
        let is_main = wordnet.main_senses(&word.text).any(|main| std::ptr::eq(main, sense));
        // A verb is plain to see in a doer or a deed, but a short one not in "jelly".
        let is_plain = is_main
            && is_alike
            && (root_sense.class != Class::Verb
                || root.text.len() >= 5
                || OF_VERBS.iter().any(|suffix| word.text.ends_with(suffix)));
        let link = match (
            is_plain,
            is_main || word.text.starts_with(&root.text) && root.text.len() >= 5,
        ) {
            (true, _) => Link::Root,
            (false, true) => Link::BuriedRoot,
            (false, false) => Link::Distant,
        };
        is_derived.then_some((&*word.text, link, &*root.text))
    })
}

/// The links of a word's lemmas, and theirs in turn: goalkeepers, goalkeeper, keeper, keep.
fn inherited(word: &str, direct: &Links, sources: &Sources) -> BTreeSet<(Link, String)> {
    let of = |word| sources.lemmas(word).filter_map(|lemma| direct.get(lemma)).flatten();
    let mut links = BTreeSet::new();
    for (link, root) in of(word) {
        // Short roots are the likeliest to be accidents, so no chain of suffixes ends in one.
        let further = of(root).filter(|(next, further)| {
            *link.max(next) <= Link::Part
                && further.len() >= if *link == Link::Part { 4 } else { 5 }
        });
        let further = further.map(|(_, further)| {
            (if *link == Link::Part { Link::TellingRoot } else { Link::Distant }, further)
        });
        for (link, root) in further.chain([(*link, root)]) {
            links.extend(sources.lemmas(root).map(|root| (link, root.to_owned())));
        }
    }
    let firmer = links.clone();
    links.retain(|(link, root)| {
        sources.lemmas(word).all(|lemma| lemma != root)
            && !firmer.iter().any(|(other, same)| same == root && other < link)
    });
    links
}
