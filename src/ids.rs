//! Identifiers, each its own type so that one cannot stand in for another.

use std::fmt;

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
    /// A deck that was replaced or deleted, and can be put back.
    RemovedDeckId
);
id!(
    /// Saved as `"@123"`, a form that nothing else takes, so that erasure finds a person wherever a
    /// saved game mentions them.
    #[serde(into = "String", try_from = "String")]
    UserId
);

impl UserId {
    /// Discord's IDs hold a timestamp and never reach the top bit.
    const ERASED: u64 = 1 << 63;

    /// A stand-in for someone who asked to be forgotten.
    pub fn erased(serial: u32) -> Self {
        Self(Self::ERASED | u64::from(serial))
    }

    pub fn is_erased(self) -> bool {
        self.0 & Self::ERASED != 0
    }
}

impl From<UserId> for String {
    fn from(user: UserId) -> Self {
        format!("@{user}")
    }
}

impl TryFrom<String> for UserId {
    type Error = std::num::ParseIntError;

    fn try_from(saved: String) -> Result<Self, Self::Error> {
        saved.trim_start_matches('@').parse().map(Self)
    }
}
