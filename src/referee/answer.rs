//! One name of an entry, and where a message gives it.

use std::ops::Range;

use super::lexicon::Lexicon;
use super::record::Standing;
use super::spelling::{edits, skeleton};
use super::term::{Term, run_together, terms};
use super::typo::{Likeness, Slip, likeness};
use super::vocabulary::Role;

/// The most terms that may be run together, or split apart, in one step of a match.
const LONGEST_JOIN: usize = 4;
/// The most letters in the first half of a compound.
const LONGEST_HALF: usize = 12;
/// Misspelt words in one answer.
const MOST_TYPOS: usize = 3;

/// False starts followed up in one message, which bounds the work that a long one can cause.
const MOST_OPENINGS: usize = 32;

/// An entry's text or one of its aliases.
#[derive(Clone)]
pub struct Answer<'a> {
    pub text: &'a str,
    /// Never empty, and without the words that can be left out.
    pub terms: Vec<Term<'a>>,
    /// Its words run together, with and without the optional ones.
    pub spellings: Vec<String>,
}

impl<'a> Answer<'a> {
    pub fn new(text: &'a str, lexicon: &'static Lexicon) -> Option<Self> {
        Self::of_terms(text, terms(text, lexicon))
    }

    /// Another way to say `text`.
    pub fn of_terms(text: &'a str, mut terms: Vec<Term<'a>>) -> Option<Self> {
        let mut spellings = vec![run_together(&terms)];
        // The last word is never optional: Vitamin A.
        let last = terms.pop()?;
        if terms.iter().any(|term| term.is(Role::Optional)) {
            let words = terms.iter().chain([&last]);
            spellings.push(
                words.clone().skip_while(|word| word.is(Role::Article)).map(Term::text).collect(),
            );
            spellings.push(
                words.map(|word| if word.text() == "and" { "n" } else { word.text() }).collect(),
            );
            terms.retain(|term| !term.is(Role::Optional));
            spellings.push(run_together(&terms) + last.text());
            spellings.retain(|spelling| !spelling.is_empty());
            spellings.sort_unstable();
            spellings.dedup();
        }
        terms.push(last);
        Some(Self { text, terms, spellings })
    }

