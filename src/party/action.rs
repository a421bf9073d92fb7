//! What people ask of a party, what comes of it, and why it may be refused.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Unready;
use crate::games::{self, Colour, MissingClues};
use crate::ids::{PlayerId, UserId};
use crate::language::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caller {
    pub id: UserId,
    pub name: String,
    /// May kick players from any game, and end it.
    pub is_moderator: bool,
    /// May change the server's settings and anybody's decks.
    pub is_manager: bool,
}

impl Caller {
    pub fn player(&self) -> PlayerId {
        PlayerId::Person(self.id)
    }
}

/// What a person can do at a party. Its JSON rides in buttons, so no variant is ever renamed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartyAction {
    Join(Option<Colour>),
    Leave,
    Arrange(LobbyChange),
    /// Begins, resumes or starts a turn, whichever is due.
    Go,
    Begin,
    Resume,
    Play(games::Move),
    Pause,
    Skip,
    Kick(UserId),
    End,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LobbyChange {
    Shuffle,
    /// `None` leaves it to chance.
    First(Option<Colour>),
    Language(Language),
    AddComputer,
    RemoveComputer,
    #[serde(untagged)]
    Game(games::SetupChange),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PartyEvent {
    Opened,
    Replaced {
        by: PlayerId,
    },
    LobbyChanged,
    LobbyClosed,
    Began,
    Game(games::Event),
    Left(PlayerId),
    Kicked {
        by: PlayerId,
        player: PlayerId,
    },
    Paused(Pause),
    Resumed {
        by: PlayerId,
    },
    /// Something outside the game stopped a turn part-way.
    Halted(Halt),
    Nudged,
    /// Whoever is awaited can now be skipped.
    SkipOffered,
    Skipped {
        by: PlayerId,
        players: Vec<PlayerId>,
    },
    /// Somebody ended a game that has a result all the same.
    FinishedEarly {
        by: PlayerId,
    },
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pause {
    By(PlayerId),
    /// Everybody has timed out.
    Deserted,
    /// The bot may no longer post in the channel.
    Muted,
    /// Nothing has happened for a long while.
    Asleep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Restart,
    LostContact,
    /// The database would take no changes.
    Unsaved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    By(PlayerId),
    /// The last person left.
    Emptied,
    /// A lobby that nobody began.
    Expired,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Game(games::Refusal),
    /// The game has ended.
    Over,
    NotSeated,
    /// The one to be kicked has no seat.
    NotPlaying(PlayerId),
    AlreadySeated,
    Full,
    SeatTaken(Colour),
    NoComputer,
    Unready(Unready),
    MissingClues(MissingClues),
    NotBegun,
    AlreadyBegun,
    Paused,
    NotPaused,
    NobodyAwaited,
    TooSoonToSkip {
        wait: Duration,
    },
    /// The caller's rivals have their card, and may be playing aloud.
    MayBePlayingAloud {
        wait: Duration,
    },
    JustKicked {
        wait: Duration,
    },
    /// Only the starter or a moderator may, while the starter is about.
    NotInCharge,
}
