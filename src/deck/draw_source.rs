use std::sync::Arc;

use rand::seq::IteratorRandom;
use rand::{Rng, RngCore};

use super::cards::{EntryIndex, EntryRef};
use super::{Category, Deck};

/// Random picks to try before going through a whole stack for the few cards left in it.
const BLIND_PICKS: usize = 32;

/// What one game draws from. It keeps its decks as they were, whatever becomes of the originals.
#[derive(Clone, Debug)]
pub struct DrawSource {
    deck: Arc<Deck>,
    mixed_with: Option<Arc<Deck>>,
}

/// The cards of one deck that may answer a draw.
pub(super) struct Stack<'a> {
    deck: &'a Deck,
    places: [&'a [EntryIndex]; 2],
}

impl DrawSource {
    pub fn new(deck: Arc<Deck>, mixed_with: Option<Arc<Deck>>) -> Self {
        Self { deck, mixed_with }
    }

    /// From each deck, this category and the entries that have none; but every entry, if no deck
    /// has the category.
    pub(super) fn stacks_for(&self, category: Category) -> Vec<Stack<'_>> {
        if self.decks().all(|deck| deck.count(Some(category)) == 0) {
            return self.whole_decks();
        }
        self.decks()
            .map(|deck| Stack { deck, places: [Some(category), None].map(|of| deck.places_of(of)) })
            .collect()
    }

    pub(super) fn whole_decks(&self) -> Vec<Stack<'_>> {
        self.decks().map(|deck| Stack { deck, places: [deck.places(), &[]] }).collect()
    }

    pub(super) fn first(&self) -> EntryRef<'_> {
        self.deck.first()
    }

    fn decks(&self) -> impl Iterator<Item = &Deck> {
        std::iter::once(&*self.deck).chain(self.mixed_with.as_deref())
    }
}

impl<'a> Stack<'a> {
    pub fn cards(&self) -> impl Iterator<Item = EntryRef<'a>> {
        self.places.into_iter().flatten().map(|&place| self.deck.card(place))
    }

    /// Any of the cards that `allows` lets through, each as likely as the next.
    pub fn pick(
        &self,
        allows: impl Fn(&EntryRef) -> bool,
        rng: &mut dyn RngCore,
    ) -> Option<EntryRef<'a>> {
        let [first, second] = self.places;
        let len = first.len() + second.len();
        let blind = (0..BLIND_PICKS.min(len))
            .filter_map(|_| first.iter().chain(second).nth(rng.random_range(0..len)))
            .map(|&place| self.deck.card(place))
            .find(&allows);
        blind.or_else(|| self.cards().filter(&allows).choose(rng))
    }
}
