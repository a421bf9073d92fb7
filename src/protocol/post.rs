//! What the host asks a front end to deliver.

use serde::{Deserialize, Serialize};

use super::{CallOrder, Delivery, Message, Row, Secret, Stamp};
use crate::games::SecretNo;
use crate::ids::{ChannelId, GameId, MessageId, RequestId, SaidId, UserId};
use crate::language::Language;
use crate::time::Moment;

#[derive(Clone, Debug, PartialEq)]
pub enum Post {
    Reply(RequestId, Reply),
    /// Delivered in order, and owed `Receipt::Announced` or `Receipt::Muted`.
    Announce(ChannelId, Notice),
    /// Public, in order with the notices, but worthless once it is late.
    Remark(ChannelId, Message),
    /// Owed `Receipt::Shown` or `Receipt::Unreachable`. A DM that fails falls back to `Here`.
    Entry {
        channel: ChannelId,
        to: UserId,
        by: Delivery,
        ticket: Ticket,
        secret: Secret,
    },
    /// A newer version of a secret that was sent by DM. Only the latest matters, and none is owed
    /// a receipt. One that is shown in the channel needs none, since the guesses are there.
    EntryUpdate {
        channel: ChannelId,
        to: UserId,
        ticket: Ticket,
        secret: Secret,
    },
    /// A passing word for a describer, where their entries appear.
    Whisper {
        channel: ChannelId,
        to: UserId,
        by: Delivery,
        message: Message,
    },
    /// A DM that is dropped if DMs are closed.
    Direct(UserId, Message),
    React(ChannelId, SaidId, Mark),
    /// A relayed clue or a mirrored guess from this channel's game. Lines may be sent in batches.
    Line(ChannelId, Audience, String),
    /// The entry has changed: drops this game's lines that are still unsent.
    Hush(ChannelId),
    /// About the voice call of this channel's game.
    Call(ChannelId, CallOrder),
    /// Asks what was said after `since`. Owed `Receipt::CaughtUp` or `Receipt::Missed`.
    CatchUp {
        channel: ChannelId,
        since: Moment,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Private(Message),
    Public(Message),
    /// The channel shows the result. A slash command gets these words privately; a button, nothing.
    Done(String),
    /// Owed `Receipt::Shown`.
    Entry {
        channel: ChannelId,
        ticket: Ticket,
        secret: Secret,
    },
    Form(Form),
    Suggestions(Vec<String>),
}

/// Where a channel's game stands, for a front end that shows more than messages.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    /// The people whose move it is, or who should be answering.
    pub awaited: Vec<UserId>,
    pub countdown: Option<Moment>,
    /// `None` once the game has been ended, when the server's own applies again.
    pub language: Option<Language>,
    /// The public controls that play now offers, whichever messages hold them.
    pub controls: Vec<Row>,
    /// The game and its step. A control that was made for another is refused.
    pub stamp: Option<Stamp>,
    pub secret: Option<Ticket>,
    /// What `/board` shows. It is the same for everybody.
    pub board: Option<Message>,
    /// The game is played on its picture, which should stay in view beside the controls.
    pub has_live_board: bool,
}

/// A form with one box of text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Form {
    pub id: String,
    pub title: String,
    pub label: String,
    pub placeholder: String,
}

/// A public message that stays in the saved game until its delivery is confirmed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub no: NoticeNo,
    pub placement: Placement,
    pub message: Message,
    /// The live message of the last `Receipt::Announced`, for a front end that has since forgotten.
    #[serde(skip)]
    pub live: Option<MessageId>,
}

/// Unique within a channel and the same after a restart, so a repeat can be recognised.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct NoticeNo(pub u64);

/// A channel has at most one *live* message, a lobby or a board, which later notices replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Placement {
    Plain,
    /// A new live message. The old one stays as it is.
    Open,
    /// Replaces the live message where it stands.
    Update,
    /// Replaces the live message, and moves it to the bottom if it is not there or has to notify.
    Bump,
}

impl Placement {
    pub fn replaces(self) -> bool {
        matches!(self, Self::Update | Self::Bump)
    }
}

/// Names a secret without giving it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ticket {
    pub game: GameId,
    pub secret: SecretNo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Right,
    Close,
}

impl Mark {
    pub fn emoji(self) -> char {
        match self {
            Self::Right => '✅',
            Self::Close => '🤏',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Audience {
    Channel,
    Dm(UserId),
}
