//! All that a voice server knows, and its half of the voice gateway's protocol, version 4.

use std::collections::BTreeMap;
use std::net::SocketAddr;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;
use tokio_tungstenite::tungstenite::Message as Ws;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::dave::{self, Change, Group};
use super::rtp;
use crate::standin::Id;

pub mod op {
    pub const IDENTIFY: u8 = 0;
    pub const SELECT_PROTOCOL: u8 = 1;
    pub const READY: u8 = 2;
    pub const HEARTBEAT: u8 = 3;
    pub const SESSION_DESCRIPTION: u8 = 4;
    pub const SPEAKING: u8 = 5;
    pub const HEARTBEAT_ACK: u8 = 6;
    pub const RESUME: u8 = 7;
    pub const HELLO: u8 = 8;
    pub const RESUMED: u8 = 9;
    pub const CLIENTS_CONNECT: u8 = 11;
    pub const CLIENT_DISCONNECT: u8 = 13;
    pub const EXECUTE_TRANSITION: u8 = 22;
    pub const TRANSITION_READY: u8 = 23;
    pub const EXTERNAL_SENDER: u8 = 25;
    pub const KEY_PACKAGE: u8 = 26;
    pub const PROPOSALS: u8 = 27;
    pub const COMMIT_WELCOME: u8 = 28;
    pub const ANNOUNCE_COMMIT: u8 = 29;
    pub const WELCOME: u8 = 30;
}

const BOT_SOURCE: u32 = 1;
/// Close to where sequence numbers wrap, so that every test crosses it.
const FIRST_COUNT: u32 = 65_500;

/// The share of packets that meet each fate on their way to the bot.
#[derive(Clone, Copy, Default)]
pub struct Line {
    pub lost: f64,
    /// Overtaken by the next.
    pub reordered: f64,
}

struct Person {
    source: u32,
    count: u32,
    overtaken: Option<Vec<u8>>,
}

/// The bot's session, which outlasts its WebSocket so that it can be resumed.
struct Session {
    socket: UnboundedSender<Ws>,
    key: rtp::Key,
    address: Option<SocketAddr>,
    is_member: bool,
    /// The last change of keys that it has said it is ready for.
    transition: u16,
}

pub struct Room {
    pub line: Line,
    /// The Opus packets that the people have had from the bot.
    pub bot_sound: Vec<Vec<u8>>,
    bot: Id,
    udp: SocketAddr,
    group: Group,
    people: BTreeMap<Id, Person>,
    session: Option<Session>,
    transition: u16,
    rng: StdRng,
}

impl Room {
    pub fn new(channel: Id, bot: Id, udp: SocketAddr) -> Self {
        Self {
            line: Line::default(),
            bot_sound: vec![],
            bot,
            udp,
            group: Group::new(channel),
            people: BTreeMap::new(),
            session: None,
            transition: 0,
            rng: StdRng::seed_from_u64(1),
        }
    }

    pub fn bot_has_keys(&self) -> bool {
        self.session.as_ref().is_some_and(|it| {
            it.is_member && it.transition == self.transition && !it.socket.is_closed()
        })
    }

    pub fn add_person(&mut self, user: Id) {
        let source = self.rng.random_range(BOT_SOURCE + 1..u32::MAX);
        self.people.insert(user, Person { source, count: FIRST_COUNT, overtaken: None });
        self.introduce(user);
        let change = self.group.add_person(user);
        self.announce(change);
    }

    pub fn remove_person(&mut self, user: Id) {
        self.people.remove(&user);
        self.send(op::CLIENT_DISCONNECT, json!({ "user_id": user }));
        let change = self.group.remove(user);
        self.announce(change);
    }

    pub fn hang_up(&mut self, code: u16) {
        if let Some(session) = &mut self.session {
            session.socket.send(close(code)).ok();
            session.socket = tokio::sync::mpsc::unbounded_channel().0;
        }
    }

    pub fn begin_session(&mut self, socket: UnboundedSender<Ws>) {
        let key = self.rng.random();
        self.session =
            Some(Session { socket, key, address: None, is_member: false, transition: 0 });
        let (ip, port) = (self.udp.ip(), self.udp.port());
        self.send(
            op::READY,
            json!({ "ssrc": BOT_SOURCE, "ip": ip, "port": port, "modes": [rtp::MODE] }),
        );
    }

    pub fn resume_session(&mut self, socket: UnboundedSender<Ws>) {
        self.session.as_mut().expect("a session to resume").socket = socket;
        self.send(op::RESUMED, Value::Null);
    }

