//! Turns the gateway's events into inputs for the host.

use std::collections::HashSet;
use std::sync::{Arc, Once};
use std::time::Duration;

use parking_lot::Mutex;
use tracing::{info, warn};

use super::clock_offset::ClockOffset;
use super::coverage::Coverage;
use super::gateway::ShardId;
use super::incoming::{ChatMessage, Event, Interaction, Ready};
use super::interactions::Interactions;
use super::outbox::Outbox;
use super::voice::Calls;
use crate::clock;
use crate::host::Host;
use crate::ids::{ChannelId, ServerId};
use crate::protocol::Input;
use crate::said::Way;
use crate::time::Moment;

pub struct EventRouter {
    coverage: Arc<Coverage>,
    offset: Arc<ClockOffset>,
    interactions: Arc<Interactions>,
    outbox: Arc<Outbox>,
    calls: Arc<Calls>,
    host: Arc<Host>,
    shards: Mutex<Vec<ShardState>>,
    upkeep: Once,
}

#[derive(Clone, Default)]
struct ShardState {
    has_started: bool,
    /// The servers that it carries, if they are known.
    servers: Option<HashSet<ServerId>>,
    /// The host has slept, and this shard has yet to reconnect.
    is_waking: bool,
}

impl EventRouter {
    pub fn new(
        coverage: Arc<Coverage>,
        offset: Arc<ClockOffset>,
        interactions: Arc<Interactions>,
        outbox: Arc<Outbox>,
        calls: Arc<Calls>,
        host: Arc<Host>,
    ) -> Self {
        let (shards, upkeep) = (Mutex::default(), Once::new());
        Self { coverage, offset, interactions, outbox, calls, host, shards, upkeep }
    }

    /// Never waits, so the host is told of events in the order that they came.
    pub fn handle(&self, shard: ShardId, event: Event) {
        match event {
            Event::Ready(ready) => self.handle_ready(shard, &ready),
            Event::Resumed => {
                info!(shard = shard.number(), "reconnected to Discord, with nothing missed");
                self.coverage.note_heard(shard, clock::now());
                self.finish_waking(shard);
            }
            Event::MessageCreated(message) => self.handle_message(shard, message),
            Event::MessageUpdated(message) => self.handle_edit(message),
            Event::Interaction(interaction) => self.handle_interaction(shard, *interaction),
            Event::ChannelDeleted(channel) => self.host.send(Input::ChannelGone(channel)),
            Event::VoiceState(state) => self.calls.note_voice_state(state),
            Event::VoiceServer(server) => self.calls.note_voice_server(server),
            Event::ServerAvailable(calls) => {
                let server = calls.server();
                self.calls.note_server(&calls);
                self.change_servers(shard, |servers| servers.insert(server));
                self.host.send(Input::ServerJoined(server));
            }
            Event::ServerUnavailable(server) => self.host.send(Input::ServerDown(server)),
            Event::ServerLeft(server) => {
                self.calls.forget_server(server);
                self.change_servers(shard, |servers| servers.remove(&server));
                self.host.send(Input::ServerGone(server));
            }
        }
    }

    /// Players went unserved while the host slept, even if every event can be replayed.
    pub fn handle_wake(&self, slept: Duration) {
        warn!("this machine slept, or its clock jumped, for {} s", slept.as_secs());
        self.shards.lock().iter_mut().for_each(|shard| shard.is_waking = true);
        // A quick resume may already have been heard, so the gap is dated from the sleep itself.
        let now = clock::now();
        let since = self.coverage.note_sleep(now).min(now - slept);
        self.host.send(Input::Gap { since, spared: HashSet::new() });
    }

