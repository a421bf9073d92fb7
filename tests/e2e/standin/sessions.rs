//! Gateway sessions, one for each shard: identify, heartbeat, and resume with replay.

use std::collections::{BTreeMap, VecDeque};

use serde_json::{Value, json};
use serenity::model::event::Event as Parsed;

use super::connections::{Address, Connection, Frame};
use super::{Activity, Id, TOKEN, World};

pub mod intent {
    pub const GUILDS: u64 = 1;
    pub const GUILD_VOICE_STATES: u64 = 1 << 7;
    pub const GUILD_MESSAGES: u64 = 1 << 9;
    pub const DIRECT_MESSAGES: u64 = 1 << 12;
    pub const MESSAGE_CONTENT: u64 = 1 << 15;
    /// Members and presences, which the portal has not granted.
    pub const NOT_GRANTED: u64 = 1 << 1 | 1 << 8;
}

/// How many events a session can replay.
const BACKLOG: usize = 4096;

/// What becomes of events from now on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Delivery {
    #[default]
    Prompt,
    Twice,
    Lost,
    /// Kept until delivery changes, then sent newest first.
    Reversed,
    /// Kept until delivery changes, then sent in order.
    Held,
}

struct Event {
    name: &'static str,
    subject: Id,
    shard: u64,
    needs: u64,
    data: String,
}

struct Session {
    id: Id,
    connection: Id,
    intents: u64,
    sequence: u64,
    backlog: VecDeque<(u64, Frame)>,
}

#[derive(Default)]
pub struct Sessions {
    /// A new Identify replaces its shard's session.
    by_shard: BTreeMap<u64, Session>,
    delivery: Delivery,
    held: Vec<Event>,
    identifies: usize,
    /// The address at which each resume was made.
    resumes: Vec<Address>,
}

impl Sessions {
    pub fn asked_for(&self, intents: u64) -> bool {
        self.by_shard.values().any(|session| session.intents & intents == intents)
    }
}

impl World {
    /// Whether every shard is.
    pub fn is_connected(&self) -> bool {
        (0..self.options.shards)
            .all(|shard| self.connection_of(shard).is_some_and(|connection| !connection.silent))
    }

    pub fn identifies(&self) -> usize {
        self.sessions.identifies
    }

    pub fn resumes(&self) -> usize {
        self.sessions.resumes.len()
    }

    pub fn resume_addresses(&self) -> &[Address] {
        &self.sessions.resumes
    }

    pub fn shard_of(&self, server: Id) -> u64 {
        (server.0 >> 22) % self.options.shards
    }

    pub fn deliver_events(&mut self, delivery: Delivery) {
        self.note(format!("gateway delivery becomes {delivery:?}"));
        let mut held = std::mem::take(&mut self.sessions.held);
        if std::mem::replace(&mut self.sessions.delivery, delivery) == Delivery::Reversed {
            held.reverse();
        }
        held.iter().for_each(|event| self.send_event(event));
    }

    /// Makes a resume fail, so that the bot must identify again and events meanwhile are lost.
    pub fn forget_session(&mut self) {
        self.sessions.by_shard.clear();
    }

    /// Ends one shard's session with an Invalid Session frame.
    pub fn invalidate_session(&mut self, shard: u64) {
        self.note(format!("shard {shard} loses its session"));
        if let Some(connection) = self.connection_of(shard) {
            connection.send(invalid_session());
        }
        self.sessions.by_shard.remove(&shard);
        self.excuse_unanswered();
    }

    /// Whether an event would reach the bot at once.
    pub(super) fn is_prompt(&self) -> bool {
        matches!(self.sessions.delivery, Delivery::Prompt | Delivery::Twice) && self.is_connected()
    }

    pub(super) fn dispatch(&mut self, name: &'static str, subject: Id, needs: u64, data: &Value) {
        // serenity's models are a second opinion that the stand-in sends what Discord would.
        if self.options.audit && !self.options.odd_payloads {
            let parsed = serde_json::from_value(json!({ "t": name, "d": data }));
            if matches!(parsed, Err(_) | Ok(Parsed::Unknown(_))) {
                self.violate(format!("serenity cannot read this {name}: {data}"));
            }
        }
        let server =
            Id::from_json(&data[if name.starts_with("GUILD_") { "id" } else { "guild_id" }]);
        let shard = server.map_or(0, |server| self.shard_of(server));
        let event = Event { name, subject, shard, needs, data: data.to_string() };
        match self.sessions.delivery {
            Delivery::Prompt => self.send_event(&event),
            Delivery::Twice => (0..2).for_each(|_| self.send_event(&event)),
            Delivery::Lost => {}
            Delivery::Held | Delivery::Reversed => self.sessions.held.push(event),
        }
    }

