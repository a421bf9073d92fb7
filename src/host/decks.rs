//! `/deck`, and who may do what to a deck.

use super::Host;
use crate::config::{DeckChoice, DeckName};
use crate::deck::{self, Category, Deck, Faults, Reading};
use crate::ids::ServerId;
use crate::language::Language;
use crate::party::Caller;
use crate::protocol::{DeckCommand, Menu, Message, Reply, Upload};
use crate::store::{Result, StoredDeck};
use crate::table::DeckLibrary;
use crate::view::{decks as words, service};

const MOST_DECKS: usize = 50;

/// The deck that a name stands for, if it exists yet; or why the caller cannot have it.
type Claim = std::result::Result<Option<StoredDeck>, Message>;

impl Host {
    pub(super) async fn serve_deck(
        &self,
        caller: &Caller,
        server: ServerId,
        command: DeckCommand,
    ) -> Result<Reply> {
        let Self { services, editing, .. } = self;
        let message = match command {
            DeckCommand::List => {
                words::list(&services.library.list(&services.store, server).await?)
            }
            DeckCommand::OpenForm { name, category } => {
                match self.claim(server, &name, None).await? {
                    Ok(_) => return Ok(Reply::Form(words::form(&name, category))),
                    Err(refusal) => refusal,
                }
            }
            DeckCommand::Add { name, category, lines } => {
                let _editing = editing.lock().await;
                self.add(caller, server, &name, category, lines).await?
            }
            DeckCommand::Import { name, file } => {
                let _editing = editing.lock().await;
                self.import(caller, server, &name, file).await?
            }
            DeckCommand::Export(name) => match self.own(caller, server, &name).await? {
                Ok(stored) => words::export(&name, &stored.csv),
                Err(refusal) => refusal,
            },
            DeckCommand::Delete(name) => {
                let _editing = editing.lock().await;
                self.delete(caller, server, &name).await?
            }
        };
        Ok(Reply::Private(message))
    }

    pub(super) async fn suggest(
        &self,
        server: ServerId,
        typed: &str,
        to_play: bool,
    ) -> Result<Reply> {
        let (store, library) = (&self.services.store, &self.services.library);
        let decks =
            if to_play { library.list(store, server).await? } else { store.decks(server).await? };
        let alone = decks.iter().map(|(name, _)| DeckChoice::alone(name.clone()));
        let mixed = decks
            .iter()
            .map(|(name, _)| DeckChoice::mixed(name.clone()))
            .filter(|choice| to_play && choice.is_mixed());
        let typed = typed.trim().to_lowercase();
        let fitting = alone.chain(mixed).map(String::from).filter(|choice| choice.contains(&typed));
        Ok(Reply::Suggestions(fitting.take(Menu::MAX_CHOICES).collect()))
    }

    async fn import(
        &self,
        caller: &Caller,
        server: ServerId,
        name: &DeckName,
        file: Upload,
    ) -> Result<Message> {
        if let Err(refusal) = self.claim(server, name, Some(caller)).await? {
            return Ok(refusal);
        }
        match file {
            Upload::TooBig => Ok(words::too_big()),
            Upload::Unavailable => Ok(words::UNAVAILABLE.into()),
            Upload::Bytes(bytes) => {
                self.save(caller, server, name, None, move || deck::read(&bytes)).await
            }
        }
    }

    async fn add(
        &self,
        caller: &Caller,
        server: ServerId,
        name: &DeckName,
        category: Option<Category>,
        lines: String,
    ) -> Result<Message> {
        let existing = match self.claim(server, name, None).await? {
            Ok(None) => None,
            Ok(Some(stored)) => match DeckLibrary::unpack(stored).await {
                None => {
                    return Ok(words::handing_back(
                        service::broke(Language::default()).into(),
                        Some(&lines),
                    ));
                }
                existing => existing,
            },
            Err(refusal) => return Ok(words::handing_back(refusal, Some(&lines))),
        };
        let typed = lines.clone();
        self.save(caller, server, name, Some(&typed), move || extend(existing, &lines, category))
            .await
    }

    /// Reads off the async threads, since a large deck takes a while.
    async fn save(
        &self,
        caller: &Caller,
        server: ServerId,
        name: &DeckName,
        typed: Option<&str>,
        read: impl FnOnce() -> std::result::Result<Reading, Faults> + Send + 'static,
    ) -> Result<Message> {
        Ok(match tokio::task::spawn_blocking(read).await {
            Ok(Ok(Reading { deck, notes })) => {
                self.services.store.save_deck(server, name, caller.id, &deck).await?;
                words::saved(name, &deck, &notes)
            }
            Ok(Err(faults)) => words::refused(&faults, typed),
            Err(_) => words::handing_back(service::broke(Language::default()).into(), typed),
        })
    }

    async fn delete(&self, caller: &Caller, server: ServerId, name: &DeckName) -> Result<Message> {
        if let Err(refusal) = self.own(caller, server, name).await? {
            return Ok(refusal);
        }
        let store = &self.services.store;
        store.delete_deck(server, name).await?;
        let mut settings = store.settings(server).await?;
        if settings.deck.take_if(|deck| deck.name == *name).is_some() {
            store.save_settings(server, &settings).await?;
        }
        Ok(words::deleted(name))
    }

    /// A name to write to. With an `owner`, a deck that exists must be theirs to replace.
    async fn claim(
        &self,
        server: ServerId,
        name: &DeckName,
        owner: Option<&Caller>,
    ) -> Result<Claim> {
        let store = &self.services.store;
        Ok(match store.deck(server, name).await? {
            Some(stored) if owner.is_some_and(|caller| !owns(caller, &stored)) => {
                Err(words::not_yours(name))
            }
            Some(stored) => Ok(Some(stored)),
            None if self.services.library.reserves(name) => Err(words::built_in(name)),
            None if store.decks(server).await?.len() >= MOST_DECKS => {
                Err(words::too_many(MOST_DECKS))
            }
            None => Ok(None),
        })
    }

    async fn own(
        &self,
        caller: &Caller,
        server: ServerId,
        name: &DeckName,
    ) -> Result<std::result::Result<StoredDeck, Message>> {
        Ok(match self.services.store.deck(server, name).await? {
            Some(stored) if owns(caller, &stored) => Ok(stored),
            Some(_) => Err(words::not_yours(name)),
            None if self.services.library.has(name) => Err(words::built_in(name)),
            None => Err(words::unknown(name)),
        })
    }
}

fn owns(caller: &Caller, deck: &StoredDeck) -> bool {
    caller.is_manager || deck.creator == Some(caller.id)
}

fn extend(
    existing: Option<Deck>,
    lines: &str,
    category: Option<Category>,
) -> std::result::Result<Reading, Faults> {
    let Reading { mut deck, notes } = deck::read_list(lines)?;
    if let Some(category) = category {
        deck = deck.filed_under(category)?;
    }
    if let Some(existing) = existing {
        deck = existing.with(&deck)?.0;
    }
    Ok(Reading { deck, notes })
}
