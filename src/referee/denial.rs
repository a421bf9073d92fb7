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
    if vocabulary.asks_by_denying && is_joined(span.end) && ends_in_denial(typed, span.end) {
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

/// Whether all that is left from `from` on is a "no": "perro tampoco", but not "perro o no".
fn ends_in_denial(typed: &[Term<'_>], from: usize) -> bool {
    let rest = typed.get(from..).unwrap_or_default();
    let is_no = |term: &Term<'_>| term.is_any(&[Role::Denial, Role::No]);
    let is_small = |term: &Term<'_>| term.is_filler() || term.is(Role::SometimesGrammar);
    let denies = |(at, term): (usize, &Term<'_>)| {
        is_no(term) && term.vocabulary().questions.around(typed, at).next().is_none()
    };
    rest.iter().all(|term| is_no(term) || is_small(term))
        && !rest.first().is_some_and(|next| next.is(Role::Or) && next.is(Role::Grammar))
        && (from..).zip(rest).any(denies)
}
