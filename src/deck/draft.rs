//! A deck being read: the rules for one entry, whatever layout it came in.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::cards::EntryRef;
use super::findings::MAX_LISTED;
use super::{Category, Deck, Fault, Faults, LineFault, Note, Reading};
use super::{MAX_ALIASES, MAX_CHARS, MAX_ENTRIES};
use crate::referee::fold;

#[derive(Default)]
pub struct Draft {
    cards: Vec<DraftCard>,
    first_lines: HashMap<String, usize>,
    faults: Shortlist<Fault>,
    notes: Shortlist<Note>,
}

struct DraftCard {
    key: String,
    answers: String,
    category: Option<Category>,
}

impl Draft {
    /// Takes an entry and its aliases, separated by `|`. A blank one is passed over.
    pub fn add(&mut self, line: usize, category: Option<Category>, answers: &str) {
        if let Err(fault) = self.try_add(line, category, answers) {
            self.fault(line, fault);
        }
    }

    pub fn fault(&mut self, line: usize, fault: LineFault) {
        self.faults.push(Fault::Line(line, fault));
    }

    pub fn note(&mut self, note: Note) {
        self.notes.push(note);
    }

    /// Once it is, there is no use in reading on.
    pub fn is_overfull(&self) -> bool {
        self.cards.len() > MAX_ENTRIES
    }

    pub fn finish(mut self) -> Result<Reading, Faults> {
        if self.is_overfull() {
            return Err(Fault::TooManyEntries.into());
        }
        if !self.faults.listed.is_empty() {
            return Err(Faults { listed: self.faults.listed, more: self.faults.more });
        }
        if self.notes.more > 0 {
            self.notes.listed.push(Note::More(self.notes.more));
        }
        let cards = self.cards.iter();
        let deck = Deck::new(cards.map(|DraftCard { key, answers, category }| EntryRef {
            key,
            answers,
            category: *category,
        }))?;
        Ok(Reading { deck, notes: self.notes.listed })
    }

    fn try_add(
        &mut self,
        line: usize,
        category: Option<Category>,
        answers: &str,
    ) -> Result<(), LineFault> {
        let mut answers = answers.split('|').map(tidy).filter(|answer| !answer.is_empty());
        let Some(text) = answers.next() else { return Ok(()) };
        check(&text)?;
        let key = fold(&text);
        if key.is_empty() {
            return Err(LineFault::NothingToGuess(text));
        }
        if let Some(&first) = self.first_lines.get(&key) {
            self.note(Note::Repeat { line, first, text });
            return Ok(());
        }

        let expects_commas = text.contains([',', ';']);
        let mut kept = vec![text];
        for (count, alias) in (1..).zip(answers) {
            if count > MAX_ALIASES {
                return Err(LineFault::TooManyAliases);
            }
            check(&alias)?;
            if fold(&alias).is_empty() {
                self.note(Note::UnguessableAlias { line, alias });
            } else if !kept.contains(&alias) {
                if !expects_commas && alias.contains([',', ';']) {
                    self.note(Note::AliasLikeList { line, alias: alias.clone() });
                }
                kept.push(alias);
            }
        }
        self.first_lines.insert(key.clone(), line);
        self.cards.push(DraftCard { key, answers: kept.join("|"), category });
        Ok(())
    }
}

fn check(answer: &str) -> Result<(), LineFault> {
    if answer.chars().count() > MAX_CHARS {
        Err(LineFault::TooLong(answer.to_owned()))
    } else if answer.contains(char::REPLACEMENT_CHARACTER) {
        Err(LineFault::Garbled(answer.to_owned()))
    } else {
        Ok(())
    }
}

/// The text on one line, singly spaced, with composed accents and nothing invisible. A NUL is
/// a sign of damage, so it becomes the mark of a lost character.
pub fn tidy(text: &str) -> String {
    let text = text.replace('\0', "\u{fffd}");
    let visible: String = text.chars().filter(|&c| !is_invisible(c)).nfc().collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Joiners are not among these: Persian, Indic scripts and emoji are spelt with them.
fn is_invisible(c: char) -> bool {
    let is_padding = matches!(c, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}');
    let sets_direction =
        matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    is_padding || sets_direction || (c.is_control() && !c.is_whitespace())
}

/// The first few, and a count of the others.
struct Shortlist<T> {
    listed: Vec<T>,
    more: usize,
}

impl<T> Shortlist<T> {
    fn push(&mut self, item: T) {
        if self.listed.len() < MAX_LISTED {
            self.listed.push(item);
        } else {
            self.more += 1;
        }
    }
}

impl<T> Default for Shortlist<T> {
    fn default() -> Self {
        Self { listed: Vec::new(), more: 0 }
    }
}
