//! Identifiers, each its own type so that one cannot stand in for another.

use std::fmt;
use std::num::ParseIntError;

use serde::{Deserialize, Serialize};

macro_rules! id {
    ($(#[$meta:meta])* $name:ident) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        $(#[$meta])*
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

id!(ServerId);
id!(
    /// A text channel, a thread or a voice channel's chat.
    ChannelId
);
id!(MessageId);
id!(
    /// What a front end calls something said, so that it can be asked to mark it.
    SaidId
);
id!(
    /// One use of a command or a button, which is owed exactly one answer.
    RequestId
);
id!(
    /// One lobby and the game played from it.
    GameId
);
id!(
    /// An answer that a server accepts beyond those in its decks.
    AnswerId
);
id!(
    /// A deck that was replaced or deleted, and can be put back.
    RemovedDeckId
);
id!(
    /// Saved as `"@123"`, a form that nothing else takes, so that a search finds the saved games
    /// that mention a person.
    #[serde(into = "String", try_from = "String")]
    UserId
);

impl SaidId {
    /// What is said aloud, or by a computer, has no message to mark.
    pub const NO_MESSAGE: Self = Self(0);
}

impl From<UserId> for String {
    fn from(user: UserId) -> Self {
        format!("@{user}")
    }
}

impl TryFrom<String> for UserId {
    type Error = ParseIntError;

    fn try_from(saved: String) -> Result<Self, ParseIntError> {
        saved.trim_start_matches('@').parse().map(Self)
    }
}

/// Somebody who is or was in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum PlayerId {
    Person(UserId),
    /// A person who asked to be forgotten. The number tells them from others in the same game.
    Forgotten(u32),
    /// A game numbers its computers from 1.
    Computer(u32),
}

impl PlayerId {
    const FORGOTTEN: &str = "forgotten:";
    const COMPUTER: &str = "computer:";

    /// The account that can be mentioned, sent a DM or given a record.
    pub fn user(self) -> Option<UserId> {
        match self {
            Self::Person(user) => Some(user),
            Self::Forgotten(_) | Self::Computer(_) => None,
        }
    }

    #[cfg(test)]
    pub fn number(self) -> u64 {
        self.user().map_or(0, |user| user.0)
    }

    pub fn is_computer(self) -> bool {
        matches!(self, Self::Computer(_))
    }

    pub fn is_forgotten(self) -> bool {
        matches!(self, Self::Forgotten(_))
    }
}

impl From<PlayerId> for String {
    fn from(player: PlayerId) -> Self {
        match player {
            PlayerId::Person(user) => user.into(),
            PlayerId::Forgotten(number) => format!("{}{number}", PlayerId::FORGOTTEN),
            PlayerId::Computer(number) => format!("{}{number}", PlayerId::COMPUTER),
        }
    }
}

impl TryFrom<String> for PlayerId {
    type Error = ParseIntError;

    fn try_from(saved: String) -> Result<Self, ParseIntError> {
        if let Some(number) = saved.strip_prefix(Self::FORGOTTEN) {
            return number.parse().map(Self::Forgotten);
        }
        if let Some(number) = saved.strip_prefix(Self::COMPUTER) {
            return number.parse().map(Self::Computer);
        }
        // Version 1 saved a forgotten person as an ID with its top bit set.
        let user = UserId::try_from(saved)?;
        Ok(if user.0 >> 63 == 1 { Self::Forgotten(user.0 as u32) } else { Self::Person(user) })
    }
}

/// The accounts among `players`.
pub fn users(players: &[PlayerId]) -> Vec<UserId> {
    players.iter().filter_map(|player| player.user()).collect()
}

#[cfg(test)]
pub const fn person(id: u64) -> PlayerId {
    PlayerId::Person(UserId(id))
}
