//! Whether a typed clue keeps to the rules.

use std::ops::Range;

use super::answer::Answer;
use super::by_ear::{charades, clipping};
use super::disguise::{is_dressed_up, trails_off, with_letter_emoji_spelt};
use super::fold::{Gap, fold};
use super::hints::hint;
use super::lexicon::Lexicon;
use super::markup::without_markup;
use super::names::{answers, banned_answers};
use super::record::Standing;
use super::taboo::Taboo;
use super::talk::is_table_talk;
use super::term::{Term, run_together, spaced, terms};
use super::vocabulary::Role;
use super::{Breach, ClueVerdict};
use crate::deck::Entry;

/// Doubtful words weighed in one clue, which bounds the work that a long one can cause.
const MOST_FINDINGS: usize = 64;

/// Repeating `just_guessed`, the entry before this one, is no foul.
pub fn judge_clue(entry: &Entry, clue: &str, just_guessed: Option<&Entry>) -> ClueVerdict {
    let clue = with_letter_emoji_spelt(&without_markup(clue));
    let (own, previous) = (banned_answers(entry), just_guessed.map(answers).unwrap_or_default());
    // A sum ties its words together, as a hyphen does: "kid + knee".
    let tied = clue.replace(" + ", "-");
    let typed = without_repeats(terms(&tied, Lexicon::of(entry.language)), &previous, &own);
    let taboo = Taboo::new(&own);

    let whole = own.iter().enumerate().flat_map(|(at, answer)| said_whole(answer, at > 0, &typed));
    let single =
        typed.iter().enumerate().filter_map(|(at, term)| Some((at..at + 1, taboo.check(term)?)));
    let in_signs = std::iter::once_with(|| match is_dressed_up(&clue, &own) {
        true => Some(ClueVerdict::Foul(Breach::Disguise)),
        false => trails_off(&clue, &own),
    });
    let by_ear = own.iter().take(1).flat_map(|own| {
        charades(&typed, own).chain(typed.iter().filter_map(|term| clipping(term, own)))
    });
    let is_accepted =
        |said: &[Term<'_>]| entry.accept.iter().any(|answer| fold(answer) == run_together(said));
    let hints =
        (0..typed.len()).filter_map(|at| Some((typed.get(at..=at)?, hint(&typed, at, &own)?)));
    let hints_and_sounds =
        hints.chain(by_ear).take(MOST_FINDINGS).filter(|&(said, _)| !is_accepted(said));
    let findings = whole
        .chain(single)
        .take(MOST_FINDINGS)
        .map(|(span, finding)| unless_innocent(finding, &typed, span, &own))
        .chain(in_signs.flatten())
        .chain(hints_and_sounds.map(|(_, finding)| finding));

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

/// A foul in `span` is only suspect if the words there may have nothing to do with the entry.
fn unless_innocent(
    finding: ClueVerdict,
    typed: &[Term<'_>],
    span: Range<usize>,
    own: &[Answer<'_>],
) -> ClueVerdict {
    let said = typed.get(span.clone()).unwrap_or_default();
    let is_innocent = || {
        is_table_talk(typed, &span, own)
            || matches!(said, [word] if differs_in_accents(word, own) || serves_as_grammar(typed, span.start))
    };
    match finding {
        ClueVerdict::Foul(_) if is_innocent() => ClueVerdict::Suspect { word: spaced(said) },
        _ => finding,
    }
}

/// "Péché" for Pêche. An accent that was typed is seldom a slip, even if no table lists the word.
fn differs_in_accents(typed: &Term<'_>, own: &[Answer<'_>]) -> bool {
    let words = own.iter().flat_map(|answer| &answer.terms);
    let mut alike = words.filter(|word| word.text() == typed.text()).peekable();
    let accented = typed.word.accented().filter(|_| !typed.vocabulary().is_fully_listed);
    let differs = |word: &Term<'_>| {
        typed.is_other_word_than(word) || accented.is_some() && accented != word.word.accented()
    };
    alike.peek().is_some() && alike.all(differs)
}

/// "You can drink from it" for Can, but not "a can of beans".
fn serves_as_grammar(typed: &[Term<'_>], at: usize) -> bool {
    let is_noun =
        at.checked_sub(1).and_then(|at| typed.get(at)).is_some_and(|word| word.is(Role::Optional));
    matches!(typed.get(at..), Some([word, next, ..])
        if word.is(Role::SometimesGrammar) && !word.is(Role::Particle) && !is_noun && !next.follows_pause())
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
) -> impl Iterator<Item = (Range<usize>, ClueVerdict)> + 'a {
    let said_it = || ClueVerdict::Foul(Breach::SaidAnswer { word: answer.text.to_owned() });
    let finding = move |pieces: &[Term<'_>]| {
        let is_one_breath = !pieces.iter().skip(1).any(Term::follows_pause);
        let is_letter = |term: &Term<'_>| term.text().chars().nth(1).is_none();
        if pieces.len() > 2 && pieces.iter().all(is_letter) && pieces.len() > answer.terms.len() {
            return Some(ClueVerdict::Foul(Breach::Disguise));
        }
        match pieces {
            // The alias "US" is not the pronoun.
            [word] if is_alias && is_small_word(word) => {
                word.word.typed.eq(answer.text).then(said_it)
            }
            // "The" is not Thé.
            [word] if word.is(Role::Grammar) && !answer.terms.iter().all(is_small_word) => None,
            [_] if answer.spelt_by(pieces).is_some() => Some(said_it()),
            // Other forms of one word are for `Taboo` to weigh.
            [_] => None,
            _ if answer.terms.len() > 1 && answer.said_by(pieces).is_some() => {
                (is_one_breath || answer.text.contains(['.', ',', ':', '/', '!'])).then(said_it)
            }
            // "L'une" is not Lune.
            [first, _] if first.vocabulary().orthography.elisions.contains(&first.text()) => None,
            [_, rest @ ..] if rest.iter().all(|term| term.word.gap == Gap::Tight) => {
                Some(said_it())
            }
            _ if pieces.iter().any(|term| !term.is_real())
                || !pieces.iter().any(|term| term.lexeme().standing == Standing::Everyday) =>
            {
                Some(ClueVerdict::Foul(Breach::Disguise))
            }
            // "Look at me at once" has no meat in it.
            _ if !is_one_breath || pieces.iter().any(is_small_word) => None,
            _ => Some(ClueVerdict::Suspect { word: spaced(pieces) }),
        }
    };
    answer.mentions(typed).filter_map(move |span| Some((span.clone(), finding(typed.get(span)?)?)))
}

fn is_small_word(term: &Term<'_>) -> bool {
    term.is_any(&[Role::Grammar, Role::SometimesGrammar])
}
