//! What front ends tell the host. All times are on the host's timeline.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use super::{CallNews, CallerCall, Command, NoticeNo, Stamp, Ticket};
use crate::ids::{ChannelId, MessageId, RequestId, ServerId, UserId};
use crate::language::Language;
use crate::party::Caller;
use crate::said::Said;
use crate::time::Moment;

#[derive(Debug)]
pub enum Input {
    Request(Box<Request>),
    /// A person's message in a server's channel, or their words in its game's call.
    Chat(ChannelId, Said),
    /// A person's DM, with the game whose entry it replies to, if it is such a reply.
    Direct(Option<ChannelId>, Said),
    /// A person has named the bot in a server's channel. The message comes as `Chat` as well.
    Mention(ServerId, ChannelId, UserId),
    Receipt(ChannelId, Receipt),
    /// Events after `since` may have been lost, anywhere but in the `spared` channels.
    Gap {
        since: Moment,
        spared: HashSet<ChannelId>,
    },
    ChannelGone(ChannelId),
    /// Discord cannot serve this server for now.
    ServerDown(ServerId),
    /// The bot was removed from a server.
    ServerGone(ServerId),
    ServerJoined(ServerId),
    /// Every server that the bot is in.
    Servers(Vec<ServerId>),
}

#[derive(Clone, Debug)]
pub struct Request {
    pub id: RequestId,
    pub caller: Caller,
    pub place: ChannelInfo,
    pub command: Command,
    /// From a button or a menu that was made for one game.
    pub stamp: Option<Stamp>,
    /// The language of the caller's app, if Parlour speaks it.
    pub locale: Option<Language>,
    /// Made with one tap on a button, which a command, a menu and a form are not.
    pub is_tap: bool,
    pub at: Moment,
}

/// Where a request was made.
#[derive(Clone, Debug)]
pub struct ChannelInfo {
    /// `None` in a DM.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// What the bot lacks there.
    pub missing: Vec<Permission>,
    pub slowmode: Option<Duration>,
    pub call: CallerCall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendInThreads,
    AddReactions,
    ReadHistory,
    AttachFiles,
    /// Reading the history of a voice channel's chat needs it.
    Connect,
    /// Viewing a private thread, which a mention there grants and no setting does.
    ViewPrivateThread,
}

impl Permission {
    /// A game cannot be played without it.
    pub fn is_essential(self) -> bool {
        matches!(
            self,
            Self::ViewChannel | Self::ViewPrivateThread | Self::SendMessages | Self::SendInThreads
        )
    }
}

/// What became of a post.
#[derive(Clone, Debug)]
pub enum Receipt {
    /// Delivered, superseded, or refused in a way that trying again cannot mend.
    Announced {
        no: NoticeNo,
        /// The lobby or board that the next notice is to replace, once older ones are cleared away.
        live: Option<MessageId>,
    },
    /// The bot may not post in the channel. All its notices there have been dropped.
    Muted,
    Shown {
        ticket: Ticket,
        at: Moment,
    },
    /// Neither a DM nor a private message in the channel can reach this describer.
    Unreachable {
        ticket: Ticket,
        player: UserId,
    },
    Call(CallNews),
    /// Nothing was missed.
    CaughtUp,
    /// Contact has been lost since `since`. Holds what could be recovered, oldest first.
    Missed {
        since: Moment,
        chat: Vec<Said>,
    },
}

/// The last moment up to which a front end is sure to have heard everything.
#[derive(Clone, Debug, Default)]
pub struct HeardUntil(Arc<AtomicI64>);

impl HeardUntil {
    /// For a front end that cannot miss anything.
    pub fn unfailing() -> Self {
        Self(Arc::new(AtomicI64::new(i64::MAX)))
    }

    pub fn beat(&self, at: Moment) {
        self.0.fetch_max(at.0, Ordering::Relaxed);
    }

    pub fn last(&self) -> Moment {
        Moment(self.0.load(Ordering::Relaxed))
    }
}