    /// An error is a rule that the bot has broken.
    pub fn take(&mut self, op: u8, data: &Value) -> Result<(), String> {
        let session = self.session.as_mut().ok_or("a voice command before Identify")?;
        match op {
            op::HEARTBEAT => {
                let nonce = data.as_u64().ok_or("a voice heartbeat without a number")?;
                self.send(op::HEARTBEAT_ACK, json!(nonce));
            }
            op::SELECT_PROTOCOL if data["data"]["mode"] == rtp::MODE => {
                let address = format!("{}:{}", data["data"]["address"], data["data"]["port"]);
                session.address = address.replace('"', "").parse().ok();
                let description = json!({
                    "mode": rtp::MODE, "secret_key": session.key, "dave_protocol_version": dave::VERSION,
                });
                self.send(op::SESSION_DESCRIPTION, description);
                self.send_binary(op::EXTERNAL_SENDER, &[&self.group.external_sender()]);
                self.people.keys().for_each(|&user| self.introduce(user));
            }
            op::TRANSITION_READY => {
                session.transition = data["transition_id"].as_u64().unwrap_or(0) as u16;
                self.send(
                    op::EXECUTE_TRANSITION,
                    json!({ "transition_id": data["transition_id"] }),
                );
            }
            op::SPEAKING => {}
            _ => return Err(format!("voice opcode {op}, with {data}")),
        }
        Ok(())
    }

    pub fn take_binary(&mut self, frame: &[u8]) -> Result<(), String> {
        match frame {
            [op::KEY_PACKAGE, key_package @ ..] => {
                self.group.remove(self.bot);
                if let Some(Change { welcome, .. }) = self.group.add(key_package) {
                    self.transition += 1;
                    self.session.iter_mut().for_each(|session| session.is_member = true);
                    self.send_binary(op::WELCOME, &[&self.transition.to_be_bytes(), &welcome]);
                }
            }
            // Somebody else's commit came first.
            [op::COMMIT_WELCOME, ..] => {}
            _ => return Err(format!("binary voice opcode {:?}", frame.first())),
        }
        Ok(())
    }

    /// The datagrams that reach the bot when `user`'s client sends this packet.
    pub fn transmit(&mut self, user: Id, opus: &[u8]) -> Vec<(Vec<u8>, SocketAddr)> {
        let person = self.people.get_mut(&user).expect("a speaker who is in the call");
        person.count += 1;
        let route = self.session.as_ref().and_then(|it| Some((it.key, it.address?)));
        let Some(((key, address), frame)) = route.zip(self.group.encrypt(user, opus)) else {
            return vec![];
        };
        let packet = rtp::seal(&key, person.source, person.count, &frame);
        let mut packet = Some(packet).filter(|_| !self.rng.random_bool(self.line.lost));
        let overtaken = person.overtaken.take();
        if overtaken.is_none() && self.rng.random_bool(self.line.reordered) {
            person.overtaken = packet.take();
        }
        packet.into_iter().chain(overtaken).map(|packet| (packet, address)).collect()
    }

    pub fn hear_bot(&mut self, packet: &[u8]) {
        let frame = self.session.as_ref().and_then(|session| rtp::open(&session.key, packet));
        self.bot_sound.extend(frame.and_then(|frame| self.group.decrypt(self.bot, &frame)));
    }

    fn introduce(&self, user: Id) {
        self.send(op::CLIENTS_CONNECT, json!({ "user_ids": [user] }));
        let source = self.people[&user].source;
        self.send(op::SPEAKING, json!({ "user_id": user, "ssrc": source, "speaking": 1 }));
    }

    fn announce(&mut self, change: Option<Change>) {
        let is_member = self.session.as_ref().is_some_and(|session| session.is_member);
        if let Some(Change { proposals, commit, .. }) = change.filter(|_| is_member) {
            self.transition += 1;
            self.send_binary(op::PROPOSALS, &[&[0], &proposals]);
            self.send_binary(op::ANNOUNCE_COMMIT, &[&self.transition.to_be_bytes(), &commit]);
        }
    }

    fn send(&self, op: u8, data: Value) {
        self.send_frame(text(op, data));
    }

    fn send_binary(&self, op: u8, parts: &[&[u8]]) {
        self.send_frame(Ws::Binary([vec![op], parts.concat()].concat()));
    }

    fn send_frame(&self, frame: Ws) {
        if let Some(session) = &self.session {
            session.socket.send(frame).ok();
        }
    }
}

pub fn text(op: u8, data: Value) -> Ws {
    Ws::Text(json!({ "op": op, "d": data }).to_string())
}

pub fn close(code: u16) -> Ws {
    Ws::Close(Some(CloseFrame { code: code.into(), reason: "".into() }))
}
