//! Something that a person said, whichever way it came.

use std::fmt;

use crate::ids::{PlayerId, SaidId, UserId};
use crate::time::Moment;

#[derive(Clone, PartialEq, Eq)]
pub struct Said {
    pub id: SaidId,
    pub author: UserId,
    pub text: String,
    pub way: Way,
    /// When it was sent, edited, or begun aloud.
    pub at: Moment,
}

impl Said {
    pub fn player(&self) -> PlayerId {
        PlayerId::Person(self.author)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// A new message in the game's channel.
    Typed,
    /// New text in an old message in the game's channel.
    Edited,
    /// A DM to the bot, which nobody else has seen.
    Whispered,
    /// Said aloud in a call, until `ended`. The text is a transcript, so it may be wrong, and it
    /// must never be saved or shown.
    Spoken { ended: Moment },
}

/// What people say stays out of the log.
impl fmt::Debug for Said {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Said({})", self.id)
    }
}
