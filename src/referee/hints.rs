//! Clues to the entry's spelling rather than its meaning: first letter, length and rhyme.

use super::answer::Answer;
use super::fold::Gap;
use super::number::Notation;
use super::record::Standing;
use super::rhyme::rhyme;
use super::term::Term;
use super::vocabulary::{is_article, is_grammar};
use super::{Breach, ClueVerdict};

/// How far from "first letter" or "letters" its letter or number may stand.
const REACH: usize = 6;

/// The finding on a hint whose key word, such as "starts" or "letters", is at `at`.
pub fn hint(typed: &[Term<'_>], at: usize, answers: &[Answer<'_>]) -> Option<ClueVerdict> {
    let (before, [key, after @ ..]) = typed.split_at_checked(at)? else { return None };
    let place = Place { before, key, after, answers };
    let foul = |breach, is_found: bool| is_found.then_some(ClueVerdict::Foul(breach));
    match key.bare() {
        "start" | "starts" | "starting" | "started" | "begin" | "begins" | "beginning" => {
            foul(Breach::FirstLetter, place.starts_with())
        }
        "word" => foul(Breach::FirstLetter, place.letter_word()),
        "initial" | "initials" => foul(Breach::FirstLetter, place.names_the_letter()),
        "letter" if matches!(place.word_before(1), "first" | "1st" | "starting" | "opening") => {
            foul(Breach::FirstLetter, place.names_the_letter())
        }
        "letter" | "letters" | "lettered" | "chars" | "characters" => place.length(),
        "rhyme" | "rhymes" | "rhyming" | "rhymed" | "rymes" | "ryhmes" | "rhyms" | "rimes" => {
            foul(Breach::Rhyme, place.rhymes_with())
        }
        "sound" | "sounds" | "sounding" => place.sounds_like(),
        word => {
            let count = word.strip_suffix("letters").and_then(|count| count.parse().ok());
            foul(Breach::Length, count.is_some_and(|count| place.has_length(count)))
        }
    }
}

struct Place<'a> {
    before: &'a [Term<'a>],
    key: &'a Term<'a>,
    after: &'a [Term<'a>],
    answers: &'a [Answer<'a>],
}

impl<'a> Place<'a> {
    fn word_before(&self, steps: usize) -> &str {
        self.before.iter().nth_back(steps - 1).map_or("", Term::bare)
    }

    /// The spellings that a hint could be about: whole answers, and the words of the entry.
    fn spellings(&self) -> impl Iterator<Item = &str> {
        let own_words = self.answers.iter().take(1).flat_map(|own| &own.terms).map(Term::text);
        let own_words = own_words.filter(|word| !is_grammar(word));
        own_words
            .chain(self.answers.iter().flat_map(|answer| &answer.spellings).map(String::as_str))
    }

