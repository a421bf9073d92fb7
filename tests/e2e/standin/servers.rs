//! Servers and channels, and what their administrators can do to the bot.

use std::collections::BTreeSet;

use serde_json::json;

use super::request::ApiError;
use super::sessions::intent;
use super::{Id, World};

pub mod permission {
    pub const MANAGE_GUILD: u64 = 1 << 5;
    pub const ADD_REACTIONS: u64 = 1 << 6;
    pub const VIEW_CHANNEL: u64 = 1 << 10;
    pub const SEND_MESSAGES: u64 = 1 << 11;
    pub const MANAGE_MESSAGES: u64 = 1 << 13;
    pub const EMBED_LINKS: u64 = 1 << 14;
    pub const ATTACH_FILES: u64 = 1 << 15;
    pub const READ_HISTORY: u64 = 1 << 16;
    pub const CONNECT: u64 = 1 << 20;
    pub const SPEAK: u64 = 1 << 21;
    pub const SEND_IN_THREADS: u64 = 1 << 38;

    /// What the invite link asks for, and what any member has.
    pub const ORDINARY: u64 = ADD_REACTIONS
        | VIEW_CHANNEL
        | SEND_MESSAGES
        | EMBED_LINKS
        | ATTACH_FILES
        | READ_HISTORY
        | CONNECT
        | SPEAK
        | SEND_IN_THREADS;
    pub const MANAGER: u64 = ORDINARY | MANAGE_GUILD | MANAGE_MESSAGES;
}

pub(super) struct Server {
    pub members: Vec<Id>,
    pub channels: Vec<Id>,
    pub has_bot: bool,
    pub available: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Place {
    Server(Id),
    Dm(Id),
}

pub(super) struct Thread {
    pub parent: Id,
    pub archived: bool,
    pub locked: bool,
    pub is_private: bool,
    pub has_bot: bool,
}

pub(super) struct Channel {
    pub name: String,
    pub place: Place,
    pub thread: Option<Thread>,
    pub is_voice: bool,
    pub bot_permissions: u64,
    pub slowmode: u16,
    pub deleted: bool,
    pub messages: BTreeSet<Id>,
}

impl Channel {
    pub fn new(name: String, place: Place) -> Self {
        Self {
            name,
            place,
            thread: None,
            is_voice: false,
            bot_permissions: permission::ORDINARY,
            slowmode: 0,
            deleted: false,
            messages: BTreeSet::new(),
        }
    }
}

impl World {
    pub fn add_server(&mut self) -> Id {
        let id = self.ids.lasting();
        self.found_server(id)
    }

    pub fn add_server_on_shard(&mut self, shard: u64) -> Id {
        let first = self.ids.lasting();
        let mut ids = (0..).map(|later_ms: u64| Id(first.0 + (later_ms << 22)));
        let id = ids.find(|id| self.shard_of(*id) == shard).expect("endless IDs");
        self.found_server(id)
    }

    fn found_server(&mut self, id: Id) -> Id {
        let server = Server { members: vec![], channels: vec![], has_bot: true, available: true };
        self.servers.insert(id, server);
        self.announce_server(id);
        id
    }

    pub fn add_channel(&mut self, server: Id, name: &str) -> Id {
        let id = self.ids.lasting();
        self.channels.insert(id, Channel::new(format!("#{name}"), Place::Server(server)));
        self.server_mut(server).channels.push(id);
        id
    }

    pub fn add_thread(&mut self, parent: Id, name: &str) -> Id {
        let id = self.add_channel(self.server_of(parent).expect("a server's channel"), name);
        self.channel_mut(id).thread = Some(Thread {
            parent,
            archived: false,
            locked: false,
            is_private: false,
            has_bot: true,
        });
        id
    }

    /// The bot is not a member until somebody mentions it there.
    pub fn add_private_thread(&mut self, parent: Id, name: &str) -> Id {
        let id = self.add_thread(parent, name);
        let thread = self.channel_mut(id).thread.as_mut().expect("a thread");
        (thread.is_private, thread.has_bot) = (true, false);
        id
    }

    pub fn add_voice_channel(&mut self, server: Id, name: &str) -> Id {
        let id = self.add_channel(server, name);
        self.channel_mut(id).is_voice = true;
        id
    }

