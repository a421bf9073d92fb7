//! The names by which an entry can be given, and where a message gives one.

use std::ops::Range;

use super::fold::{Word, words};
use super::number::Notation;
use super::record::Standing;
use super::spelling::{edits, skeleton, sound};
use super::term::{Term, run_together, terms};
use super::typo::{Likeness, Slip, likeness};
use super::vocabulary::is_optional;
use crate::deck::Entry;

/// The most terms that may be run together, or split apart, in one step of a match.
const LONGEST_JOIN: usize = 4;
/// Misspelt words in one answer.
const MOST_TYPOS: usize = 3;

/// An entry's text or one of its aliases.
pub struct Answer<'a> {
    pub text: &'a str,
    /// Never empty, and without the words that can be left out.
    pub terms: Vec<Term<'a>>,
    /// Every word run together, and the same without the optional ones.
    pub spellings: [String; 2],
}

/// The entry's own text first, then its aliases.
pub fn answers(entry: &Entry) -> Vec<Answer<'_>> {
    let names = std::iter::once(&entry.text).chain(&entry.also);
    let whole = |name| Answer::new(without_note(name)).or_else(|| Answer::new(name));
    names.map(String::as_str).filter_map(whole).collect()
}

/// A note closes an entry, as in "Mercury (planet)".
fn without_note(name: &str) -> &str {
    let name = name.trim();
    let closing =
        name.strip_suffix([')', ']', '）']).and_then(|rest| rest.rsplit_once(['(', '[', '（']));
    closing.map_or(name, |(name, _)| name.trim_end())
}

impl<'a> Answer<'a> {
    fn new(text: &'a str) -> Option<Self> {
        let mut terms = terms(text);
        let whole = run_together(&terms);
        // The last word is never optional: Vitamin A.
        let last = terms.pop()?;
        terms.retain(|term| !is_optional(term.text()));
        terms.push(last);
        let spellings = [whole, run_together(&terms)];
        Some(Self { text, terms, spellings })
    }

