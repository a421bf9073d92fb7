//! What waits to be posted in one channel: notices and remarks in order, and then relayed clues.

use std::collections::VecDeque;
use std::time::Duration;

use crate::clock;
use crate::discord::outbox::lanes::{Lane, Next};
use crate::discord::outbox::relay::Relay;
use crate::discord::rest::Priority;
use crate::ids::{ChannelId, MessageId};
use crate::protocol::{Message, Notice};
use crate::time::Moment;

const MOST_WAITING: usize = 32;
/// A remark that has waited this long is dropped, unless its countdown is still running.
const REMARK_LIFE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct PublicLane {
    queue: VecDeque<Item>,
    pub relay: Relay<4>,
    pub is_text_only: bool,
    /// The lobby or board that later notices replace.
    pub live: Option<MessageId>,
    /// The newest message in the channel, whoever sent it.
    newest: Option<MessageId>,
}

pub enum Item {
    Notice(Notice),
    Remark { message: Message, expires: Moment },
}

impl Item {
    fn remark(message: Message) -> Self {
        let expires = (clock::now() + REMARK_LIFE).max(message.countdown.unwrap_or_default());
        Self::Remark { message, expires }
    }

    /// Whether it tells players that their time is running.
    fn is_urgent(&self) -> bool {
        matches!(self, Self::Remark { message, .. } if message.countdown.is_some())
    }
}

impl PublicLane {
    /// A live message that has yet to go is superseded by its next version.
    pub fn announce(&mut self, notice: Notice) {
        let is_superseded = matches!(self.queue.back(), Some(Item::Notice(last)) if last.placement == notice.placement);
        if notice.placement.replaces() && is_superseded {
            self.queue.pop_back();
        }
        if self.queue.len() >= MOST_WAITING {
            self.queue.pop_front();
        }
        self.queue.push_back(Item::Notice(notice));
    }

    pub fn remark(&mut self, new: Message) {
        let is_repeat =
            |item: &Item| matches!(item, Item::Remark { message, .. } if *message == new);
        if !self.queue.iter().any(is_repeat) && self.queue.len() < MOST_WAITING {
            self.queue.push_back(Item::remark(new));
        }
    }

    pub fn note_message(&mut self, id: MessageId) {
        self.newest = self.newest.max(Some(id));
    }

    pub fn is_live_message_last(&self) -> bool {
        self.live.is_some() && self.live >= self.newest
    }

    pub fn drop_waiting(&mut self) {
        self.queue.clear();
    }
}

impl Lane for PublicLane {
    type Key = ChannelId;
    type Job = (Item, Priority);

    fn next(&mut self) -> Next<Self::Job> {
        let now = clock::now();
        self.queue.retain(|item| !matches!(item, Item::Remark { expires, .. } if *expires < now));
        // Whatever stands in front of an urgent item is urgent too.
        let is_urgent = self.queue.iter().any(Item::is_urgent);
        let priority = if is_urgent { Priority::Urgent } else { Priority::Normal };
        match self.queue.pop_front() {
            Some(item) => Next::Run((item, priority)),
            None => self.relay.next(|message| (Item::remark(message), priority)),
        }
    }
}
