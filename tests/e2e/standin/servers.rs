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
    pub const SEND_IN_THREADS: u64 = 1 << 38;

    /// What the invite link asks for, and what any member has.
    pub const ORDINARY: u64 = ADD_REACTIONS
        | VIEW_CHANNEL
        | SEND_MESSAGES
        | EMBED_LINKS
        | ATTACH_FILES
        | READ_HISTORY
        | CONNECT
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
}

pub(super) struct Channel {
    pub name: String,
    pub place: Place,
    pub thread: Option<Thread>,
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
        self.channel_mut(id).thread = Some(Thread { parent, archived: false, locked: false });
        id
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
            if !server.has_bot || channel.bot_permissions & permission::VIEW_CHANNEL == 0 {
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
