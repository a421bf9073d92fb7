//! Gateway sessions: identify, heartbeat, resume with replay, and the ways they fail.

use std::collections::{HashMap, VecDeque};

use serde_json::{Value, json};
use serenity::model::event::Event as Parsed;
use tokio::sync::mpsc::UnboundedSender;

use super::{Happening, Id, TOKEN, World};

pub mod intent {
    pub const GUILDS: u64 = 1;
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

#[derive(Clone)]
pub enum Frame {
    Control(Value),
    Event { name: &'static str, subject: Id, text: String },
    Close(u16),
}

struct Event {
    name: &'static str,
    subject: Id,
    needs: u64,
    data: String,
}

/// One WebSocket. Dropping it cuts the connection.
struct Link {
    frames: UnboundedSender<Frame>,
    silent: bool,
}

impl Link {
    fn send(&self, frame: Frame) {
        if !self.silent {
            self.frames.send(frame).ok();
        }
    }
}

struct Session {
    id: Id,
    link: Id,
    intents: u64,
    sequence: u64,
    backlog: VecDeque<(u64, Frame)>,
}

/// The bot has one shard, so a new Identify replaces the session before it.
#[derive(Default)]
pub struct Sessions {
    links: HashMap<Id, Link>,
    session: Option<Session>,
    delivery: Delivery,
    held: Vec<Event>,
    identifies: usize,
    resumes: usize,
    pub is_refusing: bool,
}

impl Sessions {
    fn link(&self) -> Option<&Link> {
        self.links.get(&self.session.as_ref()?.link)
    }

    pub fn asked_for(&self, intents: u64) -> bool {
        self.session.as_ref().is_some_and(|session| session.intents & intents == intents)
    }

    /// Whether an event would reach the bot at once.
    pub fn is_prompt(&self) -> bool {
        matches!(self.delivery, Delivery::Prompt | Delivery::Twice)
            && self.link().is_some_and(|link| !link.silent)
    }

    fn send(&mut self, Event { name, subject, needs, data }: &Event) {
        let Some(session) = self.session.as_mut().filter(|it| it.intents & needs == *needs) else {
            return;
        };
        session.sequence += 1;
        let text = format!(r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#, session.sequence);
        let frame = Frame::Event { name, subject: *subject, text };
        if session.backlog.len() == BACKLOG {
            session.backlog.pop_front();
        }
        session.backlog.push_back((session.sequence, frame.clone()));
        if let Some(link) = self.link() {
            link.send(frame);
        }
    }
}

impl World {
    pub fn is_connected(&self) -> bool {
        self.sessions.link().is_some_and(|link| !link.silent)
    }

    pub fn identifies(&self) -> usize {
        self.sessions.identifies
    }

    pub fn resumes(&self) -> usize {
        self.sessions.resumes
    }

    pub fn deliver_events(&mut self, delivery: Delivery) {
        self.note(format!("gateway delivery becomes {delivery:?}"));
        let mut held = std::mem::take(&mut self.sessions.held);
        if std::mem::replace(&mut self.sessions.delivery, delivery) == Delivery::Reversed {
            held.reverse();
        }
        held.iter().for_each(|event| self.sessions.send(event));
    }

    /// Breaks the connection without a word. The session can be resumed.
    pub fn cut_gateway(&mut self) {
        self.note("the gateway connection breaks");
        self.sessions.links.clear();
        self.excuse_unanswered();
    }

    /// Closes the connection with one of Discord's close codes.
    pub fn close_gateway(&mut self, code: u16) {
        self.note(format!("the gateway closes with {code}"));
        self.sessions.links.values().for_each(|link| link.send(Frame::Close(code)));
        self.sessions.links.clear();
        self.excuse_unanswered();
        if !matches!(code, 4000..=4003 | 4005 | 4008) {
            self.forget_session();
        }
    }

    /// New connections break before the handshake, while the REST API carries on.
    pub fn refuse_connections(&mut self, is_refusing: bool) {
        self.sessions.is_refusing = is_refusing;
    }

    /// Makes a resume fail, so that the bot must identify again and events meanwhile are lost.
    pub fn forget_session(&mut self) {
        self.sessions.session = None;
    }

    /// Asks the bot to reconnect and resume, as Discord does every few hours.
    pub fn request_reconnect(&mut self) {
        self.sessions.links.values().for_each(|link| link.send(Frame::Control(json!({ "op": 7 }))));
    }

    /// The open connection carries nothing more, not even an answer to a heartbeat or a close.
    pub fn silence_gateway(&mut self) {
        self.note("the gateway goes silent");
        self.sessions.links.values_mut().for_each(|link| link.silent = true);
    }

