//! Where each input goes. Nothing here waits.

use std::sync::Arc;
use std::time::Duration;

use tracing::error;

use super::Host;
use crate::clock;
use crate::ids::{ChannelId, UserId};
use crate::language::Language;
use crate::party::PartyAction;
use crate::protocol::{Command, Input, Post, Receipt, Request, TableCommand};
use crate::said::Said;
use crate::store;
use crate::table::Call;
use crate::view::service;

/// Someone who is not describing gets one answer to their DMs in this time.
pub(super) const GREETING_GAP: Duration = Duration::from_secs(10 * 60);

impl Host {
    pub fn send(self: &Arc<Self>, input: Input) {
        match input {
            Input::Request(request) => self.route(request),
            Input::Chat(channel, chat) => self.tables.call_if_awake(channel, Call::Chat(chat)),
            Input::Direct(replying_to, chat) => self.route_dm(replying_to, chat),
            Input::Receipt(channel, receipt) => {
                self.tables.call_if_awake(channel, Call::Receipt(receipt))
            }
            Input::Gap { since } => self.tables.tell_of_gap(since),
            Input::ChannelGone(channel) => self.tables.call(channel, Call::Close),
            Input::ServerDown(server) => self.in_background(move |host| async move {
                let missed = Receipt::Missed { since: clock::now(), chat: vec![] };
                for channel in host.services.store.channels_of(server).await? {
                    host.tables.call_if_awake(channel, Call::Receipt(missed.clone()));
                }
                Ok(())
            }),
            Input::ServerGone(server) => self.in_background(move |host| async move {
                host.services.store.note_departure(server, clock::now()).await?;
                for channel in host.services.store.channels_of(server).await? {
                    host.tables.call(channel, Call::Close);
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

    fn route(self: &Arc<Self>, request: Box<Request>) {
        let Command::Table(command) = request.command.clone() else {
            tokio::spawn(self.clone().serve_command(*request));
            return;
        };
        let only_looks = matches!(command, TableCommand::Rules(_) | TableCommand::Board);
        let mut essential =
            request.place.missing.iter().copied().filter(|gap| gap.is_essential()).peekable();
        if essential.peek().is_some()
            && !only_looks
            && !matches!(command, TableCommand::Do(PartyAction::End | PartyAction::Leave))
        {
            return self
                .services
                .tell(request.id, service::cannot_play(Language::default(), essential));
        }
        let channel = match (request.stamp, request.place.server) {
            (Some(stamp), _) => stamp.channel,
            (None, None) if !only_looks => match self.desks_of(request.caller.id)[..] {
                [channel] => channel,
                _ => {
                    return self.services.tell(request.id, service::not_in_dm(Language::default()));
                }
            },
            (None, _) => request.place.channel,
        };
        self.tables.call(channel, Call::Request(request, command));
    }

    fn route_dm(&self, replying_to: Option<ChannelId>, chat: Said) {
        let author = chat.author;
        match (replying_to, &self.desks_of(author)[..]) {
            (_, []) => self.greet(author),
            (Some(channel), _) | (None, &[channel]) => {
                self.tables.call_if_awake(channel, Call::Chat(chat))
            }
            (None, _) => self
                .services
                .post(Post::Direct(author, service::which_game(Language::default()).into())),
        }
    }

    fn greet(&self, stranger: UserId) {
        let (now, mut greeted) = (clock::now(), self.greeted.lock());
        if greeted.get(&stranger).is_none_or(|&last| now.since(last) >= GREETING_GAP) {
            greeted.insert(stranger, now);
            self.services
                .post(Post::Direct(stranger, service::not_describing(Language::default()).into()));
        }
    }

    fn desks_of(&self, describer: UserId) -> Vec<ChannelId> {
        self.services.desks.lock().channels_of(describer, clock::now())
    }

    fn in_background<Work>(self: &Arc<Self>, work: impl FnOnce(Arc<Self>) -> Work)
    where
        Work: Future<Output = store::Result<()>> + Send + 'static,
    {
        let work = work(self.clone());
        tokio::spawn(async move {
            if let Err(error) = work.await {
                error!(%error, "cannot note which servers the bot is in");
            }
        });
    }
}