    /// Whether `terms` open with the true first letter or letters, used as letters.
    fn opens_with_the_letter(&self, terms: &[Term<'_>], is_announced: bool) -> bool {
        let [letter, rest @ ..] = terms else { return false };
        let next = rest.first().filter(|next| !next.follows_pause());
        let is_letter = match letter.text() {
            // Not "starts with a seed", nor "begins with I do".
            "a" | "i" => {
                is_announced
                    || letter.word.typed == "A" && next.is_some_and(|next| is_grammar(next.bare()))
                    || next.is_none_or(|next| matches!(next.text(), "and" | "ends" | "as" | "lol"))
            }
            text if text.chars().count() == 1 => {
                next.is_none_or(|next| next.word.gap != Gap::Tight || next.text().len() == 1)
            }
            text => text.len() <= 4 && letter.lexeme().standing < Standing::Known,
        };
        let mut spellings =
            self.spellings().filter(|spelling| spelling.len() > letter.text().len());
        is_letter
            && letter.number.is_none_or(|number| number.notation == Notation::Roman)
            && (spellings.any(|spelling| spelling.starts_with(letter.text()))
                || self.has_initials(letter.text()))
    }

    fn has_initials(&self, letters: &str) -> bool {
        let own_words = self.answers.iter().take(1).flat_map(|own| &own.terms);
        letters.len() > 1
            && own_words.filter_map(|word| word.text().chars().next()).eq(letters.chars())
    }

    fn starts_with(&self) -> bool {
        let is_link = |term: &Term<'_>| matches!(term.text(), "with" | "w" | "in" | "wiht" | "wit");
        let Some(link) = self.after.iter().take(2).position(is_link) else { return false };
        self.letter_after(self.after.get(link + 1..).unwrap_or_default())
    }

    /// The letter, perhaps after "a", "the letter" or the like.
    fn letter_after(&self, mut rest: &[Term<'_>]) -> bool {
        let mut is_announced = false;
        for _ in 0..REACH {
            if self.opens_with_the_letter(rest, is_announced) {
                return true;
            }
            let [next, more @ ..] = rest else { break };
            is_announced = matches!(next.text(), "an" | "letter" | "capital" | "letters");
            let leads_on =
                matches!(next.text(), "is" | "are" | "of" | "it" | "its" | "word" | "name");
            if !is_announced && !leads_on && !is_article(next.text()) {
                break;
            }
            rest = more;
        }
        false
    }

    /// "First letter is g", or "g is the first letter".
    fn names_the_letter(&self) -> bool {
        let is_of_alphabet = self.after.iter().take(4).any(|term| term.text() == "alphabet");
        let recent = self.before.get(self.before.len().saturating_sub(4)..).unwrap_or_default();
        let leads = recent.windows(2).any(|pair| {
            pair.last().is_some_and(|verb| verb.text() == "is")
                && self.opens_with_the_letter(pair, true)
        });
        !is_of_alphabet && (leads || self.letter_after(self.after))
    }

    /// "A g word".
    fn letter_word(&self) -> bool {
        let is_article = self.word_before(1) == "a" && self.word_before(2) != "an";
        self.before.last().is_some_and(|letter| {
            !is_article
                && !self.key.follows_pause()
                && letter.text().chars().count() == 1
                && self.opens_with_the_letter(std::slice::from_ref(letter), true)
        })
    }

    fn has_length(&self, count: u32) -> bool {
        self.spellings().any(|spelling| u32::try_from(spelling.chars().count()) == Ok(count))
    }

    fn length(&self) -> Option<ClueVerdict> {
        let counted = self.before.last().filter(|_| !self.key.follows_pause());
        let stated = self.after.iter().take(2).find(|term| term.number.is_some());
        let count = counted.and_then(|term| term.number).or_else(|| {
            stated
                .filter(|_| self.word_before(1) == "of" && self.word_before(2) == "number")?
                .number
        });
        let count = count.filter(|count| count.notation == Notation::Cardinal)?.value;
        if !self.has_length(count) {
            return None;
        }
        // Letters are also posted, and characters are also people.
        let is_post = (2..=3).any(|steps| {
            let verbs = ["put", "post", "send", "sent", "writ", "wrote", "deliver", "mail", "hold"];
            verbs.iter().any(|verb| self.word_before(steps).starts_with(verb))
        });
        let is_cast = self.key.text() == "characters"
            && self.after.first().is_none_or(|next| next.text() != "long");
        Some(if is_post || is_cast {
            ClueVerdict::Suspect { word: self.key.word.typed.to_owned() }
        } else {
            ClueVerdict::Foul(Breach::Length)
        })
    }

    /// The words that the entry is likened to, after `link`, up to the end of the clause.
    fn likened_to(&self, links: &[&str]) -> Option<&'a [Term<'a>]> {
        let mut clause = self.after.iter().take(4).take_while(|term| !term.follows_pause());
        let link = clause.position(|term| links.contains(&term.text()))?;
        let rest = self.after.get(link + 1..)?;
        let more = rest.iter().skip(1).take(REACH).take_while(|term| !term.follows_pause());
        rest.get(..=more.count())
    }

    fn rhymes(&self, typed: &Term<'_>) -> bool {
        let own_words = self.answers.iter().take(1).flat_map(|own| own.terms.iter().rev().take(3));

        typed.text().len() <= 24
            && !is_grammar(typed.bare())
            && own_words
                .map(Term::text)
                .filter(|word| word.len() <= 24)
                .any(|word| rhyme(typed.text(), word))
    }

    /// "Rhymes with" is a foul whatever follows, unless it is said of something else, as in
    /// "he writes rhymes with a pen" or "nothing rhymes with it".
    fn rhymes_with(&self) -> bool {
        let Some(words) = self.likened_to(&["with", "w", "wit"]) else { return false };
        let is_of_entry = self.key.follows_pause()
            || matches!(self.word_before(1), "it" | "this" | "that" | "which" | "word" | "name")
            || matches!(self.word_before(1), "and" | "but" | "also" | "kinda" | "almost" | "one");
        let names_a_word = words.first().is_some_and(|word| {
            is_article(word.text())
                || !is_grammar(word.bare()) && !matches!(word.text(), "itself" | "each" | "nothing")
        });
        is_of_entry && names_a_word || words.iter().take(2).any(|word| self.rhymes(word))
    }

    /// "Sounds like" is a foul only before a rhyme: a drum does sound like thunder.
    fn sounds_like(&self) -> Option<ClueVerdict> {
        let words = self.likened_to(&["like", "similar"])?;
        let mut words =
            words.iter().skip_while(|term| is_grammar(term.text()) || term.text() == "word");
        let word = words.next().filter(|word| self.rhymes(word))?;
        Some(if words.next().is_none_or(|next| next.is_filler()) {
            ClueVerdict::Foul(Breach::Rhyme)
        } else {
            ClueVerdict::Suspect { word: word.word.typed.to_owned() }
        })
    }
}
