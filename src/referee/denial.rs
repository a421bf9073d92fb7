//! Guesses that say what the entry is not.

use std::ops::Range;

use super::term::Term;
use super::vocabulary::Role;

/// Whether the words in `span` are denied: "it's not a penguin", "penguin is wrong".
pub fn is_denied(typed: &[Term<'_>], span: &Range<usize>) -> bool {
    let is_joined = |at: usize| typed.get(at).is_some_and(|term| !term.follows_pause());
    let Some(vocabulary) = typed.first().map(Term::vocabulary) else { return false };
    if is_joined(span.end)
        && vocabulary.retractions.around(typed, span.end).any(|said| said.start == span.end)
    {
        return true;
    }
    for (at, term) in typed.iter().enumerate().take(span.start).rev() {
        if !is_joined(at + 1) {
            break;
        }
        if term.is(Role::No) {
            // "Puffin no penguin" is a second thought, and "oh no penguin" a first.
            let before = at.checked_sub(1).and_then(|at| typed.get(at));
            let is_interjection = before
                .is_some_and(|word| !word.is_filler() || word.is_any(&[Role::Aside, Role::No]));
            if at + 1 == span.start || !term.is(Role::Denial) {
                return at + 1 == span.start && !is_interjection;
            }
        }
        if term.is(Role::Denial) {
            return vocabulary.questions.around(typed, at).next().is_none();
        }
        if term.is(Role::But) || !term.is_any(&[Role::Grammar, Role::Hedge]) {
            break;
        }
    }
    false
}