    pub(super) fn is_silent(&self, link: Id) -> bool {
        self.sessions.links.get(&link).is_some_and(|link| link.silent)
    }

    pub(super) fn dispatch(&mut self, name: &'static str, subject: Id, needs: u64, data: &Value) {
        // serenity turns an event that it cannot parse into `Unknown`, and tells nobody.
        if self.options.audit {
            let parsed = serde_json::from_value(json!({ "t": name, "d": data }));
            if matches!(parsed, Err(_) | Ok(Parsed::Unknown(_))) {
                self.violate(format!("serenity cannot read this {name}: {data}"));
            }
        }
        let event = Event { name, subject, needs, data: data.to_string() };
        let is_handshake = matches!(name, "READY" | "RESUMED");
        match if is_handshake { Delivery::Prompt } else { self.sessions.delivery } {
            Delivery::Prompt => self.sessions.send(&event),
            Delivery::Twice => (0..2).for_each(|_| self.sessions.send(&event)),
            Delivery::Lost => {}
            Delivery::Held | Delivery::Reversed => self.sessions.held.push(event),
        }
    }

    pub(super) fn connect(&mut self, frames: UnboundedSender<Frame>) -> Id {
        let (id, link) = (self.ids.fresh(), Link { frames, silent: self.options.gateway_hangs });
        let hello = json!({ "heartbeat_interval": self.options.heartbeat.as_millis() as u64 });
        link.send(Frame::Control(json!({ "op": 10, "d": hello })));
        self.sessions.links.insert(id, link);
        id
    }

    pub(super) fn disconnect(&mut self, link: Id, close_code: Option<u16>) {
        self.sessions.links.remove(&link);
        if self.sessions.session.as_ref().is_some_and(|session| session.link == link) {
            if matches!(close_code, Some(1000 | 1001)) {
                self.forget_session();
            }
            self.excuse_unanswered();
            self.record(|| Happening::Disconnected);
        }
        self.changed.notify_waiters();
    }

    pub(super) fn hear(&mut self, link: Id, frame: &Value) {
        if self.is_silent(link) {
            return;
        }
        let data = &frame["d"];
        let token = data["token"].as_str().unwrap_or_default().trim_start_matches("Bot ");
        let answer = match frame["op"].as_u64() {
            Some(1) => Some(Frame::Control(json!({ "op": 11 }))),
            Some(2 | 6) if token != TOKEN => Some(Frame::Close(4004)),
            Some(2) => self.identify(link, data["intents"].as_u64().unwrap_or(0)).err(),
            Some(6) => self.resume(link, data).err(),
            Some(3) => None,
            _ => {
                self.violate(format!("an unknown gateway opcode: {}", frame["op"]));
                Some(Frame::Close(4001))
            }
        };
        if let Some((link, answer)) = self.sessions.links.get(&link).zip(answer) {
            link.send(answer);
        }
        self.changed.notify_waiters();
    }

    fn identify(&mut self, link: Id, intents: u64) -> Result<(), Frame> {
        self.sessions.identifies += 1;
        let content = if self.options.message_content { 0 } else { intent::MESSAGE_CONTENT };
        if intents & (intent::NOT_GRANTED | content) != 0 {
            return Err(Frame::Close(4014));
        }
        self.note("the bot identifies");
        let id = self.ids.fresh();
        let backlog = VecDeque::new();
        self.sessions.session = Some(Session { id, link, intents, sequence: 0, backlog });
        self.dispatch("READY", id, 0, &self.ready_json(id));
        let up = self.servers.iter().filter(|(_, server)| server.has_bot && server.available);
        for server in up.map(|(id, _)| *id).collect::<Vec<_>>() {
            self.announce_server(server);
        }
        Ok(())
    }

    fn resume(&mut self, link: Id, data: &Value) -> Result<(), Frame> {
        let (id, seen) = (Id::from_json(&data["session_id"]), data["seq"].as_u64().unwrap_or(0));
        let session = self.sessions.session.as_mut().filter(|session| {
            Some(session.id) == id
                && session.backlog.front().is_none_or(|(first, _)| *first <= seen + 1)
        });
        let session = session.ok_or(Frame::Control(json!({ "op": 9, "d": false })))?;
        session.link = link;
        if let Some(link) = self.sessions.links.get(&link) {
            let missed = session.backlog.iter().filter(|(sequence, _)| *sequence > seen);
            missed.for_each(|(_, frame)| link.send(frame.clone()));
        }
        self.sessions.resumes += 1;
        self.note("the bot resumes");
        self.dispatch("RESUMED", link, 0, &json!({}));
        Ok(())
    }
}
