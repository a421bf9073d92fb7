//! Messages for one person, other than secrets.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use hashlink::LruCache;
use parking_lot::Mutex;

use super::dms::{Dm, Dms, Sent, Undelivered};
use super::lanes::{Lane, LaneWorker, Lanes, Next};
use super::relay::Relay;
use crate::discord::clock_offset::ClockOffset;
use crate::discord::interactions::Responder;
use crate::discord::payload::{Payload, random_nonce};
use crate::discord::rest::Priority;
use crate::ids::{ChannelId, MessageId, UserId};
use crate::protocol::{Delivery, Message};

const MOST_WAITING: usize = 4;
const GAMES_KEPT: usize = 2048;

pub struct PrivateMessages {
    lanes: Lanes<PrivateLane>,
    dms: Dms,
    responder: Arc<Responder>,
    offset: Arc<ClockOffset>,
    /// The people for whom each game may have relayed lines waiting.
    relay_readers: Mutex<LruCache<ChannelId, HashSet<UserId>>>,
}

#[derive(Default)]
pub struct PrivateLane {
    queue: VecDeque<PrivateMessage>,
    /// Two of a DM's five messages are kept free for secrets.
    relay: Relay<3>,
}

pub struct PrivateMessage {
    /// The game's channel, if the message may be shown there instead.
    pub game: Option<ChannelId>,
    pub by: Delivery,
    pub message: Message,
}

impl PrivateMessages {
    pub fn new(dms: Dms, responder: Arc<Responder>, offset: Arc<ClockOffset>) -> Self {
        let relay_readers = Mutex::new(LruCache::new(GAMES_KEPT));
        Self { lanes: Lanes::default(), dms, responder, offset, relay_readers }
    }

    pub fn relay(self: &Arc<Self>, game: ChannelId, to: UserId, line: String) {
        let mut all_readers = self.relay_readers.lock();
        let mut readers = all_readers.remove(&game).unwrap_or_default();
        readers.insert(to);
        all_readers.insert(game, readers);
        self.push(to, |lane| lane.relay.add(game, line));
    }

    pub fn drop_relayed_from(&self, game: ChannelId) {
        for reader in self.relay_readers.lock().remove(&game).into_iter().flatten() {
            self.lanes.visit(reader, |lane| lane.relay.drop_from(game));
        }
    }

    /// A failure loses nothing that play depends on.
    pub async fn edit_dm(&self, to: UserId, id: MessageId, payload: &Payload) {
        let _ = self.dms.edit(to, id, payload).await;
    }

    /// Sends a DM ahead of the person's queue, and counts it against the lines relayed to them.
    pub async fn send_dm(&self, dm: &Dm) -> Result<Sent, Undelivered> {
        let sent = self.dms.send(dm).await;
        self.lanes.update(dm.to, |lane| lane.relay.note_sent());
        sent
    }
}

impl LaneWorker<PrivateLane> for PrivateMessages {
    fn lanes(&self) -> &Lanes<PrivateLane> {
        &self.lanes
    }

    async fn run(&self, to: UserId, PrivateMessage { game, by, message }: PrivateMessage) {
        let payload = Payload::new(&message, &self.offset);
        let dm = Dm { to, payload, nonce: random_nonce(), priority: Priority::Normal, attempts: 2 };
        let is_sent = by == Delivery::Dm && self.send_dm(&dm).await.is_ok();
        if let Some(channel) = game.filter(|_| !is_sent) {
            self.responder.show_in_channel(to, channel, &dm.payload).await;
        }
    }
}

impl PrivateLane {
    pub fn add(&mut self, new: PrivateMessage) {
        if self.queue.iter().any(|waiting| waiting.message == new.message) {
            return;
        }
        if self.queue.len() >= MOST_WAITING {
            self.queue.pop_front();
        }
        self.queue.push_back(new);
    }

    /// A secret has gone ahead, and what was to be said before it would now mislead.
    pub fn drop_messages_from(&mut self, game: ChannelId) {
        self.queue.retain(|waiting| waiting.game != Some(game));
    }
}

impl Lane for PrivateLane {
    type Key = UserId;
    type Job = PrivateMessage;

    fn next(&mut self) -> Next<PrivateMessage> {
        match self.queue.pop_front() {
            Some(message) => Next::Run(message),
            None => {
                self.relay.next(|message| PrivateMessage { game: None, by: Delivery::Dm, message })
            }
        }
    }
}
