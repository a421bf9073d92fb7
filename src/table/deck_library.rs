//! The decks that a server can play with: the built-in ones, the host's and its own.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Weak};

use ring::digest::{SHA256, digest};
use tokio::sync::Mutex;

use crate::config::{DeckChoice, DeckName};
use crate::deck::{BuiltIn, Deck, DrawSource, Origin};
use crate::ids::ServerId;
use crate::language::Language;
use crate::store::{self, Store};

/// Finds decks by name. A server's own deck comes before the host's, and the host's before a
/// built-in one, so that no newer deck takes the name of one that a group already plays.
pub struct DeckLibrary {
    hosted: BTreeMap<DeckName, Arc<Deck>>,
    /// Servers' decks that some game is using, by their fingerprints.
    in_use: Mutex<HashMap<Fingerprint, Weak<Deck>>>,
}

/// A digest of a deck's CSV, and its language. An edited deck has another, so none goes stale.
type Fingerprint = (Vec<u8>, Language);

impl DeckLibrary {
    pub fn new(hosted: impl IntoIterator<Item = (DeckName, Deck)>) -> Self {
        let hosted = hosted.into_iter().map(|(name, deck)| (name, Arc::new(deck))).collect();
        Self { hosted, in_use: Mutex::default() }
    }

    /// Whether every server has a deck of this name.
    pub fn has(&self, name: &DeckName) -> bool {
        name.is_built_in() || self.hosted.contains_key(name)
    }

    /// Whether a server must call a new deck something else.
    pub fn reserves(&self, name: &DeckName) -> bool {
        name.is_standard() || self.hosted.contains_key(name)
    }

    pub async fn offers(
        &self,
        store: &Store,
        server: ServerId,
        name: &DeckName,
    ) -> store::Result<bool> {
        Ok(self.has(name) || store.decks(server).await?.iter().any(|(own, _)| own == name))
    }

    /// Each deck's name and size: the built-in names first, and then the others alphabetically.
    pub async fn list(
        &self,
        store: &Store,
        server: ServerId,
        language: Language,
    ) -> store::Result<Vec<(DeckName, usize)>> {
        let hosted = self.hosted.iter().map(|(name, deck)| (name.clone(), deck.len()));
        let mut own: BTreeMap<_, _> = hosted.chain(store.decks(server).await?).collect();
        let mut decks = Vec::new();
        for built_in in BuiltIn::offered(language) {
            let name = DeckName::from(built_in);
            decks.push(own.remove_entry(&name).unwrap_or((name, built_in.size)));
        }
        decks.extend(own);
        Ok(decks)
    }

    /// What a game with this choice draws from, or `None` if its deck has gone.
    pub async fn draw_source(
        &self,
        store: &Store,
        server: ServerId,
        choice: &DeckChoice,
        language: Language,
    ) -> store::Result<Option<DrawSource>> {
        let source = self.find(store, server, &choice.name, language).await?;
        let Some(other) = choice.mixed_with() else { return Ok(source) };
        let other = self.find(store, server, other, language).await?;
        Ok(source.zip(other).map(|(source, other)| source.mixed_with(other)))
    }

    async fn find(
        &self,
        store: &Store,
        server: ServerId,
        name: &DeckName,
        language: Language,
    ) -> store::Result<Option<DrawSource>> {
        if name.is_standard() {
            return Ok(Some(DrawSource::standard(language)));
        }
        let own = self.stored(store, server, name).await?;
        Ok(match own.or_else(|| self.hosted.get(name).cloned()) {
            Some(deck) => Some(DrawSource::new(deck, Origin::Own)),
            None => {
                BuiltIn::named(name.as_str()).map(|it| DrawSource::new(it.deck(), Origin::BuiltIn))
            }
        })
    }

    /// The one unpacked copy of a server's deck.
    async fn stored(
        &self,
        store: &Store,
        server: ServerId,
        name: &DeckName,
    ) -> store::Result<Option<Arc<Deck>>> {
        // Held throughout, so that games which begin together do not each hold a copy meanwhile.
        let mut in_use = self.in_use.lock().await;
        let Some(stored) = store.deck(server, name).await? else { return Ok(None) };
        let key = (digest(&SHA256, stored.csv.as_bytes()).as_ref().to_vec(), stored.language);
        if let Some(deck) = in_use.get(&key).and_then(Weak::upgrade) {
            return Ok(Some(deck));
        }
        let unpacking = tokio::task::spawn_blocking(move || stored.unpack());
        let Ok(Some(deck)) = unpacking.await else { return Ok(None) };
        let deck = Arc::new(deck);
        in_use.retain(|_, deck| deck.strong_count() > 0);
        in_use.insert(key, Arc::downgrade(&deck));
        Ok(Some(deck))
    }
}
