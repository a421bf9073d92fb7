//! Whether a typed clue keeps to the rules.

use super::answer::{Answer, answers, banned_answers};
use super::disguise::{is_dressed_up, with_letter_emoji_spelt};
use super::fold::Gap;
use super::hints::hint;
use super::markup::without_markup;
use super::record::Standing;
use super::taboo::Taboo;
use super::term::{Term, terms};
use super::vocabulary::{is_grammar, is_sometimes_grammar};
use super::{Breach, ClueVerdict};
use crate::deck::Entry;

/// Repeating `just_guessed`, the entry before this one, is no foul.
pub fn judge_clue(entry: &Entry, clue: &str, just_guessed: Option<&Entry>) -> ClueVerdict {
    let clue = with_letter_emoji_spelt(&without_markup(clue));
    let (own, previous) = (banned_answers(entry), just_guessed.map(answers).unwrap_or_default());
    let typed = without_repeats(terms(&clue), &previous, &own);
    let taboo = Taboo::new(&own);

    let whole = own.iter().enumerate().flat_map(|(at, answer)| said_whole(answer, at > 0, &typed));
    let dressed_up = std::iter::once_with(|| is_dressed_up(&clue, &own))
        .filter_map(|found| found.then_some(ClueVerdict::Foul(Breach::Disguise)));
    let findings = whole
        .chain(typed.iter().filter_map(|term| taboo.check(term)))
        .chain((0..typed.len()).filter_map(|at| hint(&typed, at, &own)))
        .chain(dressed_up);

    let mut verdict = ClueVerdict::Fair;
    for finding in findings {
        match finding {
            ClueVerdict::Foul(_) => return finding,
            _ if verdict == ClueVerdict::Fair => verdict = finding,
            _ => {}
        }
    }
    verdict
}

/// The clue without the `previous` answers, unless what repeats one is the new answer itself.
fn without_repeats<'a>(
    typed: Vec<Term<'a>>,
    previous: &[Answer<'_>],
    own: &[Answer<'_>],
) -> Vec<Term<'a>> {
    if previous.is_empty() {
        return typed;
    }
    let mut is_repeat = vec![false; typed.len()];
    for answer in previous {
        for span in answer.mentions(&typed) {
            let said = typed.get(span.clone()).unwrap_or_default();
            let is = |answer: &Answer<'_>| answer.spelt_by(said) == Some(said.len());
            if is(answer) || !own.iter().any(is) {
                is_repeat.get_mut(span).unwrap_or_default().fill(true);
            }
        }
    }
    typed
        .into_iter()
        .zip(is_repeat)
        .filter_map(|(term, repeat)| (!repeat).then_some(term))
        .collect()
}

/// Findings where the clue has a whole answer spread over several words, or run into one.
fn said_whole<'a>(
    answer: &'a Answer<'_>,
    is_alias: bool,
    typed: &'a [Term<'a>],
) -> impl Iterator<Item = ClueVerdict> + 'a {
    let said_it = || ClueVerdict::Foul(Breach::SaidAnswer { word: answer.text.to_owned() });
    answer.mentions(typed).filter_map(move |span| {
        let pieces = typed.get(span)?;
        let is_one_breath = !pieces.iter().skip(1).any(Term::follows_pause);
        let is_letter = |term: &Term<'_>| term.text().chars().nth(1).is_none();
        if pieces.len() > 2 && pieces.iter().all(is_letter) && pieces.len() > answer.terms.len() {
            return Some(ClueVerdict::Foul(Breach::Disguise));
        }
        match pieces {
            // The alias "US" is not the pronoun.
            [word] if is_alias && is_small_talk(word) => {
                word.word.typed.eq(answer.text).then(said_it)
            }
            [_] if answer.spelt_by(pieces).is_some() => Some(said_it()),
            // Other forms of one word are for `Taboo` to weigh.
            [_] => None,
            _ if answer.terms.len() > 1 && answer.said_by(pieces).is_some() => {
                (is_one_breath || answer.text.contains(['.', ',', ':', '/', '!'])).then(said_it)
            }
            [_, rest @ ..] if rest.iter().all(|term| term.word.gap == Gap::Tight) => {
                Some(said_it())
            }
            _ if pieces.iter().any(|term| !term.is_real())
                || !pieces.iter().any(|term| term.lexeme().standing == Standing::Everyday) =>
            {
                Some(ClueVerdict::Foul(Breach::Disguise))
            }
            // "Look at me at once" has no meat in it.
            _ if !is_one_breath || pieces.iter().any(is_small_talk) => None,
            _ => Some(ClueVerdict::Suspect { word: spaced(pieces) }),
        }
    })
}

fn is_small_talk(term: &Term<'_>) -> bool {
    is_grammar(term.bare()) || is_sometimes_grammar(term.bare())
}

fn spaced(terms: &[Term<'_>]) -> String {
    terms.iter().map(|term| term.word.typed).collect::<Vec<_>>().join(" ")
}
