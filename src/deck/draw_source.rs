//! The decks of one game, and which of their entries may answer a draw.

use std::collections::HashSet;
use std::sync::Arc;

use rand::seq::IteratorRandom;
use rand::{Rng, RngCore};

use super::packed::{EntryIndex, EntryRef};
use super::{BuiltIn, Category, Deck, Entry};
use crate::language::Language;

/// How many entries to try at random before searching them all for the few that are left.
const RANDOM_TRIES: usize = 32;

/// What one game draws from. It keeps its decks as they were, whatever becomes of the originals.
#[derive(Clone, Debug)]
pub struct DrawSource {
    /// Never empty.
    decks: Vec<(Arc<Deck>, Origin)>,
}

/// Who made a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    BuiltIn,
    /// The server or the host.
    Own,
}

/// What a game can know of its decks before it deals from them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DeckFacts {
    categories_with_clues: Vec<Category>,
    /// Every one of them is in English.
    pub is_english: bool,
}

impl DeckFacts {
    /// Whether [`Deal::deal_with_clues`](super::Deal::deal_with_clues) has anything to deal.
    pub fn has_clues(&self, category: Option<Category>) -> bool {
        self.categories_with_clues.iter().any(|&own| category.is_none_or(|wanted| wanted == own))
    }

    /// A deck with clues in every category.
    #[cfg(test)]
    pub fn with_clues() -> Self {
        Self { categories_with_clues: Category::ALL.into(), is_english: true }
    }

    #[cfg(test)]
    pub fn without_clues() -> Self {
        Self { categories_with_clues: vec![], is_english: true }
    }
}

/// The entries of one deck that may answer a draw.
pub(super) struct Candidates<'a> {
    deck: &'a Deck,
    indices: [&'a [EntryIndex]; 2],
}

impl DrawSource {
    pub fn new(deck: Arc<Deck>, origin: Origin) -> Self {
        Self { decks: vec![(deck, origin)] }
    }

    pub fn standard(language: Language) -> Self {
        Self::new(BuiltIn::standard(language).deck(), Origin::BuiltIn)
    }

    pub fn mixed_with(mut self, other: Self) -> Self {
        self.decks.extend(other.decks);
        self
    }

    pub fn facts(&self) -> DeckFacts {
        let has_clues = |&category: &Category| {
            self.within(Some(category)).iter().flat_map(Candidates::iter).any(|it| it.has_clues())
        };
        DeckFacts {
            categories_with_clues: Category::ALL.into_iter().filter(has_clues).collect(),
            is_english: self.decks.iter().all(|(deck, _)| deck.language().is_english()),
        }
    }

    /// Once each, the entries that serve for a category; with `None`, every entry.
    pub fn entries(&self, category: Option<Category>) -> impl Iterator<Item = Entry> {
        let mut keys = HashSet::new();
        let candidates = category.map_or_else(|| self.within(None), |it| self.serving(it));
        (candidates.into_iter().flat_map(|candidates| candidates.iter()))
            .filter(move |entry| keys.insert(entry.key))
            .map(EntryRef::to_entry)
    }

    /// The entries [`within`](Self::within) a category; but every entry, if no deck has that one.
    pub(super) fn serving(&self, category: Category) -> Vec<Candidates<'_>> {
        let is_present = self.decks.iter().any(|(deck, _)| deck.count(Some(category)) > 0);
        self.within(is_present.then_some(category))
    }

    /// From each deck, the entries of a category and those that have none; with `None`, them all.
    pub(super) fn within(&self, category: Option<Category>) -> Vec<Candidates<'_>> {
        let decks = self.decks.iter().map(|(deck, _)| &**deck);
        decks
            .map(|deck| match category {
                Some(_) => {
                    Candidates { deck, indices: [category, None].map(|it| deck.indices_of(it)) }
                }
                None => Candidates { deck, indices: [deck.indices(), &[]] },
            })
            .collect()
    }

    /// The group's own entries, a category at a time, if they are mixed with another deck.
    pub(super) fn own_in_mix(&self) -> impl Iterator<Item = Candidates<'_>> {
        let is_mix = self.decks.len() > 1;
        let own = self.decks.iter().filter(move |(_, origin)| is_mix && *origin == Origin::Own);
        own.flat_map(|(deck, _)| {
            let categories = Category::ALL.map(Some).into_iter().chain([None]);
            categories
                .map(move |category| Candidates { deck, indices: [deck.indices_of(category), &[]] })
        })
    }

    pub(super) fn first(&self) -> EntryRef<'_> {
        self.decks[0].0.first()
    }
}

impl<'a> Candidates<'a> {
    pub fn iter(&self) -> impl Iterator<Item = EntryRef<'a>> + use<'a> {
        let deck = self.deck;
        self.indices.into_iter().flatten().map(move |&index| deck.get(index))
    }

    /// Any of the entries that `allows` lets through, each as likely as the next.
    pub fn pick(
        &self,
        allows: impl Fn(&EntryRef) -> bool,
        rng: &mut dyn RngCore,
    ) -> Option<EntryRef<'a>> {
        let [first, second] = self.indices;
        let len = first.len() + second.len();
        let lucky = (0..RANDOM_TRIES.min(len))
            .filter_map(|_| first.iter().chain(second).nth(rng.random_range(0..len)))
            .map(|&index| self.deck.get(index))
            .find(&allows);
        lucky.or_else(|| self.iter().filter(&allows).choose(rng))
    }
}
