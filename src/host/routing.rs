//! Where each input goes. Nothing here waits.

use std::sync::Arc;

use tracing::error;

use super::Host;
use crate::clock;
use crate::ids::{ChannelId, PlayerId, UserId};
use crate::party::{Halt, PartyAction};
use crate::protocol::{Command, Input, Post, Request, TableCommand};
use crate::said::Said;
use crate::store;
use crate::table::TableInput;
use crate::view::service;

impl Host {
    pub fn send(self: &Arc<Self>, input: Input) {
        match input {
            Input::Request(request) => self.route(request),
            Input::Chat(channel, chat) => {
                self.tables.send_if_awake(channel, TableInput::Said(chat))
            }
            Input::Direct(replying_to, chat) => self.route_dm(replying_to, chat),
            Input::Mention(server, channel, person) => {
                let host = self.clone();
                tokio::spawn(async move { host.answer_mention(server, channel, person).await });
            }
            Input::Receipt(channel, receipt) => {
                self.tables.send_if_awake(channel, TableInput::Receipt(receipt))
            }
            Input::Gap { since, spared } => self.tables.tell_of_gap(since, &spared),
            Input::ChannelGone(channel) => self.tables.send(channel, TableInput::Close),
            Input::ServerDown(server) => self.in_background(move |host| async move {
                let halt = TableInput::Halt { cause: Halt::LostContact, since: clock::now() };
                for channel in host.services.store.channels_of(server).await? {
                    host.tables.send_if_awake(channel, halt.clone());
                }
                Ok(())
            }),
            Input::ServerGone(server) => self.in_background(move |host| async move {
                host.services.store.note_departure(server, clock::now()).await?;
                for channel in host.services.store.channels_of(server).await? {
                    host.tables.send(channel, TableInput::Close);
                }
                Ok(())
            }),
            Input::ServerJoined(server) => self.in_background(move |host| async move {
                host.services.store.note_return(server).await
            }),
            Input::Servers(servers) => {
                self.in_background(move |host| async move {
                    host.services.store.note_servers(&servers, clock::now()).await
                });
            }
        }
    }

    fn route(self: &Arc<Self>, mut request: Box<Request>) {
        if request.is_tap && !self.double_taps.lock().admit(request.caller.id, request.at) {
            let Some(stamp) = request.stamp.take() else {
                return self.services.tell(&request, service::double_tap);
            };
            let refusal = TableInput::Request(request, TableCommand::DoubleTap);
            return self.tables.send(stamp.channel, refusal);
        }
        let Command::Table(command) = request.command.clone() else {
            tokio::spawn(self.clone().serve_command(*request));
            return;
        };
        let only_looks = matches!(command, TableCommand::Rules(_) | TableCommand::Board);
        let mut essential =
            request.place.missing.iter().copied().filter(|gap| gap.is_essential()).peekable();
        if essential.peek().is_some()
            && !only_looks
            && !matches!(
                command,
                TableCommand::Do(PartyAction::End | PartyAction::Leave)
                    | TableCommand::StopListening
            )
        {
            return self
                .services
                .tell(&request, |language| service::cannot_play(language, essential));
        }
        let channel = match (request.stamp, request.place.server) {
            (Some(stamp), _) => stamp.channel,
            (None, None) if !only_looks => {
                match self.channels_holding_secrets(request.caller.id)[..] {
                    [channel] => channel,
                    _ => return self.services.tell(&request, service::not_in_dm),
                }
            }
            (None, _) => request.place.channel,
        };
        self.tables.send(channel, TableInput::Request(request, command));
    }

    fn route_dm(self: &Arc<Self>, replying_to: Option<ChannelId>, chat: Said) {
        let Some(author) = chat.author.user() else { return };
        match (replying_to, &self.channels_holding_secrets(author)[..]) {
            (_, []) => self.in_background(move |host| async move { host.answer_dm(author).await }),
            (Some(channel), _) | (None, &[channel]) => {
                self.tables.send_if_awake(channel, TableInput::Said(chat))
            }
            (None, _) => self.services.post(Post::Direct(
                author,
                service::which_game(self.services.languages.host).into(),
            )),
        }
    }

    fn channels_holding_secrets(&self, user: UserId) -> Vec<ChannelId> {
        self.services.secret_holders.lock().channels_of(PlayerId::Person(user), clock::now())
    }

    fn in_background<Work>(self: &Arc<Self>, work: impl FnOnce(Arc<Self>) -> Work)
    where
        Work: Future<Output = store::Result<()>> + Send + 'static,
    {
        let work = work(self.clone());
        tokio::spawn(async move {
            if let Err(error) = work.await {
                error!(%error, "the database failed");
            }
        });
    }
}