    pub(super) fn disconnect(&mut self, connection: Id, close_code: Option<u16>) {
        self.connections.open.remove(&connection);
        self.connections.close_codes.extend(close_code);
        if self.sessions.by_shard.values().any(|session| session.connection == connection) {
            if matches!(close_code, Some(1000 | 1001)) {
                self.sessions.by_shard.retain(|_, session| session.connection != connection);
            }
            self.excuse_unanswered();
            self.record(|| Activity::Disconnected);
        }
        self.changed.notify_waiters();
    }

    pub(super) fn hear(&mut self, connection: Id, frame: &Value) {
        if self.is_silent(connection) {
            return;
        }
        self.count_command(connection);
        let data = &frame["d"];
        let token = data["token"].as_str().unwrap_or_default().trim_start_matches("Bot ");
        let answer = match frame["op"].as_u64() {
            Some(1) => Some(Frame::Control(json!({ "op": 11 }))),
            Some(2 | 6) if token != TOKEN => Some(Frame::Close(Some(4004))),
            Some(2) => self.identify(connection, data).err(),
            Some(6) => self.resume(connection, data).err(),
            Some(3) => None,
            Some(4) => {
                self.request_call(data);
                None
            }
            _ => {
                self.violate(format!("an unknown gateway opcode: {}", frame["op"]));
                Some(Frame::Close(Some(4001)))
            }
        };
        if let Some((connection, answer)) = self.connections.open.get(&connection).zip(answer) {
            connection.send(answer);
        }
        self.changed.notify_waiters();
    }

    fn identify(&mut self, connection: Id, data: &Value) -> Result<(), Frame> {
        self.sessions.identifies += 1;
        let intents = data["intents"].as_u64().unwrap_or(0);
        let content = if self.options.message_content { 0 } else { intent::MESSAGE_CONTENT };
        if intents & (intent::NOT_GRANTED | content) != 0 {
            return Err(Frame::Close(Some(4014)));
        }
        if data["shard"][1].as_u64().unwrap_or(1) != self.options.shards {
            return Err(Frame::Close(Some(4011)));
        }
        self.note("the bot identifies");
        let (id, shard) = (self.ids.fresh(), data["shard"][0].as_u64().unwrap_or(0));
        let session = Session { id, connection, intents, sequence: 0, backlog: VecDeque::new() };
        self.sessions.by_shard.insert(shard, session);
        let data = self.ready_json(id, shard).to_string();
        self.send_event(&Event { name: "READY", subject: id, shard, needs: 0, data });
        let up = self.servers.iter().filter(|(_, server)| server.has_bot && server.available);
        let own: Vec<_> = up.map(|(id, _)| *id).filter(|id| self.shard_of(*id) == shard).collect();
        own.into_iter().for_each(|server| self.announce_server(server));
        Ok(())
    }

    fn resume(&mut self, connection_id: Id, data: &Value) -> Result<(), Frame> {
        let (id, seen) = (Id::from_json(&data["session_id"]), data["seq"].as_u64().unwrap_or(0));
        let found = self.sessions.by_shard.iter_mut().find(|(_, session)| {
            Some(session.id) == id
                && session.backlog.front().is_none_or(|(first, _)| *first <= seen + 1)
        });
        let ((&shard, session), connection) =
            found.zip(self.connections.open.get(&connection_id)).ok_or_else(invalid_session)?;
        session.connection = connection_id;
        let missed = session.backlog.iter().filter(|(sequence, _)| *sequence > seen);
        missed.for_each(|(_, frame)| connection.send(frame.clone()));
        self.sessions.resumes.push(connection.address);
        self.note("the bot resumes");
        let data = "{}".to_owned();
        self.send_event(&Event { name: "RESUMED", subject: connection_id, shard, needs: 0, data });
        Ok(())
    }

    fn connection_of(&self, shard: u64) -> Option<&Connection> {
        self.connections.open.get(&self.sessions.by_shard.get(&shard)?.connection)
    }

    fn send_event(&mut self, Event { name, subject, shard, needs, data }: &Event) {
        let session = self.sessions.by_shard.get_mut(shard);
        let Some(session) = session.filter(|it| it.intents & needs == *needs) else { return };
        session.sequence += 1;
        let text = format!(r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#, session.sequence);
        let frame = Frame::Event { name, subject: *subject, text };
        if session.backlog.len() == BACKLOG {
            session.backlog.pop_front();
        }
        session.backlog.push_back((session.sequence, frame.clone()));
        if let Some(connection) = self.connection_of(*shard) {
            connection.send(frame);
        }
    }
}

fn invalid_session() -> Frame {
    Frame::Control(json!({ "op": 9, "d": false }))
}
