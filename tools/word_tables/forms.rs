//! Links between the forms of one word: its inflections and its regional spellings.

use std::collections::{BTreeMap, BTreeSet};

use crate::Links;
use crate::referee::inflection::{WordEnding, regular_stems};
use crate::referee::record::{Link, Standing};
use crate::scowl::Scowl;
use crate::wordnet::{Class, WordNet};

/// Words that only look inflected.
const UNINFLECTED: &str = "bunting ceiling darling dice earring evening herring inning morning \
    mars means naked news outing pudding rugged sacred shilling species stocking wicked";
/// Irregular forms that WordNet does not list.
const IRREGULARS: [(&str, &str); 12] = [
    ("afterlives", "afterlife"),
    ("algae", "alga"),
    ("bacteria", "bacterium"),
    ("clubfeet", "clubfoot"),
    ("handkerchieves", "handkerchief"),
    ("laypeople", "layperson"),
    ("meatloaves", "meatloaf"),
    ("people", "person"),
    ("protozoa", "protozoon"),
    ("schoolchildren", "schoolchild"),
    ("spokespeople", "spokesperson"),
    ("women", "woman"),
];
/// Verb forms that have left their verbs behind, though WordNet's counts do not show it.
const HOMOGRAPHS: [&str; 4] = ["born", "lay", "pent", "wound"];
/// British spellings and their American counterparts.
const RESPELLINGS: [(&str, &str); 25] = [
    ("yre", "ire"),
    ("ey", "ay"),
    ("sc", "sk"),
    ("our", "or"),
    ("is", "iz"),
    ("ys", "yz"),
    ("re", "er"),
    ("ll", "l"),
    ("ae", "e"),
    ("oe", "e"),
    ("ogue", "og"),
    ("ence", "ense"),
    ("ough", "ow"),
    ("ough", "o"),
    ("augh", "af"),
    ("ou", "o"),
    ("ou", "u"),
    ("que", "ck"),
    ("mme", "m"),
    ("tte", "t"),
    ("llery", "lry"),
    ("aero", "air"),
    ("ium", "um"),
    ("ph", "f"),
    ("ker", "cur"),
];
/// A noun met this often is likelier in a clue than the verb form that it resembles.
const WELL_USED: u32 = 8;

pub fn links(scowl: &Scowl, wordnet: &WordNet) -> Links {
    let mut links = Links::new();
    for (word, _) in scowl.words().filter(|(word, _)| !only_looks_inflected(word)) {
        links.insert(word.to_owned(), regular(word, scowl, wordnet));
    }
    let listed = wordnet.irregulars.iter().map(|(class, form, lemma)| (*class, &**form, &**lemma));
    for (class, form, lemma) in listed.chain(IRREGULARS.map(|(f, l)| (Class::Noun, f, l))) {
        // WordNet has "skid" for "ski'd".
        let is_elision = form.strip_suffix('d') == Some(lemma) && wordnet.is(form, Class::Noun);
        if let Some(links) = links.get_mut(form)
            && form != lemma
            && !is_elision
            && scowl.has_word(lemma)
            && !links.iter().any(|(_, known)| known == lemma)
        {
            links.insert((irregular(class, form, lemma, wordnet), lemma.to_owned()));
        }
    }
    let spellings = spellings(scowl, wordnet);
    for (word, links) in &mut links {
        let own = (Link::Lemma, word.clone());
        for (link, lemma) in links.clone().into_iter().chain([own]) {
            let others = spellings.get(lemma.as_str()).into_iter().flatten();
            links.extend(others.filter(|&other| other != word).map(|&other| (link, other.into())));
        }
    }
    links
}

pub fn only_looks_inflected(word: &str) -> bool {
    UNINFLECTED.split(' ').any(|listed| listed == word)
}

