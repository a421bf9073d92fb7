//! Guesses that have the answer in them but name something else: a sea lion, a cat flap.

use std::ops::Range;

use super::answer::Answer;
use super::record::{LONGEST_PHRASE, NounKind, Standing};
use super::term::{Term, run_together};
use super::typo::Slip;
use super::vocabulary::Role;

/// The kinds of thing that are named after an action, rather than being what it is done to.
const NAMED_AFTER_ACTIONS: [NounKind; 3] =
    [NounKind::Clothing, NounKind::Building, NounKind::Person];

/// One of the entry's `answers`, as found in `span` of a guess.
pub struct Mention<'a> {
    pub typed: &'a [Term<'a>],
    pub span: Range<usize>,
    pub answer: &'a Answer<'a>,
    pub answers: &'a [Answer<'a>],
}

impl<'a> Mention<'a> {
    pub fn names_another_thing(&self) -> bool {
        self.names_a_relative()
            || self.is_in_listed_name().unwrap_or_else(|| {
                self.describes_the_next_noun() || self.is_imitated() || self.is_joined_to_a_noun()
            })
    }

    /// The term `steps` before the answer, if no pause comes between them.
    fn before(&self, steps: usize) -> Option<&'a Term<'a>> {
        let stretch = self.typed.get(self.span.start.checked_sub(steps)?..=self.span.start)?;
        stretch.first().filter(|_| !stretch.iter().skip(1).any(Term::follows_pause))
    }

    fn is_own(&self, typed: &Term<'_>) -> bool {
        let mut own_words = self.answers.iter().flat_map(|answer| &answer.terms);
        typed.is(Role::Optional) || own_words.any(|own| typed.says(own))
    }

    /// "Obama" will do for Barack Obama, but not with "Michelle" before it.
    fn names_a_relative(&self) -> bool {
        let own = self.answers.first().map(|own| &own.terms[..]);
        let (Some([first, .., last]), Some(alias), Some(name)) =
            (own, self.answer.only_term(), self.before(1))
        else {
            return false;
        };
        let is_first_name = |typed: &Term<'_>| {
            typed.text().get(..3) == first.text().get(..3)
                || Slip::between(typed.text(), first.text()).is_some_and(|slip| slip.edits <= 2)
        };
        alias.text() == last.text()
            && name.lexeme().standing == Standing::Name
            && name.text().len() > 3
            && !self.typed.iter().take(self.span.start).any(is_first_name)
    }

    /// Whether a longer name around the answer is another thing's. None if the tables have none.
    fn is_in_listed_name(&self) -> Option<bool> {
        let Range { start, end } = self.span;
        let around = (start.saturating_sub(LONGEST_PHRASE - 1)..=start)
            .flat_map(move |from| (end..end + 4).map(move |to| from..to));
        let findings = around.filter_map(|wider| {
            let name = self.typed.get(wider.clone()).filter(|name| name.len() <= LONGEST_PHRASE)?;
            let is_other = is_other_thing(name, start - wider.start..end - wider.start)?;
            Some(is_other && !name.iter().all(|term| self.is_own(term)))
        });
        findings.max()
    }

    /// A pizza oven is an oven, but "oak tree" is an oak and "seal walrus" is two guesses.
    fn describes_the_next_noun(&self) -> bool {
        let (Some(head), Some(next)) = (self.answer.terms.last(), self.typed.get(self.span.end))
        else {
            return false;
        };
        let kinds = next.lexeme().kinds;
        let is_noun = kinds.is_noun()
            && next.lexeme().standing >= Standing::Known
            && next.number.is_none()
            && !next.is_action()
            && !next.is_any(&[
                Role::Filler,
                Role::Classifier,
                Role::Steering,
                Role::SometimesGrammar,
            ]);
        let is_verb = head.is_action() && head.lemmas().count() > 1;
        is_noun
            && !next.follows_pause()
            && !self.is_own(next)
            && match is_verb {
                true => NAMED_AFTER_ACTIONS.into_iter().any(|kind| kinds.has(kind)),
                false => !kinds.meets(head.lexeme().kinds),
            }
    }

    /// A gummy worm is no worm.
    fn is_imitated(&self) -> bool {
        self.before(1).is_some_and(|word| word.is(Role::Imitation) && !self.is_own(word))
            && self
                .answer
                .terms
                .last()
                .is_some_and(|head| head.lexeme().kinds.has(NounKind::Animal))
    }

    /// A "máquina de café" is a machine, and an "oso de peluche" a toy.
    fn is_joined_to_a_noun(&self) -> bool {
        let is_noun =
            |term: &Term<'_>| !term.is_filler() && !term.is(Role::Classifier) && !self.is_own(term);
        let follows = self.before(1).is_some_and(|word| word.is(Role::Joiner))
            && self.before(2).is_some_and(is_noun);
        let leads = matches!(self.typed.get(self.span.end..), Some([joiner, noun, ..])
            if joiner.is(Role::Joiner) && !joiner.follows_pause() && is_noun(noun));
        // "Messi de Argentina" and "salir de fiesta" only say more.
        let is_thing = self
            .answer
            .only_term()
            .is_some_and(|own| own.lexeme().standing >= Standing::Known && !own.is_action());
        follows || leads && is_thing
    }
}

/// Whether `name` names something other than its words in `inner` do. None if it is no name.
fn is_other_thing(name: &[Term<'_>], inner: Range<usize>) -> Option<bool> {
    let (last, leading) = name.split_last()?;
    let outer = || (0..name.len()).filter(|at| !inner.contains(at)).filter_map(|at| name.get(at));
    if outer().all(|term| term.is(Role::Optional)) || name.iter().skip(1).any(Term::follows_pause) {
        return None;
    }
    let leading: String = leading.iter().flat_map(|term| [term.text(), " "]).collect();
    let mut endings = std::iter::once(last.text()).chain(last.lemmas());
    match endings.find_map(|ending| last.lexicon.phrase(&format!("{leading}{ending}"))) {
        Some(phrase) if phrase.shortens_to(inner.clone()) => Some(false),
        // A blue whale is a whale, but it is also another card.
        Some(phrase) if phrase.is_in_deck() => Some(true),
        Some(_) if outer().all(|term| term.is(Role::Grammar)) => None,
        Some(phrase) => Some(!phrase.is_kind_of(inner)),
        None => {
            let is_one_word = last.lexicon.standing(&run_together(name)) > Standing::Rare;
            (is_one_word && !name.iter().any(Term::is_filler)).then_some(true)
        }
    }
}
