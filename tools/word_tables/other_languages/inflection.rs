//! Links from the forms of nouns and verbs to their lemmas.

use super::grammar::{Grammar, Paradigm, Sort};
use super::word_list::{FAMILIAR, Listing, WordList};
use crate::Links;
use crate::referee::record::Link;

/// A form that is this many times as frequent as its verb is mostly another word: "nada".
const HOMOGRAPH_RATIO: f64 = 2.0;

/// Also lists the regular forms that no source has, so that none is taken for a typo.
pub fn links(grammar: &Grammar, list: &mut WordList) -> Links {
    let mut found = Vec::new();
    for (lemma, listing) in list.words.iter().filter(|(_, listing)| !listing.is_name) {
        for paradigm in grammar.paradigms {
            let Some(stem) = stem(grammar, paradigm, lemma, listing, list) else { continue };
            for (form, is_shifted) in forms(paradigm, stem).filter(|(form, _)| form != lemma) {
                let link = link(grammar, paradigm, (lemma, listing), &form, is_shifted, list);
                found.extend(
                    link.map(|link| (form, link, lemma.clone(), paradigm.sort, is_shifted)),
                );
            }
        }
    }
    let mut links = Links::new();
    // A form with another vowel is believed only of a word that nothing regular explains.
    found.sort_by_key(|&(.., is_shifted)| is_shifted);
    for (form, link, lemma, sort, is_shifted) in found {
        let known = links.entry(form.clone()).or_default();
        if sort != Sort::Verb || !is_shifted || known.is_empty() {
            known.insert((link, lemma));
            list.words.entry(form).or_default();
        }
    }
    for (lemma, forms) in grammar.irregulars.split(", ").filter_map(|word| word.split_once(' ')) {
        for form in forms.split(' ') {
            list.words.entry(form.to_owned()).or_default();
            links.entry(form.to_owned()).or_default().insert((Link::SecondLemma, lemma.to_owned()));
        }
    }
    links
}

/// What is left of `lemma` without its ending, if the paradigm applies to it.
fn stem<'a>(
    grammar: &Grammar,
    paradigm: &Paradigm,
    lemma: &'a str,
    listing: &Listing,
    list: &WordList,
) -> Option<&'a str> {
    let stem = lemma.strip_suffix(paradigm.ending).filter(|_| lemma.len() >= 2)?;
    let is_noun = grammar.capitalises_nouns && listing.is_mostly_capitalised();
    let applies = match paradigm.sort {
        // "Collar" only looks like a verb.
        Sort::Verb => {
            let is_proven = paradigm.forms.split(' ').take(2).any(|ending| {
                list.common(&format!("{stem}{ending}"))
                    .is_some_and(|form| !form.is_mostly_capitalised())
            });
            stem.len() >= 2 && (listing.is_action || is_proven && !is_noun)
        }
        Sort::Adjective => {
            let mut proofs =
                paradigm.forms.split(' ').take(3).map(|ending| format!("{stem}{ending}"));
            !is_noun && stem.len() >= 3 && proofs.all(|form| list.words.contains_key(&form))
        }
        Sort::Gendered => stem.len() >= 2 && grammar.has_two_genders(lemma),
        Sort::Plural | Sort::Diminutive => {
            is_noun || !grammar.capitalises_nouns && lemma.len() >= 3
        }
    };
    applies.then_some(stem)
}

/// Each form, and whether its stem has another vowel. A `-` in a form stands for the stem.
fn forms<'a>(paradigm: &'a Paradigm, stem: &'a str) -> impl Iterator<Item = (String, bool)> + 'a {
    let shifted = paradigm.shifts.iter().filter_map(move |(vowel, shifted)| {
        let (head, tail) = stem.rsplit_once(vowel)?;
        let is_last = !tail
            .trim_end_matches("el")
            .trim_end_matches("er")
            .trim_end_matches("en")
            .contains(['a', 'e', 'i', 'o', 'u']);
        is_last.then(|| (format!("{head}{shifted}{tail}"), true))
    });
    shifted.chain([(stem.to_owned(), false)]).flat_map(|(stem, is_shifted)| {
        paradigm.forms.split(' ').map(move |form| match form.contains('-') {
            true => (form.replace('-', &stem), is_shifted),
            false => (format!("{stem}{form}"), is_shifted),
        })
    })
}

/// How surely `form` is a form of the lemma, if at all.
fn link(
    grammar: &Grammar,
    paradigm: &Paradigm,
    (lemma, listing): (&str, &Listing),
    form: &str,
    is_shifted: bool,
    list: &WordList,
) -> Option<Link> {
    // "Lavarse" is an entry, and means what "lavar" does.
    if paradigm.sort == Sort::Verb && form.strip_suffix("se") == Some(lemma) {
        return Some(Link::Lemma);
    }
    let Some(word) = list.words.get(form) else {
        let is_regular = paradigm.is_regular
            && !is_shifted
            && (listing.is_sure || listing.frequency() >= FAMILIAR);
        let link = if paradigm.sort == Sort::Verb { Link::SecondLemma } else { Link::Lemma };
        return is_regular.then_some(link);
    };
    let ratio = word.frequency() / listing.frequency().max(f64::MIN_POSITIVE);
    let is_noun = grammar.capitalises_nouns && word.is_mostly_capitalised();
    let is_own_word = word.is_headword || word.is_name || grammar.is_unrelated(form, lemma);
    match paradigm.sort {
        Sort::Verb if is_shifted && (is_own_word || is_noun) || word.is_name => None,
        Sort::Verb if is_shifted || is_own_word || is_noun || ratio > HOMOGRAPH_RATIO => {
            Some(Link::Homograph)
        }
        Sort::Verb => Some(Link::SecondLemma),
        Sort::Adjective => (!is_noun && !is_own_word).then_some(Link::Lemma),
        _ if grammar.is_unrelated(form, lemma) || grammar.capitalises_nouns && !is_noun => None,
        Sort::Diminutive => (!is_own_word && ratio < 0.3).then_some(Link::SecondLemma),
        Sort::Gendered => Some(Link::Lemma),
        Sort::Plural if is_noun && has_own_genitive(form, list) => None,
        Sort::Plural if word.is_name || ratio > grammar.plural_ratio => Some(Link::Homograph),
        Sort::Plural => Some(Link::Lemma),
    }
}

/// "Eisen" and "Fischer" have genitives of their own, which no plural has.
fn has_own_genitive(form: &str, list: &WordList) -> bool {
    let noun = form.strip_suffix('n').filter(|noun| noun.ends_with("er")).unwrap_or(form);
    !noun.ends_with('e') && list.frequency(&format!("{noun}s")) > list.frequency(noun) / 100.0
}
