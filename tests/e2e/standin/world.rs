//! Everything that the stand-in knows.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::Value;
use tokio::sync::{Notify, mpsc};

use super::calls::Calls;
use super::connections::Connections;
use super::faults::Fault;
use super::interactions::Interaction;
use super::journal::{Activity, Record, Wire};
use super::people::User;
use super::rate_limits::RateLimits;
use super::servers::{Channel, Place, Server};
use super::sessions::{Sessions, intent};
use super::snowflake::Snowflakes;
use super::{File, Id, Message, Options, Request};

pub struct World {
    /// May be changed while the stand-in runs, apart from the clock's skew and TLS.
    pub options: Options,
    /// The bot's user ID, which is also its application's.
    pub bot: Id,
    pub(super) started: Instant,
    pub(super) gateway_url: String,
    pub(super) resume_url: String,
    pub(super) ids: Snowflakes,
    pub(super) users: HashMap<Id, User>,
    pub(super) servers: BTreeMap<Id, Server>,
    pub(super) channels: HashMap<Id, Channel>,
    pub(super) messages: HashMap<Id, Message>,
    pub(super) files: HashMap<Id, File>,
    pub(super) nonces: HashMap<String, Id>,
    pub(super) commands: Vec<Value>,
    pub(super) interactions: HashMap<Id, Interaction>,
    pub(super) connections: Connections,
    pub(super) sessions: Sessions,
    pub(super) calls: Calls,
    pub(super) rate_limits: RateLimits,
    pub(super) faults: Vec<Fault>,
    pub(super) violations: Vec<String>,
    pub(super) journal: Vec<Record>,
    pub(super) requests: Vec<Arc<Request>>,
    pub(super) tap: Option<mpsc::UnboundedSender<Wire>>,
    pub(super) changed: Arc<Notify>,
    revision: u64,
}

impl World {
    pub(super) fn new(options: Options, gateway_url: String, resume_url: String) -> Self {
        let mut ids = Snowflakes::new(options.clock_skew_ms);
        let bot = ids.fresh();
        Self {
            options,
            bot,
            started: Instant::now(),
            gateway_url,
            resume_url,
            ids,
            users: HashMap::from([(bot, User::new("Parlour", true))]),
            servers: BTreeMap::new(),
            channels: HashMap::new(),
            messages: HashMap::new(),
            files: HashMap::new(),
            nonces: HashMap::new(),
            commands: Vec::new(),
            interactions: HashMap::new(),
            connections: Connections::default(),
            sessions: Sessions::default(),
            calls: Calls::default(),
            rate_limits: RateLimits::default(),
            faults: Vec::new(),
            violations: Vec::new(),
            journal: Vec::new(),
            requests: Vec::new(),
            tap: None,
            changed: Arc::default(),
            revision: 0,
        }
    }

    /// Discord's clock, in Unix milliseconds.
    pub fn now_ms(&self) -> i64 {
        self.ids.now_ms()
    }

    /// Moves Discord's clock on, as if the stand-in had been idle for this long.
    pub fn skip_time(&mut self, span: Duration) {
        self.note(format!("{span:?} pass"));
        self.ids.skew_ms += span.as_millis() as i64;
    }

    /// Counts changes to messages. Those with a higher [`Message::revision`] changed after now.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn message(&self, id: Id) -> Option<&Message> {
        self.messages.get(&id)
    }

    /// A channel's messages, oldest first, ephemeral ones included.
    pub fn messages_in(&self, channel: Id) -> impl DoubleEndedIterator<Item = &Message> {
        let ids = self.channels.get(&channel).into_iter().flat_map(|channel| &channel.messages);
        ids.filter_map(|id| self.messages.get(id))
    }

    pub fn can_see(&self, user: Id, message: &Message) -> bool {
        message.only_for.is_none_or(|viewer| viewer == user)
            && self.audience(message.channel).contains(&user)
    }

    pub fn is_public(&self, message: &Message) -> bool {
        message.only_for.is_none() && self.server_of(message.channel).is_some()
    }

    fn audience(&self, channel: Id) -> &[Id] {
        match &self.channels[&channel].place {
            Place::Dm(user) => std::slice::from_ref(user),
            Place::Server(server) => &self.servers[server].members,
        }
    }

    pub(super) fn violate(&mut self, rule: String) {
        self.record(|| Activity::Note(format!("VIOLATION: {rule}")));
        self.violations.push(rule);
    }

    pub(super) fn publish(&mut self, message: Message) -> Id {
        let id = message.id;
        self.channels.get_mut(&message.channel).expect("a known channel").messages.insert(id);
        self.store(message, Activity::Posted);
        self.announce("MESSAGE_CREATE", id);
        id
    }

    pub(super) fn republish(&mut self, mut message: Message) {
        let id = message.id;
        message.edited = Some(self.ids.fresh());
        self.store(message, Activity::Edited);
        self.announce("MESSAGE_UPDATE", id);
    }

    fn store(&mut self, mut message: Message, activity: fn(Message) -> Activity) {
        self.revision += 1;
        message.revision = self.revision;
        self.record(|| activity(message.clone()));
        self.refresh_screens(message.channel);
        self.messages.insert(message.id, message);
    }

    /// Deletes a message, as its author or a moderator would.
    pub fn delete_message(&mut self, id: Id) {
        self.announce("MESSAGE_DELETE", id);
        if let Some(message) = self.messages.remove(&id) {
            self.channels.entry(message.channel).and_modify(|channel| {
                channel.messages.remove(&id);
            });
            self.refresh_screens(message.channel);
            self.record(|| Activity::Deleted(message));
        }
    }

    /// Tells the gateway about a message, if the bot could see it there.
    fn announce(&mut self, event: &'static str, id: Id) {
        let Some(message) = self.messages.get(&id) else { return };
        let is_unechoed = message.author == self.bot && !self.options.echoes;
        if is_unechoed || message.only_for.is_some() || self.reach(message.channel).is_err() {
            return;
        }
        let mut payload = self.message_json(message);
        let mut needs = intent::DIRECT_MESSAGES;
        if let Some(server) = self.server_of(message.channel) {
            needs = intent::GUILD_MESSAGES;
            payload["guild_id"] = server.to_string().into();
            if message.webhook.is_none() {
                payload["member"] = self.member_json(message.author);
            }
            if message.author != self.bot && !self.sessions.asked_for(intent::MESSAGE_CONTENT) {
                payload["content"] = "".into();
            }
        }
        self.dispatch(event, id, needs, &payload);
    }

    pub(super) fn refresh_screens(&self, channel: Id) {
        for user in self.audience(channel) {
            self.users[user].screen.notify_waiters();
        }
        self.changed.notify_waiters();
    }
}
