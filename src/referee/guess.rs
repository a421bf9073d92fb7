//! Whether a message is a right guess.

use std::collections::HashSet;
use std::ops::Range;

use super::GuessVerdict;
use super::answer::Answer;
use super::closeness::is_close;
use super::denial::is_denied;
use super::lexicon::Lexicon;
use super::markup::without_markup;
use super::names::answers;
use super::other_thing::Mention;
use super::record::Link;
use super::talk::is_chat;
use super::term::{Term, run_together, terms};
use super::vocabulary::Role;
use crate::deck::{Entry, MAX_CHARS};

/// Words around the answer that are not filler. More is a list of guesses.
const MOST_OTHERS: usize = 2;
/// Words of any kind before the answer. More is conversation.
const LONGEST_LEAD_IN: usize = 16;

/// More different words than the longest entry and its others can have.
const MOST_WORDS: usize = MAX_CHARS / 2 + MOST_OTHERS + 1;

pub fn judge_guess(entry: &Entry, guess: &str) -> GuessVerdict {
    let (guess, lexicon) = (without_markup(guess), Lexicon::of(entry.language));
    let typed = terms(&guess, lexicon);
    let whole = run_together(&typed);
    let is_whole = |name: &String| {
        let name = without_markup(name);
        lexicon.vocabulary.words(&name).into_iter().map(|word| word.text).collect::<String>()
            == whole
    };
    let mut names = std::iter::once(&entry.text).chain(&entry.also).chain(&entry.accept);
    // Accents that were typed may make another word, which is for `weigh` to see.
    let is_one_accented_word = matches!(&typed[..], [term] if term.word.accented().is_some() && term.lexeme().linked(&[Link::Accented]).next().is_some());
    if !whole.is_empty() && !is_one_accented_word && names.any(is_whole) {
        return GuessVerdict::Correct;
    }
    let answers = answers(entry);
    let may_deny = !(lexicon.vocabulary.asks_by_denying && guess.contains('?'));
    let guess = Guess::new(&typed, &answers, may_deny);
    let verdicts = guess.starts().flat_map(|at| {
        let (guess, rest) = (&guess, typed.get(at..).unwrap_or_default());
        answers
            .iter()
            .filter_map(move |answer| Some(guess.weigh(answer, at..at + answer.meant_by(rest)?)))
    });
    verdicts.max().unwrap_or_else(|| guess.nearness())
}

struct Guess<'a> {
    typed: &'a [Term<'a>],
    answers: &'a [Answer<'a>],
    /// Where the words that are not filler stand, leaving out repeats.
    content: Vec<usize>,
    /// False for a question whose "no" is only a way of asking.
    may_deny: bool,
}

impl<'a> Guess<'a> {
    fn new(typed: &'a [Term<'a>], answers: &'a [Answer<'a>], may_deny: bool) -> Self {
        let mut seen = HashSet::new();
        let content = typed.iter().enumerate();
        let content = content.filter(|(_, term)| seen.insert(term.text()) && !term.is_filler());
        let content = content.map(|(at, _)| at).take(MOST_WORDS).collect();
        Self { typed, answers, content, may_deny }
    }

    /// The places where an answer could start without too much before it.
    fn starts(&self) -> Range<usize> {
        let last = self.content.get(MOST_OTHERS).copied().unwrap_or(usize::MAX);
        0..self.typed.len().min(last.min(LONGEST_LEAD_IN) + 1)
    }

    /// The verdict, given that `span` holds the answer.
    fn weigh(&self, answer: &'a Answer<'a>, span: Range<usize>) -> GuessVerdict {
        let Self { typed, answers, .. } = *self;
        let others = self.content.iter().filter(|at| !span.contains(at)).count();
        if others > MOST_OTHERS
            || self.is_in_passing(answer, &span, others)
            || has_other_accents(typed.get(span.clone()).unwrap_or_default(), answer)
            || is_chat(typed, &span, answer)
            || self.may_deny && is_denied(typed, &self.whole_name(&span))
            || self.renumbers(typed.get(span.end..).unwrap_or_default())
        {
            GuessVerdict::Wrong
        } else if (Mention { typed, span, answer, answers }).names_another_thing() {
            GuessVerdict::Close
        } else {
            GuessVerdict::Correct
        }
    }

    /// The span with the entry's words that lead up to it, so that "not Pablo Picasso" denies the
    /// alias Picasso too.
    fn whole_name(&self, span: &Range<usize>) -> Range<usize> {
        let own_words = || self.answers.iter().flat_map(|answer| &answer.terms);
        let is_own = |word: &Term<'_>| {
            !word.is_any(&[Role::Denial, Role::No])
                && own_words().any(|own| word.text() == own.text())
        };
        let mut start = span.start;
        for (at, pair) in self.typed.get(..=start).unwrap_or_default().windows(2).enumerate().rev()
        {
            match pair {
                [_, next] if next.follows_pause() => break,
                [word, _] if is_own(word) => start = at,
                [word, _] if word.is(Role::Optional) => {}
                _ => break,
            }
        }
        start..span.end
    }

    /// "It", "up" and "wait" are in many a sentence that is not a guess at them.
    fn is_in_passing(&self, answer: &Answer<'_>, span: &Range<usize>, others: usize) -> bool {
        let said = self.typed.get(span.clone()).unwrap_or_default();
        let after = self.typed.get(span.end..).unwrap_or_default();
        let is_small = |term: &Term<'_>| term.is_any(&[Role::Grammar, Role::Particle, Role::Aside]);
        let ends_there = after.iter().all(|term| term.is(Role::Aside) || !term.is_real());
        if answer.terms.iter().all(is_small) {
            return others > 0 || !ends_there;
        }
        // "Think" is a try at Thinking only when it stands alone, and "faster" is none at Fasting.
        let is_remark = |term: &Term<'_>| {
            term.is_any(&[Role::Filler, Role::Steering])
                && answer.terms.iter().all(|own| own.text() != term.text())
        };
        let is_inflected = |term: &Term<'_>| term.is(Role::Steering) && term.lemmas().count() > 1;
        let mut before = self.typed.iter().take(span.start);
        said.iter().all(is_remark)
            && (said.iter().any(is_inflected) || !before.all(is_small) || !ends_there)
    }

    /// Elizabeth I is not Elizabeth II, though "Queen Elizabeth" will do for her.
    fn renumbers(&self, after: &[Term<'_>]) -> bool {
        let Some(wanted) = self.answers.first().and_then(|own| own.terms.last()?.number) else {
            return false;
        };
        let mut after = after.iter().skip_while(|term| term.is(Role::Article));
        after.next().is_some_and(|next| {
            let is_pronoun = next.is(Role::Speaker) && after.next().is_some();
            !is_pronoun && next.number.is_some_and(|number| number.value != wanted.value)
        })
    }

    /// The verdict on a guess that has no answer in it.
    fn nearness(&self) -> GuessVerdict {
        let content: Vec<_> = self.content.iter().filter_map(|&at| self.typed.get(at)).collect();
        let is_meant = |&at: &usize| !(self.may_deny && is_denied(self.typed, &(at..at + 1)));
        match is_close(&content, self.answers) && self.content.first().is_some_and(is_meant) {
            true => GuessVerdict::Close,
            false => GuessVerdict::Wrong,
        }
    }
}

/// Accents may be left out, but "avô" is not Avó. Within a longer name a wrong one is a slip.
fn has_other_accents(said: &[Term<'_>], answer: &Answer<'_>) -> bool {
    matches!((said, answer.only_term()), ([typed], Some(wanted))
        if typed.word.accented().is_some() && typed.is_other_word_than(wanted))
}
