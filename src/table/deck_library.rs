//! The decks that a server can play with: the standard one, the host's and its own.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::config::DeckName;
use crate::deck::{self, Deck};
use crate::ids::ServerId;
use crate::store::{self, Store, StoredDeck};

/// The decks that every server has.
pub struct DeckLibrary(BTreeMap<DeckName, Arc<Deck>>);

impl DeckLibrary {
    pub fn new(hosted: impl IntoIterator<Item = (DeckName, Deck)>) -> Self {
        let hosted = hosted.into_iter().map(|(name, deck)| (name, Arc::new(deck)));
        Self(hosted.chain([(DeckName::standard(), Deck::standard())]).collect())
    }

    pub fn has(&self, name: &DeckName) -> bool {
        self.0.contains_key(name)
    }

    pub async fn offers(
        &self,
        store: &Store,
        server: ServerId,
        name: &DeckName,
    ) -> store::Result<bool> {
        Ok(self.list(store, server).await?.iter().any(|(offered, _)| offered == name))
    }

    /// A server's own deck keeps its name, should the host add one called the same.
    pub async fn find(
        &self,
        store: &Store,
        server: ServerId,
        name: &DeckName,
    ) -> store::Result<Option<Arc<Deck>>> {
        let own = if name.is_standard() { None } else { store.deck(server, name).await? };
        Ok(match own {
            Some(stored) => Self::unpack(stored).await.map(Arc::new),
            None => self.0.get(name).cloned(),
        })
    }

    /// Each deck's name and size, the standard one first.
    pub async fn list(
        &self,
        store: &Store,
        server: ServerId,
    ) -> store::Result<Vec<(DeckName, usize)>> {
        let shared = self.0.iter().map(|(name, deck)| (name.clone(), deck.len()));
        let by_name: BTreeMap<_, _> = shared.chain(store.decks(server).await?).collect();
        let mut decks: Vec<_> = by_name.into_iter().collect();
        decks.sort_by_key(|(name, _)| !name.is_standard());
        Ok(decks)
    }

    pub async fn unpack(stored: StoredDeck) -> Option<Deck> {
        let reading = tokio::task::spawn_blocking(move || deck::read(stored.csv.as_bytes())).await;
        Some(reading.ok()?.ok()?.deck)
    }
}