fn regular(word: &str, scowl: &Scowl, wordnet: &WordNet) -> BTreeSet<(Link, String)> {
    let is_lemma = wordnet.senses(word).next().is_some();
    let is_noun = wordnet.is(word, Class::Noun);
    let stems = regular_stems(word);
    let is_verb_form = stems.iter().any(|(_, stem)| wordnet.is(stem, Class::Verb));
    let link = |ending, stem: &str| {
        let is_verb = wordnet.is(stem, Class::Verb);
        let is_new_verb = !is_lemma && !is_verb_form && scowl.has_word(stem);
        let keeps_its_e = stem.ends_with("nge") && scowl.has_word(&format!("{stem}ing"));
        let is_listed = scowl.standing(stem) > Standing::Unknown;
        let is_inflected = match ending {
            WordEnding::S if !is_lemma => {
                is_listed && (scowl.has_word(stem) || !scowl.has_word(word))
            }
            WordEnding::S => scowl.has_word(word) && (is_verb || wordnet.is(stem, Class::Noun)),
            WordEnding::Ed if is_noun && word.ends_with("eed") => false,
            // Gloved and wooded are made from nouns.
            WordEnding::Ed if !is_verb && !is_verb_form && wordnet.is(word, Class::Adjective) => {
                let mut definitions = wordnet.senses(word).flat_map(|sense| &sense.definition);
                wordnet.is(stem, Class::Noun)
                    && definitions.any(|said| said.strip_suffix('s').unwrap_or(said) == stem)
            }
            WordEnding::Ed => is_verb || is_new_verb,
            WordEnding::Ing if word.ends_with("nging") && keeps_its_e => false,
            WordEnding::Ing => is_verb || is_new_verb,
            WordEnding::Degree => {
                wordnet.is(stem, Class::Adjective) && scowl.has_word(word) && !is_noun
            }
        };
        // Manning and Downing are people and streets first.
        let is_name = scowl.standing(word) == Standing::Name && ending != WordEnding::S;
        let link = if is_name { Link::SecondLemma } else { Link::Lemma };
        (is_inflected && is_listed).then_some(link)
    };
    stems.iter().filter_map(|(ending, stem)| Some((link(*ending, stem)?, stem.clone()))).collect()
}

fn irregular(class: Class, form: &str, lemma: &str, wordnet: &WordNet) -> Link {
    let has_own_meaning = wordnet.is(form, Class::Noun) || wordnet.is(form, Class::Verb);
    if HOMOGRAPHS.contains(&form) {
        return Link::Homograph;
    }
    if class == Class::Noun || form.ends_with("ing") || !has_own_meaning {
        return Link::Lemma;
    }
    let is_akin =
        wordnet.common_senses(form).filter(|sense| sense.class == Class::Noun).any(|sense| {
            sense
                .definition
                .iter()
                .flat_map(|word| regular_stems(word))
                .any(|(_, stem)| stem == lemma)
        });
    let uses = wordnet.uses(form, Class::Noun) + wordnet.uses(form, Class::Adjective);
    if uses >= WELL_USED && !is_akin { Link::Homograph } else { Link::SecondLemma }
}

/// Regional spellings that share a meaning and differ by a known rule or by one letter.
fn spellings<'a>(scowl: &Scowl, wordnet: &'a WordNet) -> BTreeMap<&'a str, BTreeSet<&'a str>> {
    let mut spellings = BTreeMap::<_, BTreeSet<_>>::new();
    for sense in wordnet.all_senses() {
        let names = || sense.names.iter().map(|name| &*name.text).filter(|w| scowl.has_word(w));
        for (a, b) in names().flat_map(|a| names().map(move |b| (a, b))) {
            // Neither Chile nor chilly is a way to spell "chilli".
            let is_name = |word| wordnet.senses(word).count() > wordnet.common_senses(word).count();
            let is_alike = strsim::osa_distance(a, b) == 1
                && !is_name(a)
                && !is_name(b)
                && wordnet.is(a, Class::Adjective) == wordnet.is(b, Class::Adjective);
            if (scowl.is_regional(a) || scowl.is_regional(b)) && (is_alike || is_respelling(a, b)) {
                spellings.entry(a).or_default().insert(b);
                spellings.entry(b).or_default().insert(a);
            }
        }
    }
    spellings
}

fn is_respelling(british: &str, american: &str) -> bool {
    RESPELLINGS.iter().any(|(from, to)| {
        british
            .match_indices(from)
            .any(|(at, _)| [&british[..at], to, &british[at + from.len()..]].concat() == american)
    })
}
