//! What a table and a front end say to each other about a voice call.

use crate::ids::{ChannelId, ServerId, UserId};
use crate::speech::{InPlay, Sound};
use crate::time::Moment;

#[derive(Clone, Debug, PartialEq)]
pub enum CallOrder {
    /// Owed [`CallNews::Listening`] or [`CallNews::Ended`].
    Join {
        server: ServerId,
        call: ChannelId,
    },
    Leave,
    /// With `None`, nobody's audio may be decoded.
    Listen(Option<Cue>),
    /// Discards whatever is held of somebody who no longer agrees to be heard.
    Forget(UserId),
    Play(Sound),
}

/// What to listen for, and to whom.
#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    pub in_play: InPlay,
    /// Speech that begins later is not wanted. Owed [`CallNews::HeardUntil`].
    pub closes: Option<Moment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallNews {
    /// The call is joined and the model is loaded.
    Listening,
    /// A moderator has moved the bot to this call.
    Moved(ChannelId),
    /// All speech that began before this has reached the table's inbox.
    HeardUntil(Moment),
    Trouble(CallTrouble),
    /// The front end has left the call, or never joined it.
    Ended(CallEnding),
}

/// A fault that does not end the call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallTrouble {
    /// The front end is trying to rejoin.
    Dropped,
    /// A guess went unheard.
    Behind,
    MayNotSpeak,
    Deafened,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallEnding {
    Empty,
    /// A moderator disconnected the bot.
    Removed,
    CannotJoin,
    /// The game in this channel has the server's one call.
    Busy(ChannelId),
    NoModel,
}

/// The call that the maker of a request is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CallerCall {
    #[default]
    None,
    In(ChannelId),
    /// The game in this other channel has the server's one call.
    Busy(ChannelId),
}

/// How far a table has got with its call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CallStage {
    #[default]
    Off,
    Joining,
    Listening,
}
