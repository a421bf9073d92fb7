//! The practice table: a front end that plays Discord's part in a browser on this machine.

mod call;
mod chat_log;
mod controls;
mod delivery;
mod feed;
mod guard;
mod page;
mod routes;
mod seats;
mod typing;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::{Notify, mpsc, oneshot, watch};

use crate::clock;
use crate::host::Host;
use crate::ids::{ChannelId, RequestId, ServerId};
use crate::language::Language;
use crate::models::Worker;
use crate::party::Caller;
use crate::protocol::{
    CallerCall, ChannelInfo, Command, Input, Post, Reply, Request, Stamp, Status,
};
use crate::speech::Recogniser;
use call::PracticeCall;
use chat_log::ChatLog;
use seats::Seat;
pub use seats::Seats;

/// The same in every run, which is how a saved game is found again.
const SERVER: ServerId = ServerId(1);
const CHANNEL: ChannelId = ChannelId(1);
/// Serves for everybody's DMs. No game is ever played in it.
const DM_CHANNEL: ChannelId = ChannelId(2);

pub struct Practice {
    host: Arc<Host>,
    recogniser: Worker<Recogniser>,
    room: Mutex<Room>,
    /// Each open page watches this.
    room_changed: watch::Sender<()>,
    unanswered: Mutex<HashMap<RequestId, oneshot::Sender<Reply>>>,
    requests_made: AtomicU64,
    /// The game's [`Status`] may have changed.
    game_moved: Notify,
}

/// All that there is to see, from any seat.
struct Room {
    seats: Seats,
    chat_log: ChatLog,
    status: Status,
    call: PracticeCall,
}

/// The two halves of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Pane {
    Channel,
    Dm,
}

impl Practice {
    /// Returns once the channel shows any game that an earlier run left unfinished.
    pub async fn open(
        host: Arc<Host>,
        seats: Seats,
        posts: mpsc::UnboundedReceiver<Post>,
        recogniser: Worker<Recogniser>,
    ) -> Arc<Self> {
        let chat_log = ChatLog::new(clock::now());
        let practice = Arc::new(Self {
            host,
            recogniser,
            room: Mutex::new(Room {
                seats,
                chat_log,
                status: Status::default(),
                call: PracticeCall::default(),
            }),
            room_changed: watch::Sender::default(),
            unanswered: Mutex::default(),
            requests_made: AtomicU64::default(),
            game_moved: Notify::new(),
        });
        tokio::spawn(practice.clone().deliver(posts));
        practice.recall_game().await;
        tokio::spawn(practice.clone().follow_game());
        practice
    }

    /// Every seat may do whatever a server's owner may.
    async fn ask(
        &self,
        seat: &Seat,
        pane: Pane,
        command: Command,
        stamp: Option<Stamp>,
        is_tap: bool,
    ) -> Option<Reply> {
        let id = RequestId(self.requests_made.fetch_add(1, Ordering::Relaxed));
        let caller =
            Caller { id: seat.id, name: seat.name.clone(), is_moderator: true, is_manager: true };
        let (server, channel) = match pane {
            Pane::Channel => (Some(SERVER), CHANNEL),
            Pane::Dm => (None, DM_CHANNEL),
        };
        let place = ChannelInfo {
            server,
            channel,
            missing: vec![],
            slowmode: None,
            call: CallerCall::In(CHANNEL),
        };
        let (sender, answer) = oneshot::channel();
        self.unanswered.lock().insert(id, sender);
        let request =
            Request { id, caller, place, command, stamp, locale: None, is_tap, at: clock::now() };
        self.host.send(Input::Request(Box::new(request)));
        answer.await.ok()
    }

    /// The page speaks its game's language, and otherwise the one in `/settings`.
    fn language(&self) -> Language {
        self.room.lock().status.language.unwrap_or_else(|| self.host.language_of(SERVER))
    }

    /// Changes the room, and has every page brought up to date.
    fn change<Outcome>(&self, change: impl FnOnce(&mut Room) -> Outcome) -> Outcome {
        let outcome = change(&mut self.room.lock());
        self.room_changed.send_replace(());
        outcome
    }
}
