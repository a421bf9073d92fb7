//! Clues to the entry's spelling rather than its meaning: its letters, length and rhyme.

mod length;
mod letters;
mod rhyme;
mod sounds;
mod wordplay;

use super::answer::Answer;
use super::term::Term;
use super::vocabulary::Role;
use super::{Breach, ClueVerdict};

/// How far from a hint's key word its letter, number or rhyme may stand.
const REACH: usize = 6;

/// The finding on a hint whose key word, such as "starts" or "letters", is at `at`.
pub fn hint(typed: &[Term<'_>], at: usize, answers: &[Answer<'_>]) -> Option<ClueVerdict> {
    let (before, [key, after @ ..]) = typed.split_at_checked(at)? else { return None };
    let hint = HintWord { before, key, after, answers };
    let breach = letters::breach(&hint).or_else(|| wordplay::breach(&hint));
    breach
        .map(ClueVerdict::Foul)
        .or_else(|| length::finding(&hint))
        .or_else(|| sounds::finding(&hint))
}

/// A word of a clue that may be the key to a hint, with the words around it.
struct HintWord<'a> {
    before: &'a [Term<'a>],
    key: &'a Term<'a>,
    after: &'a [Term<'a>],
    answers: &'a [Answer<'a>],
}

impl<'a> HintWord<'a> {
    /// Whether the word `steps` before the key has `role`.
    fn follows(&self, steps: usize, role: Role) -> bool {
        self.before.iter().nth_back(steps - 1).is_some_and(|term| term.is(role))
    }

    /// The words within reach of the key, on either side.
    fn nearby(&self, reach: usize) -> impl Iterator<Item = &'a Term<'a>> + Clone {
        self.before.iter().rev().take(reach).chain(self.after.iter().take(reach))
    }

    /// The entry's own words, but for grammar.
    fn own_words(&self) -> impl Iterator<Item = &'a Term<'a>> {
        let own = self.answers.iter().take(1).flat_map(|own| &own.terms);
        own.filter(|word| !word.is(Role::Grammar))
    }

    /// The spellings that a hint could be about: whole answers, and the words of the entry.
    fn spellings(&self) -> impl Iterator<Item = &'a str> {
        let wholes = self.answers.iter().flat_map(|answer| &answer.spellings);
        self.own_words().map(Term::text).chain(wholes.map(String::as_str))
    }
}

/// Whether a clause ends before `rest`, or has only asides left in it.
fn ends_clause(rest: &[Term<'_>]) -> bool {
    rest.iter()
        .take(REACH)
        .take_while(|term| !term.follows_pause())
        .all(|term| term.is(Role::Aside) && !term.is(Role::Grammar))
}

fn foul_if(is_found: bool, breach: Breach) -> Option<Breach> {
    is_found.then_some(breach)
}
