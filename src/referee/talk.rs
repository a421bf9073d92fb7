//! What players say to one another whatever the entry, which is neither a clue nor a guess.

use std::ops::Range;

use super::answer::Answer;
use super::lexicon::Lexicon;
use super::term::{Term, terms};
use super::vocabulary::Role;
use crate::language::Language;

/// A clause with more words than this is no stock remark.
const LONGEST_REMARK: usize = 6;

/// Whether a whole message is a remark, and no try at any entry: "oh wait", "no idea lol".
pub fn is_chatter(message: &str, language: Language) -> bool {
    let typed = terms(message, Lexicon::of(language));
    let is_talk = |(at, term): (usize, &Term<'_>)| {
        term.is_filler()
            || term.is(Role::Steering)
            || sayings(&typed, &(at..at + 1)).next().is_some()
    };
    (1..=LONGEST_REMARK).contains(&typed.len()) && typed.iter().enumerate().all(is_talk)
}

/// Whether the words of a clue in `span` are there only as table talk: "keep going", "ok wait".
/// An answer with nothing else to it is never that.
pub fn is_table_talk(typed: &[Term<'_>], span: &Range<usize>, answers: &[Answer<'_>]) -> bool {
    let is_answer = |talk: &Range<usize>| {
        let said = typed.get(talk.clone()).unwrap_or_default();
        answers.iter().any(|answer| answer.spelt_by(said) == Some(said.len()))
    };
    sayings(typed, span).chain(remark(typed, span)).any(|talk| !is_answer(&talk))
}

/// Whether a guesser who typed `answer` in `span` was only chatting: "I give up", "no idea".
pub fn is_chat(typed: &[Term<'_>], span: &Range<usize>, answer: &Answer<'_>) -> bool {
    let mut lead_in = typed.get(..=span.start).unwrap_or_default().windows(2).rev();
    let subject = lead_in.find_map(|pair| {
        let [word, next] = pair else { return None };
        let is_auxiliary = word.is_any(&[Role::Denial, Role::SometimesGrammar, Role::Is]);
        (next.follows_pause() || !is_auxiliary)
            .then(|| !next.follows_pause() && word.is(Role::Speaker))
    });
    subject == Some(true) && answer.terms.first().is_some_and(Term::is_action)
        || sayings(typed, span).any(|saying| saying.len() > span.len())
}

/// The stock phrases that take in all of `span`.
fn sayings(typed: &[Term<'_>], span: &Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let table_talk = typed.first().map(|term| &term.vocabulary().table_talk);
    let sayings = table_talk.into_iter().flat_map(|talk| talk.around(typed, span.start));
    sayings.filter(|saying| saying.end >= span.end)
}

/// The clause that `span` is in, if it only steers the guessers, or opens with asides up to the
/// end of `span`.
fn remark(typed: &[Term<'_>], span: &Range<usize>) -> Option<Range<usize>> {
    let mut back = (0..=span.start).rev().take(LONGEST_REMARK);
    let start = back.find(|&at| at == 0 || typed.get(at).is_some_and(Term::follows_pause))?;
    let rest = typed.get(span.end..)?.iter().take(LONGEST_REMARK);
    let clause = start..span.end + rest.take_while(|term| !term.follows_pause()).count();
    let steers =
        typed.get(clause.clone())?.iter().all(|term| term.is_any(&[Role::Aside, Role::Steering]));
    let opens = typed.get(start..span.end)?.iter().all(|term| term.is(Role::Aside));
    (steers || opens).then_some(clause)
}