    /// The one word that this answer is, if it has no more.
    pub fn only_term(&self) -> Option<&Term<'a>> {
        self.terms.first().filter(|_| self.terms.len() == 1)
    }

    /// How many terms at the start of `typed` are this answer letter for letter, however spaced.
    pub fn spelt_by(&self, typed: &[Term<'_>]) -> Option<usize> {
        self.spellings.iter().map(String::as_str).find_map(|mut rest| {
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

    /// The stretches of a message that say or spell this answer.
    pub fn mentions<'t>(&self, typed: &'t [Term<'t>]) -> impl Iterator<Item = Range<usize>> {
        let starts = typed.iter().enumerate().filter(|(_, term)| self.could_open_with(term));
        starts.take(MOST_OPENINGS).filter_map(|(at, _)| {
            let rest = typed.get(at..)?;
            Some(at..at + self.said_by(rest).or_else(|| self.spelt_by(rest))?)
        })
    }

    fn could_open_with(&self, typed: &Term<'_>) -> bool {
        let initial = typed.text().bytes().next();
        let is_alike = |word: &str| word.bytes().next() == initial;
        self.spellings
            .iter()
            .any(|spelling| is_alike(spelling) && spelling.starts_with(typed.text()))
            || self.terms.first().is_some_and(|first| {
                typed.counts_as(first, false)
                    || is_alike(first.text()) && !typed.is(Role::Optional) && typed.says(first)
            })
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
            let step = if next.says(word)
                || next.counts_as(word, matched > 0)
                || is_lenient && next.is_pet_name_of(word)
                || is_lenient && !word.is_real() && next.shares_stem(word)
                || is_lenient && [next, word].iter().all(|term| term.is(Role::NameParticle))
            {
                (1, 1)
            } else if let Some(step) = is_lenient.then(|| respaced(wanted, rest)).flatten() {
                step
            } else if matched > 0 && next.is(Role::Optional)
                || is_lenient && matched == 1 && self.has_middle_name(rest)
            {
                (0, 1)
            } else {
                typos = typos.checked_sub(1)?;
                self.mistyped(wanted, rest)?
            };
            (matched, taken) = (matched + step.0, taken + step.1);
        }
        Some(taken)
    }

    /// Whether this is a first name and a surname, and `typed` opens with what can come between.
    fn has_middle_name(&self, typed: &[Term<'_>]) -> bool {
        let ([first, surname], [middle, rest @ ..]) = (&self.terms[..], typed) else {
            return false;
        };
        let is_name = middle.is_letter() || middle.lexeme().standing <= Standing::Name;
        first.is_capitalised()
            && surname.is_capitalised()
            && is_name
            && !middle.says(surname)
            && !middle.follows_pause()
            && rest.iter().take(2).any(|next| next.says(surname))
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
                half.is_some_and(|half| likeness(&next.respelt(half), wanted) == Likeness::Typo)
            };
            if halves.into_iter().any(is_typo) {
                return Some((2, 1));
            }
        }
        if likeness(next, word) == Likeness::Typo
            || self.is_namesake(next, word)
            || self.is_homophone(next, word)
        {
            return Some((1, 1));
        }
        let pair = typed.get(..2)?;
        let joined = run_together(pair);
        if pair.iter().all(Term::is_real) {
            // "Hair drier".
            let is_alike = Slip::between(&joined, word.text()).is_some_and(|slip| slip.edits == 1);
            return (is_alike
                && joined.len() >= 7
                && next.respelt(&joined).sound() == word.sound())
            .then_some((1, 2));
        }
        let is_typo = Slip::between(&joined, word.text()).is_some_and(|slip| slip.edits == 1)
            && likeness(&next.respelt(&joined), word) == Likeness::Typo;
        is_typo.then_some((1, 2))
    }

    /// The rest of a longer answer shows what a word that sounds the same means: "blue wale".
    fn is_homophone(&self, typed: &Term<'_>, wanted: &Term<'_>) -> bool {
        self.terms.iter().filter(|term| !term.is(Role::Grammar)).count() > 1
            && typed.number.or(wanted.number).is_none()
            && typed.text().len().abs_diff(wanted.text().len()) <= 1
            && !typed.is_letter()
            && typed.sound() == wanted.sound()
    }

    /// Within a full name, another spelling of the same sound names nobody else: Jane Austin.
    fn is_namesake(&self, typed: &Term<'_>, wanted: &Term<'_>) -> bool {
        let is_name = |term: &Term<'_>| term.lexeme().standing < Standing::Everyday;
        if self.terms.len() < 2
            || typed.number.or(wanted.number).is_some()
            || !self.terms.iter().all(Term::is_capitalised)
            || !is_name(wanted) && !is_name(typed)
            || Slip::between(typed.text(), wanted.text()).is_none_or(|slip| slip.edits > 2)
        {
            return false;
        }
        let [heard, meant] = [typed, wanted].map(|term| term.sound().replace('v', "f"));
        heard == meant
            || heard.get(..3) == meant.get(..3)
                && meant.len() >= 5
                && skeleton(&heard) == skeleton(&meant)
                && edits(&heard, &meant) == 1
    }
}

/// The terms of each side that are the same letters or digits, spaced differently:
/// "tooth brushes" for Toothbrush, "nineteen eighty-four" for 1984.
fn respaced(wanted: &[Term<'_>], typed: &[Term<'_>]) -> Option<(usize, usize)> {
    let (word, next) = (wanted.first()?, typed.first()?);
    let split = pieces_of(word, typed, |joined| joined.says(word)).map(|taken| (1, taken));
    split
        .or_else(|| Some((pieces_of(next, wanted, |joined| next.says(joined))?, 1)))
        .or_else(|| inflects_a_half(word, typed).map(|taken| (1, taken)))
}

/// How many terms are the compound `word` with one half inflected: "taking over" for Takeover,
/// "windburnt" for Windburn.
fn inflects_a_half(word: &Term<'_>, typed: &[Term<'_>]) -> Option<usize> {
    if let [verb, particle, ..] = typed
        && particle.is(Role::Particle)
        && let Some(head) = word.text().strip_suffix(particle.text())
    {
        return verb.says(&word.respelt(head)).then_some(2);
    }
    let next = typed.first().filter(|next| next.text().get(..3) == word.text().get(..3))?;
    let is_form = |at| {
        let (head, tail) = word.text().split_at_checked(at)?;
        let form = next.respelt(next.text().strip_prefix(head)?);
        let is_word = |half| word.lexicon.standing(half) == Standing::Everyday;
        Some(is_word(head) && is_word(tail) && form.is_real() && form.says(&word.respelt(tail)))
    };
    let mut cuts = 3..word.text().len().saturating_sub(2).min(LONGEST_HALF);
    cuts.any(|at| is_form(at) == Some(true)).then_some(1)
}

/// How many of `terms`, if more than one, make up `whole` when run together.
fn pieces_of(
    whole: &Term<'_>,
    terms: &[Term<'_>],
    is_whole: impl Fn(&Term<'_>) -> bool,
) -> Option<usize> {
    let first = terms.first()?;
    if first.number.is_none() && !whole.text().starts_with(first.text()) {
        return None;
    }
    let in_digits = whole.in_digits();
    let (mut letters, mut digits) = (String::new(), String::new());
    for (at, term) in terms.iter().take(LONGEST_JOIN).enumerate() {
        let is_prefix = whole.text().starts_with(&letters) && whole.text().len() > letters.len();
        if !is_prefix && !in_digits.starts_with(&digits) {
            return None;
        }
        letters.push_str(term.text());
        digits.push_str(&term.in_digits());
        if at > 0 && (digits == in_digits || is_prefix && is_whole(&term.respelt(&letters))) {
            return Some(at + 1);
        }
    }
    None
}
