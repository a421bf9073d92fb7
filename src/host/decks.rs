//! `/deck`, and completing the names of decks.

use super::Host;
use super::deck_editor::{DeckEditor, EditError};
use crate::config::{DeckChoice, DeckName};
use crate::deck::BuiltIn;
use crate::ids::ServerId;
use crate::party::Caller;
use crate::protocol::{DeckCommand, Menu, Reply};
use crate::store::Result;
use crate::table::TableInput;
use crate::view::decks as view;

impl Host {
    pub(super) async fn serve_deck(
        &self,
        caller: &Caller,
        server: ServerId,
        command: DeckCommand,
    ) -> Result<Reply> {
        let (store, library) = (&self.services.store, &self.services.library);
        let language = self.services.languages.of_server(server);
        let editor = DeckEditor { store, library, server, caller, language };
        let typed = command.typed().map(str::to_owned);
        let is_edit = command.is_edit();
        let _editing = if is_edit { Some(self.editing.lock().await) } else { None };
        let outcome = match command {
            DeckCommand::List => {
                Ok(view::list(language, &library.list(store, server, language).await?))
            }
            DeckCommand::OpenForm { name, category } => {
                match editor.open_form(&name, category).await {
                    Ok(form) => return Ok(Reply::Form(form)),
                    Err(error) => Err(error),
                }
            }
            DeckCommand::Add { name, category, lines } => editor.add(&name, category, lines).await,
            DeckCommand::Import { name, file, language: given } => {
                editor.import(&name, file, given.unwrap_or(language)).await
            }
            DeckCommand::SetLanguage(name, language) => editor.set_language(&name, language).await,
            DeckCommand::Export(name) => editor.export(&name).await,
            DeckCommand::Delete(name) => editor.delete(&name).await,
            DeckCommand::Restore(removed) => editor.restore(removed).await,
        };
        if is_edit && outcome.is_ok() {
            for channel in store.channels_of(server).await.unwrap_or_default() {
                self.tables.send_if_awake(channel, TableInput::DecksChanged);
            }
        }
        Ok(Reply::Private(match outcome {
            Ok(message) => message,
            Err(EditError::Refused(refusal)) => {
                view::handing_back(view::refusal(language, &refusal), typed.as_deref())
            }
            Err(EditError::Store(error)) => return Err(error),
        }))
    }

    /// A deck `to_play` may be any deck or mix; otherwise it is one of the server's own.
    pub(super) async fn suggest(
        &self,
        server: ServerId,
        typed: &str,
        to_play: bool,
    ) -> Result<Reply> {
        let (store, library) = (&self.services.store, &self.services.library);
        let language = self.services.languages.of_server(server);
        let decks = if to_play {
            library.list(store, server, language).await?
        } else {
            store.decks(server).await?
        };
        let partners: Vec<_> = match (to_play, typed.contains('+')) {
            (false, _) => vec![],
            (true, false) => vec![DeckName::standard()],
            (true, true) => BuiltIn::all().iter().map(DeckName::from).collect(),
        };
        let alone = decks.iter().map(|(name, _)| DeckChoice::alone(name.clone()));
        let mixes = decks.iter().filter(|(name, _)| !name.is_standard()).flat_map(|(name, _)| {
            partners.iter().filter_map(|partner| DeckChoice::mix(name.clone(), partner.clone()))
        });
        let unspaced = |text: &str| text.to_lowercase().replace(' ', "");
        let typed = unspaced(typed);
        let choices = alone.chain(mixes.filter(DeckChoice::is_mixed)).map(String::from);
        let fitting = choices.filter(|choice| unspaced(choice).contains(&typed));
        Ok(Reply::Suggestions(fitting.take(Menu::MAX_CHOICES).collect()))
    }
}
