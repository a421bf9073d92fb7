//! The gateway's connections, and the ways they fail.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use super::{Id, World};

const COMMANDS_A_MINUTE: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address {
    /// From `GET /gateway`.
    General,
    /// From READY.
    Resume,
}

/// What becomes of new connections, while the REST API carries on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Admission {
    #[default]
    Accepted,
    /// They break before the handshake.
    Refused,
    /// They hang before the handshake.
    Ignored,
}

#[derive(Clone)]
pub enum Frame {
    Control(Value),
    Event {
        name: &'static str,
        subject: Id,
        text: String,
    },
    Close(Option<u16>),
    /// Not a frame, but a TCP reset.
    Reset,
}

/// One WebSocket. Dropping it cuts the connection.
pub(super) struct Connection {
    frames: UnboundedSender<Frame>,
    pub silent: bool,
    pub address: Address,
    /// When each of the bot's commands of the last minute came.
    commands: VecDeque<Instant>,
}

impl Connection {
    pub fn send(&self, frame: Frame) {
        if !self.silent {
            self.frames.send(frame).ok();
        }
    }
}

#[derive(Default)]
pub struct Connections {
    pub(super) open: HashMap<Id, Connection>,
    admission: Admission,
    is_resume_address_down: bool,
    turned_away: usize,
    pub(super) close_codes: Vec<u16>,
}

impl World {
    pub fn open_connections(&self) -> usize {
        self.connections.open.len()
    }

    /// How many connections have been refused or ignored.
    pub fn connections_turned_away(&self) -> usize {
        self.connections.turned_away
    }

    /// The code of each Close frame that the bot has sent.
    pub fn close_codes(&self) -> &[u16] {
        &self.connections.close_codes
    }

    pub fn admit_connections(&mut self, admission: Admission) {
        self.note(format!("new gateway connections are {admission:?}"));
        self.connections.admission = admission;
    }

    pub fn take_resume_address_down(&mut self) {
        self.connections.is_resume_address_down = true;
    }

    /// Breaks the connection without a word. The session can be resumed.
    pub fn cut_gateway(&mut self) {
        self.end_connections("the gateway connection breaks", None);
    }

    /// Breaks the connection with a TCP reset. The session can be resumed.
    pub fn reset_gateway(&mut self) {
        self.end_connections("the gateway connection is reset", Some(Frame::Reset));
    }

    /// Closes the connection with one of Discord's close codes.
    pub fn close_gateway(&mut self, code: u16) {
        self.end_connections(
            format!("the gateway closes with {code}"),
            Some(Frame::Close(Some(code))),
        );
        if !matches!(code, 4000..=4003 | 4005 | 4008) {
            self.forget_session();
        }
    }

    pub fn close_gateway_without_code(&mut self) {
        self.end_connections("the gateway closes with no code", Some(Frame::Close(None)));
    }

    /// Asks the bot to reconnect and resume, as Discord does every few hours.
    pub fn request_reconnect(&mut self) {
        self.broadcast(Frame::Control(json!({ "op": 7 })));
    }

    /// The open connection carries nothing more, not even an answer to a heartbeat or a close.
    pub fn silence_gateway(&mut self) {
        self.note("the gateway goes silent");
        self.connections.open.values_mut().for_each(|connection| connection.silent = true);
    }

    pub(super) fn is_silent(&self, connection: Id) -> bool {
        self.connections.open.get(&connection).is_some_and(|connection| connection.silent)
    }

    pub(super) fn admit(&mut self, address: Address) -> Admission {
        let connections = &mut self.connections;
        let is_down = address == Address::Resume && connections.is_resume_address_down;
        let admission = if is_down { Admission::Refused } else { connections.admission };
        connections.turned_away += usize::from(admission != Admission::Accepted);
        self.changed.notify_waiters();
        admission
    }

    pub(super) fn connect(&mut self, frames: UnboundedSender<Frame>, address: Address) -> Id {
        let (id, silent) = (self.ids.fresh(), self.options.gateway_hangs);
        let connection = Connection { frames, silent, address, commands: VecDeque::new() };
        let hello = json!({ "heartbeat_interval": self.options.heartbeat.as_millis() as u64 });
        connection.send(Frame::Control(json!({ "op": 10, "d": hello })));
        self.connections.open.insert(id, connection);
        id
    }

    pub(super) fn count_command(&mut self, connection: Id) {
        let Some(Connection { commands, .. }) = self.connections.open.get_mut(&connection) else {
            return;
        };
        commands.retain(|at| at.elapsed() < Duration::from_secs(60));
        commands.push_back(Instant::now());
        if commands.len() > COMMANDS_A_MINUTE {
            self.violate("over 120 gateway commands in a minute".into());
        }
    }

    fn end_connections(&mut self, note: impl Into<String>, last: Option<Frame>) {
        self.note(note);
        if let Some(last) = last {
            self.broadcast(last);
        }
        self.connections.open.clear();
        self.excuse_unanswered();
    }

    fn broadcast(&self, frame: Frame) {
        self.connections.open.values().for_each(|connection| connection.send(frame.clone()));
    }
}
