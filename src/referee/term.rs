//! A word, or a number of several words, with all that the referee knows about it.

use std::borrow::Cow;
use std::cell::OnceCell;

use super::fold::{Gap, Word, words};
use super::lexicon::{Lexeme, neighbours};
use super::number::{Notation, Number};
use super::record::{Link, Standing};
use super::spelling::{is_stretched, squeezed};
use super::vocabulary::{expansions, is_filler};

#[derive(Clone, Debug)]
pub struct Term<'a> {
    pub word: Word<'a>,
    pub number: Option<Number>,
    lexeme: OnceCell<Lexeme>,
    neighbours: OnceCell<Vec<String>>,
}

pub fn terms(text: &str) -> Vec<Term<'_>> {
    let mut words = words(text).into_iter();
    let mut terms = Vec::with_capacity(words.len());
    loop {
        let number = Number::read(words.as_slice());
        let Some(mut word) = words.next() else { return terms };
        for more in words.by_ref().take(number.map_or(0, |(_, taken)| taken - 1)) {
            word.text.push_str(&more.text);
        }
        terms.push(Term::new(word, number.map(|(number, _)| number)));
    }
}

impl<'a> Term<'a> {
    fn new(word: Word<'a>, number: Option<Number>) -> Self {
        Self { word, number, lexeme: OnceCell::new(), neighbours: OnceCell::new() }
    }

    /// A term for letters that are already folded.
    pub fn spelt(letters: &'a str) -> Self {
        Self::new(Word::spelt(letters), None)
    }

    /// Its text, or its digits if it is a number in words.
    pub fn in_digits(&self) -> Cow<'_, str> {
        match self.number {
            Some(Number { value, notation: Notation::Cardinal })
                if self.text().starts_with(char::is_alphabetic) =>
            {
                value.to_string().into()
            }
            _ => self.text().into(),
        }
    }

    pub fn text(&self) -> &str {
        &self.word.text
    }

    pub fn bare(&self) -> &str {
        self.word.bare()
    }

    pub fn follows_pause(&self) -> bool {
        self.word.gap == Gap::Pause
    }

    pub fn lexeme(&self) -> &Lexeme {
        self.lexeme.get_or_init(|| Lexeme::of(self.bare()))
    }

    /// The familiar words that this could be a slip for.
    pub fn neighbours(&self) -> &[String] {
        self.neighbours.get_or_init(|| neighbours(self.text()))
    }

    /// Whether it is a word, name or number, and so no typo.
    pub fn is_real(&self) -> bool {
        self.number.is_some() || self.lexeme().standing > Standing::Unknown
    }

    pub fn is_filler(&self) -> bool {
        is_filler(self.bare())
            || self.lexeme().standing < Standing::Known
                && self.text().is_ascii()
                && is_filler(&squeezed(self.text()))
    }

    /// The spellings under which it counts as part of an answer.
    pub fn lemmas(&self) -> impl Iterator<Item = &str> + Clone {
        self.forms(&[Link::Lemma])
    }

    /// Every word that it could be a form of, as a try at `wanted`. "Ground" will do for Grinding,
    /// but "born" not for Bear.
    pub fn readings_for(&self, wanted: &Term<'_>) -> impl Iterator<Item = &str> + Clone {
        self.forms(match wanted.text().ends_with("ing") {
            true => &[Link::Lemma, Link::SecondLemma, Link::Homograph],
            false => &[Link::Lemma, Link::SecondLemma],
        })
    }

    pub fn forms(&self, links: &'static [Link]) -> impl Iterator<Item = &str> + Clone {
        let expansions = expansions(self.bare()).iter().copied();
        std::iter::once(self.bare()).chain(self.lexeme().linked(links)).chain(expansions)
    }

    /// Whether this, as typed, is the word `wanted` of an answer in any of its forms.
    pub fn says(&self, wanted: &Term<'_>) -> bool {
        // Nobody who types "she'll" means a shell.
        let is_spelt_alike = self.text() == wanted.text()
            && (self.bare() == self.text()
                || self.text().ends_with('s')
                || self.bare() == wanted.bare());
        is_spelt_alike
            || self
                .readings_for(wanted)
                .any(|reading| wanted.lemmas().any(|lemma| lemma == reading))
            || self.lexeme().standing < Standing::Known
                && self.number.is_none()
                && wanted.lemmas().any(|lemma| is_stretched(self.text(), lemma))
    }

    /// Whether this is the same number. Only after a name, as with Henry, are eight and eighth
    /// alike, and "I" a numeral.
    pub fn counts_as(&self, wanted: &Term<'_>, after_name: bool) -> bool {
        let (Some(typed), Some(number)) = (self.number, wanted.number) else { return false };
        let is_ordinal = |number: Number| number.notation == Notation::Ordinal;
        let is_letter = |term: &Term<'_>| matches!(term.bare(), "i" | "v" | "x");
        typed.value == number.value
            && (after_name
                || is_ordinal(typed) == is_ordinal(number)
                    && !is_letter(self)
                    && !is_letter(wanted))
    }
}

/// The terms with nothing between them.
pub fn run_together(terms: &[Term<'_>]) -> String {
    terms.iter().map(Term::text).collect()
}
