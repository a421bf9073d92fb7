//! Guesses that miss, but not by much.

use super::answer::Answer;
use super::record::Link;
use super::term::Term;
use super::typo::{Likeness, likeness};
use super::vocabulary::Role;

/// The links that a player would hear, from a word to what it is made of.
const MAKINGS: &[Link] =
    &[Link::Lemma, Link::Root, Link::Part, Link::TellingRoot, Link::BuriedRoot];
/// Garbled words weighed in one guess, since each is slow.
const MOST_GARBLED: usize = 3;

/// Whether a guess, given as its words that are not filler, is on the right track: at least half
/// of it belongs to the entry, or all of it to another answer.
pub fn is_close(guess: &[&Term<'_>], answers: &[Answer<'_>]) -> bool {
    let Some((own, others)) = answers.split_first() else { return false };
    if guess.is_empty() || guess.len() > own.terms.len() + 1 {
        return false;
    }
    let single_words = || own.terms.iter().chain(others.iter().filter_map(Answer::only_term));
    let meaningful = |wanted: &&Term<'_>| !wanted.is(Role::Grammar);
    let is_near = |at: usize, typed: &Term<'_>| {
        own.terms.iter().filter(meaningful).any(|wanted| is_relative(typed, wanted))
            || answers.iter().filter_map(Answer::only_term).any(|wanted| is_synonym(typed, wanted))
            || at < MOST_GARBLED
                && single_words().any(|wanted| likeness(typed, wanted) > Likeness::None)
    };
    let is_part_of = |answer: &Answer<'_>| {
        guess.iter().all(|typed| answer.terms.iter().any(|wanted| typed.says(wanted)))
    };
    let near = guess.iter().enumerate().filter(|(at, typed)| is_near(*at, typed)).count();
    2 * near >= guess.len() || others.iter().any(is_part_of)
}

/// Whether the two are one word, or one is made from the other, or both from one root.
fn is_relative(typed: &Term<'_>, wanted: &Term<'_>) -> bool {
    let meet = |links, own_links| {
        typed.forms(links).any(|form| wanted.forms(own_links).any(|own| own == form))
    };
    typed.says(wanted)
        || typed.counts_as(wanted, false)
        || meet(MAKINGS, &[Link::Lemma])
        || meet(&[Link::Lemma], MAKINGS)
        || meet(&[Link::Root], &[Link::Root])
}

fn is_synonym(typed: &Term<'_>, wanted: &Term<'_>) -> bool {
    let mut synonyms = wanted.lexeme().linked(&[Link::Synonym]);
    synonyms.any(|synonym| typed.lemmas().any(|lemma| lemma == synonym))
}