    fn handle_ready(&self, id: ShardId, ready: &Ready) {
        let servers: Option<HashSet<_>> = ready.servers();
        let count = servers.as_ref().map_or(0, HashSet::len);
        info!(
            shard = id.number(),
            "connected to Discord as {}; servers: {count}",
            ready.bot_name()
        );
        if let Some(since) = self.coverage.note_session(id, ready.bot_id(), clock::now()) {
            self.host.send(Input::Gap { since, spared: self.coverage.channels_independent_of(id) });
        }
        self.finish_waking(id);
        if let Some(bot) = ready.bot_id() {
            self.calls.note_bot(bot);
        }

        let mut shards = self.shards.lock();
        if shards.len() != id.total() as usize {
            *shards = vec![ShardState::default(); id.total() as usize];
        }
        if let Some(shard) = shards.get_mut(id.number() as usize) {
            (shard.has_started, shard.servers) = (true, servers);
        }
        // Any sooner, and players would be called to press buttons that nothing could hear.
        if shards.iter().all(|shard| shard.has_started) {
            self.upkeep.call_once(|| drop(tokio::spawn(self.host.clone().run_upkeep())));
        }
        // The host takes a server that is not listed to have removed the bot.
        let lists: Option<Vec<_>> = shards.iter().map(|shard| shard.servers.as_ref()).collect();
        if let Some(lists) = lists {
            self.host.send(Input::Servers(lists.into_iter().flatten().copied().collect()));
        }
    }

    /// A clock that was set forwards looks like a sleep, but changes the offset from Discord's.
    /// Events that are replayed after a sleep need the old offset, so it is measured once they are in.
    fn finish_waking(&self, id: ShardId) {
        let mut shards = self.shards.lock();
        let shard = shards.get_mut(id.number() as usize);
        if shard.is_some_and(|shard| std::mem::take(&mut shard.is_waking)) {
            self.offset.measure_afresh();
        }
    }

    fn change_servers(&self, id: ShardId, change: impl FnOnce(&mut HashSet<ServerId>) -> bool) {
        let mut shards = self.shards.lock();
        shards.get_mut(id.number() as usize).and_then(|shard| shard.servers.as_mut()).map(change);
    }

    fn handle_message(&self, shard: ShardId, message: ChatMessage) {
        let (id, channel) = (message.id(), message.channel());
        let at = self.note_arrival(shard, channel, id.0);
        self.coverage.note_author(message.author());
        self.outbox.note_message(channel, id);
        if let Some(nonce) = message.nonce().filter(|_| self.coverage.is_bot(message.author())) {
            self.outbox.note_echo(nonce, id, at);
        }
        // A repeat must not undo an edit that has come since.
        if self.coverage.was_delivered(id.0) {
            return;
        }
        self.coverage.note_delivery(id.0, &message.content);
        if let Some(server) = message.server()
            && message.is_from_person()
            && message.mentions().any(|named| self.coverage.is_bot(named))
        {
            self.host.send(Input::Mention(server, channel, message.author()));
        }
        let input = if message.is_in_server() {
            message.into_said(Way::Typed, at).map(|said| Input::Chat(channel, said))
        } else {
            let game = message.replies_to().and_then(|secret| self.outbox.game_of_secret(secret));
            message.into_said(Way::Whispered, at).map(|said| Input::Direct(game, said))
        };
        if let Some(input) = input {
            self.host.send(input);
        }
    }

    /// Link previews and pins come this way too, with the text unchanged.
    fn handle_edit(&self, message: ChatMessage) {
        let channel = message.channel();
        if let Some(edited_ms) = message.edited_ms()
            && message.is_in_server()
            && self.coverage.note_delivery(message.id().0, &message.content)
            && let Some(said) = message.into_said(Way::Edited, self.offset.to_moment(edited_ms))
        {
            self.host.send(Input::Chat(channel, said));
        }
    }

    fn handle_interaction(&self, shard: ShardId, interaction: Interaction) {
        let at = self.note_arrival(shard, interaction.channel, interaction.id.0);
        if self.coverage.note_delivery(interaction.id.0, "") {
            self.interactions.handle(interaction, at);
        }
    }

    /// Gives the moment at which the thing with this ID was made.
    fn note_arrival(&self, shard: ShardId, channel: ChannelId, snowflake: u64) -> Moment {
        let made_at = self.offset.observe(snowflake, clock::now());
        self.coverage.note_channel(shard, channel);
        self.coverage.note_heard(shard, made_at);
        made_at
    }
}
