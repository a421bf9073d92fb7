//! A word, or a number of several words, with all that the referee knows about it.

use std::borrow::Cow;
use std::cell::OnceCell;

use rust_stemmers::Stemmer;

use super::fold::Word;
use super::lexicon::{Lexeme, Lexicon};
use super::number::{Notation, Number};
use super::record::{Link, NounKind, Standing};
use super::spelling::{is_stretched, sound, squeezed};
use super::vocabulary::{Role, Roles, Vocabulary};

/// Shorter stems are shared by chance.
const SHORTEST_STEM: usize = 4;
/// A longer word with a plural's ending is its plural.
const LONGEST_AMBIGUOUS: usize = 5;

#[derive(Clone)]
pub struct Term<'a> {
    pub word: Word<'a>,
    pub number: Option<Number>,
    pub lexicon: &'static Lexicon,
    roles: OnceCell<Roles>,
    expansions: OnceCell<&'static [&'static str]>,
    lexeme: OnceCell<Lexeme>,
    neighbours: OnceCell<Vec<String>>,
}

pub fn terms<'a>(text: &'a str, lexicon: &'static Lexicon) -> Vec<Term<'a>> {
    let mut words = lexicon.vocabulary.words(text).into_iter();
    let mut terms = Vec::with_capacity(words.len());
    loop {
        let number = Number::read(words.as_slice(), lexicon.vocabulary);
        let Some(mut word) = words.next() else { return terms };
        for more in words.by_ref().take(number.map_or(0, |(_, taken)| taken - 1)) {
            word.text.push_str(&more.text);
        }
        terms.push(Term::new(word, number.map(|(number, _)| number), lexicon));
    }
}

impl<'a> AsRef<Word<'a>> for Term<'a> {
    fn as_ref(&self) -> &Word<'a> {
        &self.word
    }
}

impl<'a> Term<'a> {
    fn new(word: Word<'a>, number: Option<Number>, lexicon: &'static Lexicon) -> Self {
        let (roles, expansions, lexeme, neighbours) = Default::default();
        Self { word, number, lexicon, roles, expansions, lexeme, neighbours }
    }

