//! Something that a player said, whichever way it came.

use std::fmt;

use crate::ids::{PlayerId, SaidId};
use crate::time::Moment;

#[derive(Clone, PartialEq, Eq)]
pub struct Said {
    pub id: SaidId,
    pub author: PlayerId,
    /// The author's display name, if the front end knows it.
    pub name: Option<String>,
    pub text: String,
    pub way: Way,
    /// When it was sent, edited, or begun aloud.
    pub at: Moment,
}

impl Said {
    /// Whether it is the one word that gives a card up, in any language that Parlour speaks.
    pub fn is_pass(&self) -> bool {
        let word = self.text.trim_matches(|c: char| !c.is_alphanumeric());
        ["pass", "paso", "passe", "passo"].iter().any(|pass| word.eq_ignore_ascii_case(pass))
    }

    pub fn player(&self) -> PlayerId {
        self.author
    }

    /// Said by a test's numbered player, who is called "Player1", "Player2"…
    #[cfg(test)]
    pub fn by(player: u64, text: &str, way: Way, at: Moment) -> Self {
        let (author, name) = (crate::ids::person(player), Some(format!("Player{player}")));
        Self { id: SaidId(1), author, name, text: text.into(), way, at }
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
