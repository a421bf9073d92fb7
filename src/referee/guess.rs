//! Whether a message is a right guess.

use std::ops::Range;

use super::GuessVerdict;
use super::answer::{Answer, answers};
use super::fold::fold;
use super::lexicon::{Phrase, standing};
use super::markup::without_markup;
use super::record::{LONGEST_PHRASE, Link, Standing};

use super::term::{Term, run_together, terms};
use super::typo::{Likeness, Slip, likeness};
use super::vocabulary::{is_aside, is_denial, is_grammar, is_optional, is_particle};
use crate::deck::{Entry, MAX_CHARS};

/// Words around the answer that are not filler. More is a list of guesses.
const MOST_OTHERS: usize = 2;
/// Words of any kind before the answer. More is conversation.
const LONGEST_LEAD_IN: usize = 16;

/// More different words than the longest entry and its others can have.
const MOST_WORDS: usize = MAX_CHARS / 2 + MOST_OTHERS + 1;

pub fn judge_guess(entry: &Entry, guess: &str) -> GuessVerdict {
    let guess = without_markup(guess);
    let typed = terms(&guess);
    let (whole, mut names) = (
        run_together(&typed),
        std::iter::once(&entry.text).chain(&entry.also).chain(&entry.accept),
    );
    if !whole.is_empty() && names.any(|name| fold(name) == whole) {
        return GuessVerdict::Correct;
    }
    let answers = answers(entry);
    let guess = Guess::new(&typed, &answers);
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
}

