//! A deck in memory: one string and an index, rather than several allocations for each entry.

use std::fmt;

use super::{Category, Entry, Fault, Faults, MAX_BYTES, MAX_ENTRIES, canonical};
use crate::language::Language;

/// Valid entries in the order they were written: at least one, and no two with the same key.
#[derive(Clone, PartialEq, Eq)]
pub struct Deck {
    /// The fields of every entry, end to end.
    text: Box<str>,
    spans: Box<[Span]>,
    /// Sorted by category, so that each category is one slice.
    by_category: Box<[EntryIndex]>,
    language: Language,
}

/// Where the fields of one entry lie in [`Deck::text`].
#[derive(Clone, Copy, PartialEq, Eq)]
struct Span {
    /// The start of the key, and then the end of each field in turn.
    bounds: [u32; 5],
    category: Option<Category>,
}

/// An entry's position in the deck that gave it out. It means nothing in any other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct EntryIndex(u16);

const _: () = assert!(MAX_ENTRIES <= u16::MAX as usize);

/// An entry borrowed from a deck. Each list is separated by `|`, which no item can hold.
#[derive(Clone, Copy, Default)]
pub(super) struct EntryRef<'a> {
    /// The entry's folded text, by which repeats and seen entries are known.
    pub key: &'a str,
    /// The entry's text and then its aliases.
    pub names: &'a str,
    pub accept: &'a str,
    pub clues: &'a str,
    pub category: Option<Category>,
    pub language: Language,
}

impl<'a> EntryRef<'a> {
    /// The entry's own text, and the list of its aliases.
    pub fn text_and_also(self) -> (&'a str, &'a str) {
        self.names.split_once('|').unwrap_or((self.names, ""))
    }

    pub fn has_clues(&self) -> bool {
        !self.clues.is_empty()
    }

    pub fn to_entry(self) -> Entry {
        let items = |list: &str| list.split_terminator('|').map(str::to_owned).collect();
        let (text, also) = self.text_and_also();
        Entry {
            text: text.to_owned(),
            also: items(also),
            accept: items(self.accept),
            clues: items(self.clues),
            category: self.category,
            language: self.language,
        }
    }
}

/// Packs entries into a [`Deck`]. The caller sees to it that their keys differ.
#[derive(Default)]
pub(super) struct DeckBuilder {
    text: String,
    spans: Vec<Span>,
}

impl DeckBuilder {
    pub fn push(&mut self, entry: EntryRef<'_>) {
        let bounds = ["", entry.key, entry.names, entry.accept, entry.clues].map(|field| {
            self.text.push_str(field);
            self.text.len() as u32
        });
        self.spans.push(Span { bounds, category: entry.category });
    }

    pub fn is_overfull(&self) -> bool {
        self.spans.len() > MAX_ENTRIES
    }

    /// Also refuses a deck whose export would be too large to import again.
    pub fn build(self) -> Result<Deck, Faults> {
        let deck = self.build_of_any_size()?;
        if deck.to_csv().len() > MAX_BYTES { Err(Fault::TooLarge.into()) } else { Ok(deck) }
    }

    /// For entries that came from an export, and so are known to fit in one.
    pub fn build_of_any_size(self) -> Result<Deck, Faults> {
        if self.spans.is_empty() {
            return Err(Fault::Empty.into());
        }
        if self.is_overfull() {
            return Err(Fault::TooManyEntries.into());
        }
        let mut by_category: Box<[_]> = (0..self.spans.len() as u16).map(EntryIndex).collect();
        by_category.sort_by_key(|index| self.spans[usize::from(index.0)].category);
        let (text, spans) = (self.text.into(), self.spans.into());
        Ok(Deck { text, spans, by_category, language: Language::English })
    }
}

impl Deck {
    /// A deck's file does not give its language, so it is English until this says otherwise.
    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn len(&self) -> usize {
        self.spans.len()
    }

    /// How many entries have this category; with `None`, how many have none.
    pub fn count(&self, category: Option<Category>) -> usize {
        self.indices_of(category).len()
    }

    pub fn count_with_clues(&self) -> usize {
        self.iter().filter(EntryRef::has_clues).count()
    }

    /// In the order they were written.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.iter().map(EntryRef::to_entry)
    }

    /// Canonical CSV, which both [`Self::from_csv`] and [`read`](super::read) turn back into this
    /// deck.
    pub fn to_csv(&self) -> String {
        canonical::write(self)
    }

    /// Reads what [`Self::to_csv`] wrote, in this release or an earlier one. It guesses nothing,
    /// so a stored deck keeps its meaning however the reader of people's files changes.
    pub fn from_csv(csv: &str) -> Option<Self> {
        canonical::read(csv)
    }

    pub(super) fn indices(&self) -> &[EntryIndex] {
        &self.by_category
    }

    pub(super) fn indices_of(&self, category: Option<Category>) -> &[EntryIndex] {
        let start = self.by_category.partition_point(|&index| self.span(index).category < category);
        let end = self.by_category.partition_point(|&index| self.span(index).category <= category);
        &self.by_category[start..end]
    }

    pub(super) fn get(&self, index: EntryIndex) -> EntryRef<'_> {
        let Span { bounds, category } = self.span(index);
        let [key, names, accept, clues] = std::array::from_fn(|field| {
            &self.text[bounds[field] as usize..bounds[field + 1] as usize]
        });
        EntryRef { key, names, accept, clues, category, language: self.language }
    }

    pub(super) fn first(&self) -> EntryRef<'_> {
        self.get(EntryIndex(0))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = EntryRef<'_>> {
        (0..self.len() as u16).map(|index| self.get(EntryIndex(index)))
    }

    fn span(&self, index: EntryIndex) -> Span {
        self.spans[usize::from(index.0)]
    }
}

/// Entries are secrets, so no log can show one.
impl fmt::Debug for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Deck({} entries)", self.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_deck_is_too_large_for_its_export_to_be_read() {
        let names = "x".repeat(MAX_BYTES / 2);
        let mut builder = DeckBuilder::default();
        for key in ["one", "two"] {
            builder.push(EntryRef { key, names: &names, ..EntryRef::default() });
        }
        assert_eq!(builder.build(), Err(Fault::TooLarge.into()));
    }
}
