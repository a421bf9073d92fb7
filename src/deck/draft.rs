//! A deck being read: the rules for one entry, whatever layout it came in.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::findings::MAX_LISTED;
use super::packed::{DeckBuilder, EntryRef};
use super::{Category, Fault, Faults, LineFault, Note, Reading};
use super::{MAX_ALIASES, MAX_CHARS, MAX_CLUE_CHARS, MAX_CLUES};
use crate::referee::fold;

#[derive(Default)]
pub struct Draft {
    deck: DeckBuilder,
    /// The line on which each key was first met.
    first_lines: HashMap<String, usize>,
    faults: Shortlist<Fault>,
    notes: Shortlist<Note>,
}

/// An entry as somebody wrote it. Each list is separated by `|`.
#[derive(Clone, Copy, Default)]
pub struct Written<'a> {
    pub category: Option<Category>,
    /// The entry's text and then its aliases.
    pub names: &'a str,
    pub accept: &'a str,
    pub clues: &'a str,
}

impl Draft {
    /// A blank entry is passed over.
    pub fn add(&mut self, line: usize, entry: Written<'_>) {
        if let Err(fault) = self.try_add(line, entry) {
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
        self.deck.is_overfull()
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
        Ok(Reading { deck: self.deck.build()?, notes: self.notes.listed })
    }

    fn try_add(&mut self, line: usize, entry: Written<'_>) -> Result<(), LineFault> {
        let mut names = items(entry.names);
        let Some(text) = names.next() else { return Ok(()) };
        check(&text)?;
        let key = fold(&text);
        if key.is_empty() {
            return Err(LineFault::NothingToGuess(text));
        }
        if let Some(&first) = self.first_lines.get(&key) {
            self.note(Note::Repeat { line, first, text });
            return Ok(());
        }

        let mut answers = vec![text];
        for (count, alias) in (1..).zip(names) {
            if count > MAX_ALIASES {
                return Err(LineFault::TooManyAliases);
            }
            check(&alias)?;
            self.add_answer(line, alias, &mut answers);
        }
        let names = answers.len();
        for answer in self.within_limits(line, entry.accept, MAX_ALIASES, MAX_CHARS) {
            self.add_answer(line, answer, &mut answers);
        }
        let clues = self.within_limits(line, entry.clues, MAX_CLUES, MAX_CLUE_CHARS);
        self.deck.push(EntryRef {
            key: &key,
            names: &answers[..names].join("|"),
            accept: &answers[names..].join("|"),
            clues: &clues.join("|"),
            category: entry.category,
            ..EntryRef::default()
        });
        self.first_lines.insert(key, line);
        Ok(())
    }

    /// `answers` starts with the entry's own text.
    fn add_answer(&mut self, line: usize, alias: String, answers: &mut Vec<String>) {
        if fold(&alias).is_empty() {
            self.note(Note::UnguessableAlias { line, alias });
        } else if !answers.contains(&alias) {
            if alias.contains([',', ';']) && !answers[0].contains([',', ';']) {
                self.note(Note::AliasLikeList { line, alias: alias.clone() });
            }
            answers.push(alias);
        }
    }

    /// The usable items of an optional list. The others cost a note rather than the whole file,
    /// since the entry can be played without them.
    fn within_limits(
        &mut self,
        line: usize,
        list: &str,
        most: usize,
        most_chars: usize,
    ) -> Vec<String> {
        let mut kept = Vec::new();
        for text in items(list) {
            if kept.len() == most {
                self.note(Note::TooMany { line, text, most });
                break;
            } else if text.chars().count() > most_chars {
                self.note(Note::TooLong { line, text, most_chars });
            } else if text.contains(char::REPLACEMENT_CHARACTER) {
                self.note(Note::Garbled { line, text });
            } else {
                kept.push(text);
            }
        }
        kept
    }
}

/// The tidied items of a list separated by `|`, less any blank ones.
pub fn items(list: &str) -> impl Iterator<Item = String> {
    list.split('|').map(tidy).filter(|item| !item.is_empty())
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