impl<'a> Guess<'a> {
    fn new(typed: &'a [Term<'a>], answers: &'a [Answer<'a>]) -> Self {
        let mut seen = std::collections::HashSet::new();
        let content = typed.iter().enumerate();
        let content = content.filter(|(_, term)| seen.insert(term.text()) && !term.is_filler());
        Self { typed, answers, content: content.map(|(at, _)| at).take(MOST_WORDS).collect() }
    }

    /// The places where an answer could start without too much before it.
    fn starts(&self) -> Range<usize> {
        let last = self.content.get(MOST_OTHERS).copied().unwrap_or(usize::MAX);
        0..self.typed.len().min(last.min(LONGEST_LEAD_IN) + 1)
    }

    /// The verdict, given that `span` holds the answer.
    fn weigh(&self, answer: &Answer<'_>, span: Range<usize>) -> GuessVerdict {
        let others = self.content.iter().filter(|at| !span.contains(at)).count();
        let after = self.typed.get(span.end..).unwrap_or_default();
        // "It" and "Up" are in many a sentence that is not a guess at them.
        let is_in_passing = answer
            .terms
            .iter()
            .map(Term::bare)
            .all(|word| is_grammar(word) || is_particle(word) || word == "yes")
            && (others > 0 || !after.iter().all(|term| is_aside(term.bare()) || !term.is_real()));
        if others > MOST_OTHERS || is_in_passing || self.denies(&span) || self.renumbers(after) {
            return GuessVerdict::Wrong;
        }
        let namesake = self.names_a_relative(answer, &span).then_some(GuessVerdict::Close);
        self.longer_names(span).chain(namesake).min().unwrap_or(GuessVerdict::Correct)
    }

    fn denies(&self, span: &Range<usize>) -> bool {
        let word = |at: usize| self.typed.get(at).map(Term::text);
        let is_joined = |at: usize| self.typed.get(at).is_some_and(|term| !term.follows_pause());
        if is_joined(span.end)
            && matches!([word(span.end), word(span.end + 1)], [Some("is"), Some("not" | "wrong")])
        {
            return true;
        }
        for (at, term) in self.typed.iter().enumerate().take(span.start).rev() {
            let before = |steps| at.checked_sub(steps).and_then(word);
            if !is_joined(at + 1) {
                break;
            }
            if is_denial(term.text()) {
                let is_question = word(at + 1) == Some("it")
                    || before(1) == Some("why")
                    || (before(2), before(1)) == (Some("is"), Some("it"));
                return !is_question;
            }
            if term.text() == "no" {
                return at + 1 == span.start
                    && before(1).is_none_or(|word| !is_aside(word) && word != "no");
            }
            let carries_denial = is_grammar(term.bare())
                || matches!(term.text(), "think" | "really" | "even" | "quite" | "exactly");
            if !carries_denial || term.text() == "but" {
                break;
            }
        }
        false
    }

    /// Elizabeth I is not Elizabeth II, though "Queen Elizabeth" will do for her.
    fn renumbers(&self, after: &[Term<'_>]) -> bool {
        let Some(wanted) = self.answers.first().and_then(|own| own.terms.last()?.number) else {
            return false;
        };
        let mut after = after.iter().skip_while(|term| term.text() == "the");
        after.next().is_some_and(|next| {
            let is_pronoun = next.text() == "i" && after.next().is_some();
            !is_pronoun && next.number.is_some_and(|number| number.value != wanted.value)
        })
    }

    /// "Obama" will do for Barack Obama, but not with "Michelle" before it.
    fn names_a_relative(&self, answer: &Answer<'_>, span: &Range<usize>) -> bool {
        let own = self.answers.first().map(|own| &own.terms[..]);
        let (Some([first, .., last]), Some(alias)) = (own, answer.only_term()) else {
            return false;
        };
        let before = span.start.checked_sub(1).and_then(|at| self.typed.get(at..=span.start));
        let Some([name, said]) = before else { return false };
        let is_own = |typed: &Term<'_>| {
            typed.text().get(..3) == first.text().get(..3)
                || Slip::between(typed.text(), first.text()).is_some_and(|slip| slip.edits <= 2)
        };
        alias.text() == last.text()
            && !said.follows_pause()
            && name.lexeme().standing == Standing::Name
            && name.text().len() > 3
            && !self.typed.iter().take(span.start).any(is_own)
    }

    /// A verdict for each name of something else that has the answer inside it.
    fn longer_names(&self, span: Range<usize>) -> impl Iterator<Item = GuessVerdict> {
        let Range { start, end } = span;
        let around = (start.saturating_sub(3)..=start)
            .flat_map(move |from| (end..end + 4).map(move |to| from..to));
        around.filter_map(move |wider| {
            let name = self.typed.get(wider.clone()).filter(|name| name.len() <= LONGEST_PHRASE)?;
            let verdict = other_thing(name, start - wider.start..end - wider.start)?;
            let own_words = || self.answers.iter().flat_map(|answer| &answer.terms);
            let is_own = |typed: &Term<'_>| {
                is_optional(typed.bare()) || own_words().any(|own| typed.says(own))
            };
            (!name.iter().all(is_own)).then_some(verdict)
        })
    }

    /// Close if the guess is nothing but parts of the entry, whole or garbled.
    fn nearness(&self) -> GuessVerdict {
        let Some(own) = self.answers.first() else { return GuessVerdict::Wrong };
        let only_terms = self.answers.iter().skip(1).filter_map(Answer::only_term);
        let is_part = |typed: &Term<'_>| {
            own.terms.iter().any(|wanted| {
                let mut parts = wanted.lexeme().linked(&[Link::Part]);
                typed.says(wanted)
                    || typed.counts_as(wanted, false)
                    || parts.any(|part| typed.lemmas().any(|lemma| lemma == part))
            })
        };
        let is_garbled = |typed: &Term<'_>| {
            let mut wanted = own.terms.iter().chain(only_terms.clone());
            wanted.any(|wanted| likeness(typed, wanted) > Likeness::None)
        };
        let content = || self.content.iter().filter_map(|&at| self.typed.get(at));
        let is_close = self.content.len() <= own.terms.len() + 1
            && self.content.first().is_some_and(|&at| !self.denies(&(at..at + 1)))
            && content()
                .filter(|term| !is_part(term))
                .take(4)
                .enumerate()
                .all(|(n, term)| n < 3 && is_garbled(term));
        if is_close { GuessVerdict::Close } else { GuessVerdict::Wrong }
    }
}

/// The verdict on `name`, if it names something other than its words in `inner` do.
fn other_thing(name: &[Term<'_>], inner: Range<usize>) -> Option<GuessVerdict> {
    let (last, leading) = name.split_last()?;
    let is_outer = |at: &usize| !inner.contains(at);
    let outer = (0..name.len()).filter(is_outer).filter_map(|at| name.get(at)).map(Term::bare);
    let is_only_grammar = outer.clone().all(is_grammar);
    if outer.clone().all(is_optional) || name.iter().skip(1).any(Term::follows_pause) {
        return None;
    }
    let leading: String = leading.iter().flat_map(|term| [term.text(), " "]).collect();
    let mut endings = std::iter::once(last.text()).chain(last.lemmas());
    match endings.find_map(|ending| Phrase::find(&format!("{leading}{ending}"))) {
        Some(phrase) if phrase.shortens_to(inner.clone()) => None,
        Some(phrase) if is_only_grammar && !phrase.is_in_deck() => None,
        Some(phrase) if !phrase.is_kind_of(inner) => Some(GuessVerdict::Wrong),
        // A blue whale is a whale, but it is also another card.
        Some(phrase) => phrase.is_in_deck().then_some(GuessVerdict::Close),
        None => {
            let is_one_word = standing(&run_together(name)) > Standing::Rare;
            (is_one_word && !name.iter().any(Term::is_filler)).then_some(GuessVerdict::Wrong)
        }
    }
}