    pub(super) fn add_bot_to_thread(&mut self, id: Id) {
        self.channel_mut(id).thread.iter_mut().for_each(|thread| thread.has_bot = true);
    }

    pub fn server_of(&self, channel: Id) -> Option<Id> {
        match self.channels.get(&channel)?.place {
            Place::Server(server) => Some(server),
            Place::Dm(_) => None,
        }
    }

    pub fn set_bot_permissions(&mut self, channel: Id, permissions: u64) {
        self.note(format!("the bot's permissions become {permissions:#x}"));
        self.channel_mut(channel).bot_permissions = permissions;
        self.announce_channel("CHANNEL_UPDATE", "THREAD_UPDATE", channel);
    }

    pub fn set_slowmode(&mut self, channel: Id, seconds: u16) {
        self.channel_mut(channel).slowmode = seconds;
        self.announce_channel("CHANNEL_UPDATE", "THREAD_UPDATE", channel);
    }

    /// Any message reopens an archived thread, unless it is locked.
    pub fn archive_thread(&mut self, id: Id, locked: bool) {
        self.note("the thread is archived");
        let thread = self.channel_mut(id).thread.as_mut().expect("a thread");
        (thread.archived, thread.locked) = (true, locked);
        self.announce_channel("CHANNEL_UPDATE", "THREAD_UPDATE", id);
    }

    pub(super) fn reopen_thread(&mut self, id: Id) {
        if let Some(thread) = self.channel_mut(id).thread.as_mut().filter(|it| it.archived) {
            (thread.archived, thread.locked) = (false, false);
            self.announce_channel("CHANNEL_UPDATE", "THREAD_UPDATE", id);
        }
    }

    pub fn delete_channel(&mut self, channel: Id) {
        self.note(format!("{} is deleted", self.channels[&channel].name));
        self.channel_mut(channel).deleted = true;
        self.announce_channel("CHANNEL_DELETE", "THREAD_DELETE", channel);
    }

    pub fn remove_bot(&mut self, server: Id) {
        self.note("the bot is removed from the server");
        self.server_mut(server).has_bot = false;
        self.dispatch("GUILD_DELETE", server, intent::GUILDS, &json!({ "id": server }));
    }

    pub fn begin_outage(&mut self, server: Id) {
        self.note("the server becomes unavailable");
        self.server_mut(server).available = false;
        let payload = json!({ "id": server, "unavailable": true });
        self.dispatch("GUILD_DELETE", server, intent::GUILDS, &payload);
    }

    /// Ends an outage, or invites a removed bot back.
    pub fn restore_server(&mut self, id: Id) {
        self.note("the server is back");
        let server = self.server_mut(id);
        (server.has_bot, server.available) = (true, true);
        self.announce_server(id);
    }

    /// The channel, if the bot can get at it.
    pub(super) fn reach(&self, id: Id) -> Result<&Channel, ApiError> {
        let channel = self.channels.get(&id).filter(|channel| !channel.deleted);
        let channel = channel.ok_or(ApiError::UNKNOWN_CHANNEL)?;
        if let Place::Server(server) = channel.place {
            let server = &self.servers[&server];
            if !server.available {
                return Err(ApiError::UNAVAILABLE);
            }
            let is_shut_out = channel.thread.as_ref().is_some_and(|thread| !thread.has_bot);
            if !server.has_bot
                || is_shut_out
                || channel.bot_permissions & permission::VIEW_CHANNEL == 0
            {
                return Err(ApiError::MISSING_ACCESS);
            }
        }
        Ok(channel)
    }

    pub(super) fn announce_server(&mut self, server: Id) {
        self.dispatch("GUILD_CREATE", server, intent::GUILDS, &self.server_json(server));
    }

    fn announce_channel(&mut self, of_channel: &'static str, of_thread: &'static str, id: Id) {
        let event = if self.channels[&id].thread.is_some() { of_thread } else { of_channel };
        self.dispatch(event, id, intent::GUILDS, &self.channel_json(id));
    }

    pub(super) fn server_mut(&mut self, id: Id) -> &mut Server {
        self.servers.get_mut(&id).expect("a known server")
    }

    fn channel_mut(&mut self, id: Id) -> &mut Channel {
        self.channels.get_mut(&id).expect("a known channel")
    }
}