    /// The one word that this answer is, if it has no more.
    pub fn only_term(&self) -> Option<&Term<'a>> {
        self.terms.first().filter(|_| self.terms.len() == 1)
    }

    /// How many terms at the start of `typed` are this answer letter for letter, however spaced.
    pub fn spelt_by(&self, typed: &[Term<'_>]) -> Option<usize> {
        let [whole, _] = &self.spellings;
        let unopened = words_after_article(self, whole);
        self.spellings.iter().map(String::as_str).chain(unopened).find_map(|mut rest| {
            for (taken, term) in typed.iter().enumerate() {
                rest = rest.strip_prefix(term.text())?;
                if rest.is_empty() {
                    return (term.bare() == term.text()
                        || term.text().ends_with('s')
                        || self.ends_with(term))
                    .then_some(taken + 1);
                }
            }
            None
        })
    }

    fn ends_with(&self, typed: &Term<'_>) -> bool {
        self.terms.last().is_some_and(|last| last.bare() == typed.bare())
    }

    /// How many terms at the start of `typed` say this answer word for word, in any forms.
    pub fn said_by(&self, typed: &[Term<'_>]) -> Option<usize> {
        self.follow(typed, 0)
    }

    /// As `said_by`, forgiving typos and spacing.
    pub fn meant_by(&self, typed: &[Term<'_>]) -> Option<usize> {
        self.spelt_by(typed).or_else(|| self.follow(typed, MOST_TYPOS))
    }

    fn follow(&self, typed: &[Term<'_>], mut typos: usize) -> Option<usize> {
        let is_lenient = typos > 0;
        let (mut matched, mut taken) = (0, 0);
        while let Some(wanted @ [word, ..]) = self.terms.get(matched..) {
            let rest @ [next, ..] = typed.get(taken..)? else { return None };
            let step = if next.says(word) || next.counts_as(word, matched > 0) {
                (1, 1)
            } else if let Some(step) = is_lenient.then(|| respaced(wanted, rest)).flatten() {
                step
            } else if matched > 0 && is_optional(next.text()) {
                (0, 1)
            } else {
                typos = typos.checked_sub(1)?;
                self.mistyped(wanted, rest)?
            };
            (matched, taken) = (matched + step.0, taken + step.1);
        }
        Some(taken)
    }

    /// The terms of each side that make up one misspelling.
    fn mistyped(&self, wanted: &[Term<'_>], typed: &[Term<'_>]) -> Option<(usize, usize)> {
        let (word, next) = (wanted.first()?, typed.first()?);
        if let Some(pair @ [first, second]) = wanted.get(..2)
            && !next.is_real()
            && Slip::between(next.text(), &run_together(pair)).is_some_and(|slip| slip.edits <= 2)
        {
            // Judged by the half that differs, since "southkorea" is no typo for North Korea.
            let halves = [
                (next.text().strip_prefix(first.text()), second),
                (next.text().strip_suffix(second.text()), first),
            ];
            let is_typo = |(half, wanted): (Option<&str>, _)| {
                half.and_then(|half| as_term(half, |half| likeness(half, wanted)))
                    == Some(Likeness::Typo)
            };
            if halves.into_iter().any(is_typo) {
                return Some((2, 1));
            }
        }
        if likeness(next, word) == Likeness::Typo || self.is_namesake(next, word) {
            return Some((1, 1));
        }
        let pair = typed.get(..2).filter(|pair| !pair.iter().all(Term::is_real))?;
        let joined = run_together(pair);
        let is_typo = Slip::between(&joined, word.text()).is_some_and(|slip| slip.edits == 1)
            && as_term(&joined, |joined| likeness(joined, word)) == Some(Likeness::Typo);
        is_typo.then_some((1, 2))
    }

    /// Within a full name, another spelling of the same sound names nobody else: Jane Austin.
    fn is_namesake(&self, typed: &Term<'_>, wanted: &Term<'_>) -> bool {
        let is_capitalised = |term: &Term<'_>| term.word.typed.starts_with(char::is_uppercase);
        let is_name = |term: &Term<'_>| term.lexeme().standing < Standing::Everyday;
        if self.terms.len() < 2
            || typed.number.or(wanted.number).is_some()
            || !self.terms.iter().all(is_capitalised)
            || !is_name(wanted) && !is_name(typed)
            || Slip::between(typed.text(), wanted.text()).is_none_or(|slip| slip.edits > 2)
        {
            return false;
        }
        let [heard, meant] = [typed, wanted].map(|term| sound(term.text()).replace('v', "f"));
        heard == meant
            || heard.get(..3) == meant.get(..3)
                && meant.len() >= 5
                && skeleton(&heard) == skeleton(&meant)
                && edits(&heard, &meant) == 1
    }
}

/// Every stretch of `typed` in which `find` sees an answer.
pub fn spans<'a>(
    typed: &'a [Term<'a>],
    find: impl Fn(&[Term<'_>]) -> Option<usize> + 'a,
) -> impl Iterator<Item = Range<usize>> + 'a {
    (0..typed.len()).filter_map(move |at| Some(at..at + find(typed.get(at..)?)?))
}

fn words_after_article<'s>(answer: &Answer<'_>, whole: &'s str) -> Option<&'s str> {
    let first = answer.text.split(' ').next()?;
    let article =
        ["a", "an", "the"].into_iter().find(|article| first.eq_ignore_ascii_case(article));
    whole.strip_prefix(article?).filter(|rest| !rest.is_empty())
}

fn as_term<T>(text: &str, judge: impl FnOnce(&Term<'_>) -> T) -> Option<T> {
    words(text).pop().map(|word: Word<'_>| judge(&Term::from(word)))
}

/// The terms of each side that are the same letters or digits, spaced differently:
/// "tooth brushes" for Toothbrush, "nineteen eighty-four" for 1984.
fn respaced(wanted: &[Term<'_>], typed: &[Term<'_>]) -> Option<(usize, usize)> {
    let spelling = |term: &Term<'_>| match term.number {
        Some(number) if number.notation == Notation::Cardinal => number.value.to_string(),
        _ => term.text().to_owned(),
    };
    let (word, next) = (wanted.first()?, typed.first()?);
    let has_number = word.number.is_some() || next.number.is_some();
    if !has_number && word.text().bytes().next() != next.text().bytes().next() {
        return None;
    }
    let joins = |terms: &[Term<'_>], one: &Term<'_>, is_typed: bool| {
        let (mut joined, mut digits, one_spelt) = (String::new(), String::new(), spelling(one));
        terms.iter().take(LONGEST_JOIN).enumerate().find_map(|(at, term)| {
            let is_in_reach = at > 0 && joined.len() < one.text().len() + 2;
            let is_in_reach =
                is_in_reach && one.text().starts_with(joined.get(..joined.len().min(2))?);
            joined.push_str(term.text());
            digits.push_str(&spelling(term));
            let says =
                |joined: &Term<'_>| if is_typed { joined.says(one) } else { one.says(joined) };
            (at > 0 && digits == one_spelt || is_in_reach && as_term(&joined, says)?)
                .then_some(at + 1)
        })
    };
    let split = joins(typed, word, true).map(|taken| (1, taken));
    split.or_else(|| joins(wanted, next, false).map(|matched| (matched, 1)))
}
