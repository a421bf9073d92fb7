//! Commands that are not about one channel's game.

use std::sync::Arc;

use tokio::sync::oneshot;
use tracing::error;

use super::Host;
use crate::config::Preferences;
use crate::ids::{ServerId, UserId};
use crate::language::Language;
use crate::party::Caller;
use crate::protocol::{ChannelInfo, Command, Delivery, Message, Post, Reply, Request};
use crate::store::Result;
use crate::table::{InboxItem, Services, TableInput};
use crate::view::{self, service};

impl Host {
    /// Answers exactly once.
    pub(super) async fn serve_command(self: Arc<Self>, request: Request) {
        let language = self.services.languages.of_request(&request);
        let Request { id, caller, place, command, .. } = request;
        let on_failure = match &command {
            Command::Suggest { .. } => Reply::Suggestions(vec![]),
            Command::Deck(command) => Reply::Private(view::decks::handing_back(
                service::cannot_save(language).into(),
                command.typed(),
            )),
            _ => Reply::Private(service::cannot_save(language).into()),
        };
        let answer =
            self.command(language, &caller, &place, command).await.unwrap_or_else(|error| {
                error!(%error, "the database failed");
                on_failure
            });
        self.services.post(Post::Reply(id, answer));
    }

    async fn command(
        &self,
        language: Language,
        caller: &Caller,
        place: &ChannelInfo,
        command: Command,
    ) -> Result<Reply> {
        let store = &self.services.store;
        let message = match (command, place.server) {
            (Command::Mistaken(mistake), _) => service::mistake(language, &mistake),
            (Command::Help, server) => {
                self.help(language, caller.id, server.map(|_| place.channel)).await?
            }
            (Command::Cards(delivery), _) => {
                if let Some(delivery) = delivery {
                    self.services.set_delivery(caller.id, delivery).await?;
                }
                service::cards(language, self.services.delivery(caller.id))
            }
            (Command::Listen(agrees), _) => {
                if let Some(agrees) = agrees {
                    self.set_consent(caller.id, agrees).await?;
                }
                view::call::consent(language, self.services.may_hear(caller.id))
            }
            (Command::ForgetMe { confirmed: false }, _) => service::confirm_forgetting(language),
            (Command::ForgetMe { confirmed: true }, _) => self.forget(language, caller.id).await?,
            (Command::Deck(command), Some(server)) => {
                return self.serve_deck(caller, server, command).await;
            }
            (Command::Answers { .. } | Command::RemoveAnswer(_), Some(_)) if !caller.is_manager => {
                view::answers::managers_only(language)
            }
            (Command::Answers { from }, Some(server)) => {
                view::answers::list(language, &store.accepted_answers(server).await?, from)
            }
            (Command::RemoveAnswer(id), Some(server)) => {
                view::answers::removed(language, store.remove_answer(server, id).await?)
            }
            (Command::Suggest { typed, to_play }, Some(server)) => {
                return self.suggest(server, &typed, to_play).await;
            }
            (Command::Settings { changes, language, reset }, Some(server)) => {
                self.settings(caller, server, changes, language, reset).await?
            }
            (Command::Stats(player), Some(server)) => {
                let player = player.unwrap_or(caller.id);
                return Ok(Reply::Public(view::records::stats(
                    language,
                    player,
                    &store.tallies(server, Some(player)).await?,
                )));
            }
            (Command::Leaderboard, Some(server)) => {
                return Ok(Reply::Public(view::records::leaderboard(
                    language,
                    &store.tallies(server, None).await?,
                )));
            }
            (Command::Table(_), _) | (_, None) => service::not_in_dm(language).into(),
        };
        Ok(Reply::Private(message))
    }

    async fn settings(
        &self,
        caller: &Caller,
        server: ServerId,
        changes: Preferences,
        new_language: Option<Language>,
        reset: bool,
    ) -> Result<Message> {
        let Services { store, library, languages, .. } = &*self.services;
        if changes == Preferences::default() && new_language.is_none() && !reset {
            return self.show_settings(server, false).await;
        }
        let language = languages.of_server(server);
        if !caller.is_manager {
            return Ok(view::settings::managers_only(language).into());
        }
        let _editing = self.editing.lock().await;
        if let Some(deck) = &changes.deck
            && !library.offers(store, server, &deck.name).await?
        {
            return Ok(view::decks::unknown(language, &deck.name));
        }
        let settings = if reset { changes } else { changes.over(store.settings(server).await?) };
        store.save_settings(server, &settings).await?;
        if new_language.is_some() || reset {
            languages.choose(store, server, new_language).await?;
        }
        self.show_settings(server, true).await
    }

    async fn show_settings(&self, server: ServerId, was_changed: bool) -> Result<Message> {
        let Services { store, defaults, languages, .. } = &*self.services;
        let (language, is_own) =
            (languages.of_server(server), languages.chosen_by(server).is_some());
        let settings = store.settings(server).await?;
        Ok(view::settings::show(language, is_own, &settings, defaults, was_changed))
    }

    /// The tables are told even if it could not be saved, since a refusal holds all the same.
    async fn set_consent(&self, person: UserId, agrees: bool) -> Result<()> {
        let agreed = self.services.may_hear(person);
        let saved = self.services.set_consent(person, agrees).await;
        if agreed != self.services.may_hear(person) {
            for channel in self.tables.channels() {
                self.tables.send_if_awake(channel, TableInput::ConsentChanged(person));
            }
        }
        saved
    }

    /// Each table is the only writer of its game, so each is asked in turn.
    async fn forget(&self, language: Language, person: UserId) -> Result<Message> {
        self.set_consent(person, false).await?;
        for channel in self.services.store.channels_mentioning(person).await? {
            let (done, forgotten) = oneshot::channel();
            self.tables.deliver(channel, InboxItem::Confirm(TableInput::Forget(person), done));
            if forgotten.await.is_err() {
                return Ok(service::not_forgotten(language).into());
            }
        }
        self.services.set_delivery(person, Delivery::Dm).await?;
        self.services.store.forget(person).await?;
        Ok(service::forgotten(language).into())
    }
}
