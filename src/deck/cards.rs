use std::collections::HashSet;
use std::fmt;

use super::{Category, Entry, Fault, Faults, MAX_BYTES, MAX_ENTRIES, export};

/// Valid entries in the order they were written: at least one, and no two alike after folding.
#[derive(Clone, PartialEq, Eq)]
pub struct Deck {
    /// Every card's key and answers, end to end.
    text: Box<str>,
    slots: Box<[Slot]>,
    /// Sorted by category, so that each category is one slice.
    places: Box<[EntryIndex]>,
}

/// Where a card lies in [`Deck::text`].
#[derive(Clone, Copy, PartialEq, Eq)]
struct Slot {
    key: u32,
    answers: u32,
    end: u32,
    category: Option<Category>,
}

/// A card's position, good only for the deck that gave it out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct EntryIndex(u16);

const _: () = assert!(MAX_ENTRIES <= u16::MAX as usize);

/// An entry as a deck holds it.
#[derive(Clone, Copy)]
pub(super) struct EntryRef<'a> {
    /// The entry's folded text.
    pub key: &'a str,
    /// The entry and then its aliases, separated by `|`.
    pub answers: &'a str,
    pub category: Option<Category>,
}

impl EntryRef<'_> {
    pub fn to_entry(self) -> Entry {
        let mut answers = self.answers.split('|').map(str::to_owned);
        let text = answers.next().unwrap_or_default();
        Entry { text, also: answers.collect(), category: self.category, ..Entry::default() }
    }
}

impl Deck {
    /// Keeps the first card of each key, and holds the deck to its limits.
    pub(super) fn new<'a>(cards: impl Iterator<Item = EntryRef<'a>>) -> Result<Self, Faults> {
        let mut keys = HashSet::new();
        let cards: Vec<_> = cards.filter(|card| keys.insert(card.key)).collect();
        if cards.is_empty() {
            return Err(Fault::Empty.into());
        }
        if cards.len() > MAX_ENTRIES {
            return Err(Fault::TooManyEntries.into());
        }
        if export::to_csv(cards.iter().copied()).len() > MAX_BYTES {
            return Err(Fault::TooLarge.into());
        }

        let mut text = String::new();
        let mut slots = Vec::with_capacity(cards.len());
        for card in &cards {
            let key = text.len() as u32;
            text.push_str(card.key);
            let answers = text.len() as u32;
            text.push_str(card.answers);
            slots.push(Slot { key, answers, end: text.len() as u32, category: card.category });
        }
        let mut places: Box<[_]> = (0..slots.len() as u16).map(EntryIndex).collect();
        places.sort_by_key(|place| slots[usize::from(place.0)].category);
        Ok(Self { text: text.into(), slots: slots.into(), places })
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// How many entries have this category; with `None`, how many have none.
    pub fn count(&self, category: Option<Category>) -> usize {
        self.places_of(category).len()
    }

    #[cfg(test)]
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.cards().map(EntryRef::to_entry)
    }

    /// Canonical CSV, which [`read`](super::read) turns back into this deck.
    pub fn to_csv(&self) -> String {
        export::to_csv(self.cards())
    }

    /// This deck, followed by the entries of `more` that it lacks.
    pub fn with(&self, more: &Self) -> Result<Self, Faults> {
        Self::new(self.cards().chain(more.cards()))
    }

    /// The same entries, all in one category.
    pub fn filed_under(&self, category: Category) -> Result<Self, Faults> {
        Self::new(self.cards().map(|card| EntryRef { category: Some(category), ..card }))
    }

    pub(super) fn places(&self) -> &[EntryIndex] {
        &self.places
    }

    pub(super) fn places_of(&self, category: Option<Category>) -> &[EntryIndex] {
        let start = self.places.partition_point(|&place| self.slot(place).category < category);
        let end = self.places.partition_point(|&place| self.slot(place).category <= category);
        &self.places[start..end]
    }

    pub(super) fn card(&self, place: EntryIndex) -> EntryRef<'_> {
        let Slot { key, answers, end, category } = self.slot(place);
        EntryRef {
            key: &self.text[key as usize..answers as usize],
            answers: &self.text[answers as usize..end as usize],
            category,
        }
    }

    pub(super) fn first(&self) -> EntryRef<'_> {
        self.card(EntryIndex(0))
    }

    fn cards(&self) -> impl Iterator<Item = EntryRef<'_>> {
        (0..self.len() as u16).map(|index| self.card(EntryIndex(index)))
    }

    fn slot(&self, place: EntryIndex) -> Slot {
        self.slots[usize::from(place.0)]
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
    use crate::deck::read_list;

    fn deck(list: &str) -> Deck {
        read_list(list).unwrap().deck
    }

    #[test]
    fn adding_keeps_what_was_there_and_skips_repeats() {
        let more = deck("JAM\nPram").filed_under(Category::Object).unwrap();
        let both = deck("Jam|Jelly").with(&more).unwrap();
        assert_eq!(both.to_csv(), "category,entry,also\n,Jam,Jelly\nobject,Pram,\n");
        assert_eq!(
            [None, Some(Category::Object), Some(Category::World)].map(|c| both.count(c)),
            [1, 1, 0]
        );
    }

    #[test]
    fn no_deck_is_too_large_for_its_export_to_be_read() {
        let keys = ["one", "two"];
        let answers = "x".repeat(MAX_BYTES / 2);
        let cards = keys.iter().map(|key| EntryRef { key, answers: &answers, category: None });
        assert_eq!(Deck::new(cards), Err(Fault::TooLarge.into()));
    }
}