    /// A term of the same language, for letters that are already folded.
    pub fn respelt<'b>(&self, letters: &'b str) -> Term<'b> {
        Term::new(Word::spelt(letters), None, self.lexicon)
    }

    pub fn vocabulary(&self) -> &'static Vocabulary {
        self.lexicon.vocabulary
    }

    pub fn is(&self, role: Role) -> bool {
        self.roles.get_or_init(|| self.vocabulary().roles(&self.word)).has(role)
    }

    pub fn is_any(&self, roles: &[Role]) -> bool {
        roles.iter().any(|&role| self.is(role))
    }

    pub fn is_letter(&self) -> bool {
        self.text().chars().nth(1).is_none() && self.text().starts_with(char::is_alphabetic)
    }

    pub fn is_capitalised(&self) -> bool {
        self.word.typed.starts_with(char::is_uppercase)
    }

    /// Whether it has the form in which a verb is an entry: "swimming", "nadar".
    pub fn is_action(&self) -> bool {
        self.vocabulary().action_endings.iter().any(|ending| self.text().ends_with(ending))
    }

    pub fn sound(&self) -> String {
        sound(self.text(), self.vocabulary())
    }

    /// What it can stand for, if it is an abbreviation.
    pub fn expansions(&self) -> &'static [&'static str] {
        self.expansions.get_or_init(|| self.vocabulary().expansions(self.bare()))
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
        self.word.follows_pause()
    }

    pub fn lexeme(&self) -> &Lexeme {
        self.lexeme.get_or_init(|| self.lexicon.lexeme(self.bare()))
    }

    /// The familiar words that this could be a slip for.
    pub fn neighbours(&self) -> &[String] {
        self.neighbours.get_or_init(|| self.lexicon.neighbours(self.text()))
    }

    /// Whether it is a word, name or number, and so no typo.
    pub fn is_real(&self) -> bool {
        self.number.is_some() || self.lexeme().standing > Standing::Unknown
    }

    pub fn is_filler(&self) -> bool {
        self.is(Role::Filler)
            || self.lexeme().standing < Standing::Known
                && self.text().is_ascii()
                && self.vocabulary().roles_of(&squeezed(self.text())).has(Role::Filler)
    }

    /// The spellings under which it counts as part of an answer.
    pub fn lemmas(&self) -> impl Iterator<Item = &str> + Clone {
        self.forms(&[Link::Lemma])
    }

    /// Every word that it could be a form of, as a try at `wanted`. "Ground" will do for Grinding,
    /// but "born" not for Bear.
    pub fn readings_for(&self, wanted: &Term<'_>) -> impl Iterator<Item = &str> + Clone {
        self.forms(match wanted.is_action() {
            true => &[Link::Lemma, Link::SecondLemma, Link::Homograph],
            false => &[Link::Lemma, Link::SecondLemma],
        })
    }

    pub fn forms(&self, links: &'static [Link]) -> impl Iterator<Item = &str> + Clone {
        let expansions = self.expansions().iter().copied();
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
            || self.is_plural_of(wanted)
            || self
                .readings_for(wanted)
                .any(|reading| wanted.lemmas().any(|lemma| lemma == reading))
            || self.lexeme().standing < Standing::Known
                && self.number.is_none()
                && wanted.lemmas().any(|lemma| is_stretched(self.text(), lemma))
    }

    /// A short word with a plural's ending may be another word: "Eisen" beside Eis.
    fn is_plural_of(&self, wanted: &Term<'_>) -> bool {
        let ending = self.text().strip_prefix(wanted.text());
        ending.is_some_and(|ending| self.vocabulary().plurals.contains(&ending))
            && (wanted.text().len() > LONGEST_AMBIGUOUS || !self.is_real())
    }

    /// Whether the language's stemmer cuts the two to one stem, and not a short one.
    pub fn shares_stem(&self, other: &Term<'_>) -> bool {
        self.stem_beside(other).is_some_and(|stem| other.stem_beside(self) == Some(stem))
    }

    /// Whether this begins with the stem of `other`, and that is too long to be chance.
    pub fn extends_stem_of(&self, other: &Term<'_>) -> bool {
        let stem = other.stem_beside(self);
        stem.is_some_and(|stem| stem.len() > SHORTEST_STEM && self.text().starts_with(&*stem))
    }

    /// Its stem, if that is long enough and `other` begins alike. Stemming is slow, and most do not.
    fn stem_beside(&self, other: &Term<'_>) -> Option<Cow<'_, str>> {
        let starts_alike =
            self.text().chars().take(SHORTEST_STEM).eq(other.text().chars().take(SHORTEST_STEM));
        let stemmer = Stemmer::create(self.vocabulary().stemmer.filter(|_| starts_alike)?);
        Some(stemmer.stem(self.text())).filter(|stem| stem.len() >= SHORTEST_STEM)
    }

    /// Whether this is spelt as `wanted` is but for its accents, and so is another word: "péché"
    /// beside Pêche.
    pub fn is_other_word_than(&self, wanted: &Term<'_>) -> bool {
        let spelling =
            |term: &Term<'_>| term.word.accented().unwrap_or_else(|| term.text().to_owned());
        // "Bebe" beside Bebé.
        let is_plain_verb_form = || {
            self.word.accented().is_none()
                && self.lexeme().linked(&[Link::Homograph]).next().is_some()
        };
        self.text() == wanted.text()
            && spelling(self) != spelling(wanted)
            && (self.lexeme().linked(&[Link::Accented]).any(|word| word == spelling(self))
                || is_plain_verb_form())
    }

    /// Whether this is a child's name for the animal `wanted`: "horsey", "doggie".
    pub fn is_pet_name_of(&self, wanted: &Term<'_>) -> bool {
        let stem = wanted.text().trim_end_matches('e');
        self.text().strip_prefix(stem).is_some_and(|rest| {
            let ending = rest.trim_start_matches(|c| c == 'e' || stem.ends_with(c));
            let kinds = self.lexeme().kinds;
            self.vocabulary().pet_endings.contains(&ending)
                && wanted.lexeme().kinds.has(NounKind::Animal)
                && (!kinds.is_noun() || kinds.has(NounKind::Animal) || ending.starts_with('i'))
                && (self.lexeme().standing < Standing::Everyday || kinds.has(NounKind::Animal))
        })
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

/// The terms as they were typed, with a space between them.
pub fn spaced(terms: &[Term<'_>]) -> String {
    terms.iter().map(|term| term.word.typed).collect::<Vec<_>>().join(" ")
}
