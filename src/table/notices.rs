//! A channel's public notices, from when they are made until their delivery is confirmed.

use crate::ids::{ChannelId, MessageId};
use crate::protocol::{Message, Notice, NoticeNo, Placement, Post};
use crate::time::Moment;

/// Older unconfirmed notices are dropped, since the newest say where things stand.
const MOST_KEPT: usize = 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Notices {
    kept: Vec<Notice>,
    last: NoticeNo,
    /// The lobby or the live board, which later notices replace.
    live: Option<MessageId>,
}

impl Notices {
    pub fn load(kept: Vec<Notice>, live: Option<MessageId>) -> Self {
        Self { last: kept.last().map(|notice| notice.no).unwrap_or_default(), kept, live }
    }

    pub fn kept(&self) -> &[Notice] {
        &self.kept
    }

    pub fn live(&self) -> Option<MessageId> {
        self.live
    }

    /// Whether saving these would store the same as saving `other`.
    pub fn is_saved_as(&self, other: &Self) -> bool {
        self.kept == other.kept && self.live == other.live
    }

    pub fn unconfirmed(&self, channel: ChannelId) -> Vec<Post> {
        let again = |notice: &Notice| Notice { live: self.live, ..notice.clone() };
        self.kept.iter().map(|notice| Post::Announce(channel, again(notice))).collect()
    }

    /// Makes a notice that is kept until it is confirmed.
    pub fn add(&mut self, placement: Placement, message: Message, now: Moment) -> Notice {
        let notice = self.number(placement, message, now);
        if placement.replaces() {
            self.kept.retain(|older| older.placement != placement);
        }
        self.kept.push(notice.clone());
        self.kept.drain(..self.kept.len().saturating_sub(MOST_KEPT));
        notice
    }

    /// Makes a notice without keeping it. The time serves as a count that outlasts a restart.
    pub fn number(&mut self, placement: Placement, message: Message, now: Moment) -> Notice {
        self.last = NoticeNo(self.last.0.saturating_add(1).max(now.0.unsigned_abs()));
        Notice { no: self.last, placement, message, live: self.live }
    }

    /// Drops a notice and all before it, which the front end has delivered or superseded.
    pub fn ack(&mut self, delivered: NoticeNo, live: Option<MessageId>) {
        self.kept.retain(|notice| notice.no > delivered);
        self.live = live.or(self.live);
    }

    pub fn clear(&mut self) {
        self.kept.clear();
    }
}
