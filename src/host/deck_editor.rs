//! Changing a server's decks, and who may do so.

use crate::clock;
use crate::config::DeckName;
use crate::deck::{self, Additions, Category, Deck, Fault, Faults, Reading};
use crate::ids::{RemovedDeckId, ServerId, UserId};
use crate::language::Language;
use crate::party::Caller;
use crate::protocol::{Form, Message, Upload};
use crate::store::{Store, StoreError, StoredDeck};
use crate::table::DeckLibrary;
use crate::view::decks::{self as view, DeckRefusal, Replaced};

const MOST_DECKS: usize = 50;

/// One person's dealings with one server's decks. Decks are read and then written back, so only
/// one editor may change them at a time.
pub struct DeckEditor<'a> {
    pub store: &'a Store,
    pub library: &'a DeckLibrary,
    pub server: ServerId,
    pub caller: &'a Caller,
    /// The server's, which the replies and a deck that is typed in take.
    pub language: Language,
}

pub enum EditError {
    Refused(DeckRefusal),
    Store(StoreError),
}

type Result<T> = std::result::Result<T, EditError>;

impl DeckEditor<'_> {
    pub async fn open_form(&self, name: &DeckName, category: Option<Category>) -> Result<Form> {
        self.existing_or_new(name).await?;
        Ok(view::form(self.language, name, category))
    }

    /// Anybody may add to a deck.
    pub async fn add(
        &self,
        name: &DeckName,
        category: Option<Category>,
        lines: String,
    ) -> Result<Message> {
        let existing = self.existing_or_new(name).await?;
        let hides_built_in = existing.is_none() && name.is_built_in();
        let language = existing.as_ref().map_or(self.language, |stored| stored.language);
        let (typed, deck, additions) = off_thread(move || {
            let mut typed = deck::read_list(&lines)?;
            if let Some(category) = category {
                typed.deck = typed.deck.filed_under(category)?;
            }
            let (deck, additions) = match existing {
                Some(stored) => unpack(&stored)?.with(&typed.deck)?,
                None => (
                    typed.deck.clone(),
                    Additions { entries: typed.deck.len(), ..Additions::default() },
                ),
            };
            Ok((typed, deck.in_language(language), additions))
        })
        .await?;
        self.store.save_deck(self.server, name, self.caller.id, &deck).await?;
        Ok(view::added(self.language, name, &deck, &typed, additions, hides_built_in))
    }

    pub async fn import(
        &self,
        name: &DeckName,
        file: Upload,
        language: Language,
    ) -> Result<Message> {
        let existing = self.existing_or_new(name).await?;
        if let Some(stored) = &existing {
            self.check_owner(name, stored.creator)?;
        }
        let bytes = match file {
            Upload::Bytes(bytes) => bytes,
            Upload::TooBig => return Err(Faults::from(Fault::TooLarge).into()),
            Upload::Unavailable => return Err(DeckRefusal::Unavailable.into()),
        };
        let (reading, old) = off_thread(move || {
            let Reading { deck, notes } = deck::read(&bytes)?;
            let reading = Reading { deck: deck.in_language(language), notes };
            let old = existing.map(|stored| {
                let lost = stored.unpack().map(|old| old.count_missing_from(&reading.deck));
                (stored.entries, lost.unwrap_or(stored.entries))
            });
            Ok((reading, old))
        })
        .await?;
        let undo = self
            .store
            .replace_deck(self.server, name, self.caller.id, &reading.deck, clock::now())
            .await?;
        let replaced =
            old.zip(undo).map(|((entries, lost), undo)| Replaced { entries, lost, undo });
        Ok(view::imported(self.language, name, &reading, replaced))
    }

    pub async fn set_language(&self, name: &DeckName, language: Language) -> Result<Message> {
        self.owned(name).await?;
        self.store.save_deck_language(self.server, name, language).await?;
        Ok(view::language_of(self.language, name, language).into())
    }

    pub async fn export(&self, name: &DeckName) -> Result<Message> {
        Ok(view::export(self.language, name, &self.owned(name).await?.csv))
    }

    pub async fn delete(&self, name: &DeckName) -> Result<Message> {
        let entries = self.owned(name).await?.entries;
        let mut settings = self.store.settings(self.server).await?;
        let default_choice = settings.deck.take_if(|choice| choice.name == *name);
        let undo = self
            .store
            .delete_deck(self.server, name, default_choice.as_ref(), clock::now())
            .await?;
        if default_choice.is_some() {
            self.store.save_settings(self.server, &settings).await?;
        }
        Ok(view::deleted(self.language, name, entries, undo))
    }

    /// Whatever has the deck's name by now is removed in its turn, so this can be undone too.
    pub async fn restore(&self, id: RemovedDeckId) -> Result<Message> {
        let now = clock::now();
        let removed = self.store.removed_deck(self.server, id, now).await?;
        let removed = removed.ok_or(DeckRefusal::CannotUndo)?;
        let name = &removed.name;
        self.check_owner(name, removed.creator)?;
        let current = self.store.deck(self.server, name).await?;
        match &current {
            Some(stored) => self.check_owner(name, stored.creator)?,
            None => self.check_room().await?,
        }
        let undo = self.store.restore_deck(self.server, &removed, now).await?;
        let mut settings = self.store.settings(self.server).await?;
        if settings.deck.is_none() && removed.default_choice.is_some() {
            settings.deck.clone_from(&removed.default_choice);
            self.store.save_settings(self.server, &settings).await?;
        }
        let replaced = current.map(|stored| stored.entries).zip(undo);
        Ok(view::restored(self.language, name, removed.entries, replaced))
    }

    /// The server's deck of this name, or `None` if it may make one.
    async fn existing_or_new(&self, name: &DeckName) -> Result<Option<StoredDeck>> {
        let existing = self.store.deck(self.server, name).await?;
        if existing.is_none() {
            if self.library.reserves(name) {
                return Err(DeckRefusal::BuiltIn(name.clone()).into());
            }
            self.check_room().await?;
        }
        Ok(existing)
    }

    /// The server's deck of this name, which the caller must control.
    async fn owned(&self, name: &DeckName) -> Result<StoredDeck> {
        match self.store.deck(self.server, name).await? {
            Some(stored) => self.check_owner(name, stored.creator).map(|()| stored),
            None if self.library.has(name) => Err(DeckRefusal::BuiltIn(name.clone()).into()),
            None => Err(DeckRefusal::Unknown(name.clone()).into()),
        }
    }

    fn check_owner(&self, name: &DeckName, creator: Option<UserId>) -> Result<()> {
        let is_owner = self.caller.is_manager || creator == Some(self.caller.id);
        if is_owner { Ok(()) } else { Err(DeckRefusal::NotYours(name.clone()).into()) }
    }

    async fn check_room(&self) -> Result<()> {
        let has_room = self.store.decks(self.server).await?.len() < MOST_DECKS;
        if has_room { Ok(()) } else { Err(DeckRefusal::TooManyDecks(MOST_DECKS).into()) }
    }
}

fn unpack(stored: &StoredDeck) -> Result<Deck> {
    Ok(stored.unpack().ok_or(DeckRefusal::Broke)?)
}

/// Reading a large deck takes long enough to hold up other games.
async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|_| DeckRefusal::Broke)?
}

impl From<DeckRefusal> for EditError {
    fn from(refusal: DeckRefusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Faults> for EditError {
    fn from(faults: Faults) -> Self {
        Self::Refused(DeckRefusal::Faulty(faults))
    }
}

impl From<StoreError> for EditError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}
