//! What people ask of a party, what comes of it, and why it may be refused.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Unready;
use crate::config::{DeckChoice, FoulCost, Mode, Style};
use crate::games::{self, Colour};
use crate::ids::UserId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caller {
    pub id: UserId,
    pub name: String,
    /// May kick players from any game, and end it.
    pub is_moderator: bool,
    /// May change the server's settings and anybody's decks.
    pub is_manager: bool,
}

/// Its JSON rides in buttons that outlive a release, so no variant is ever renamed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartyAction {
    Join(Option<Colour>),
    Leave,
    Arrange(Arrangement),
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

/// A change to the lobby.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arrangement {
    Shuffle,
    Mode(Mode),
    Style(Style),
    Foul(FoulCost),
    Deck(DeckChoice),
    /// Whether the standard deck is mixed in with the chosen one.
    Mixed(bool),
    /// `None` leaves it to chance.
    First(Option<Colour>),
    QuickStart(bool),
    AddComputer,
    RemoveComputer,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PartyEvent {
    Opened,
    Replaced {
        by: UserId,
    },
    LobbyChanged,
    LobbyClosed,
    Began,
    Game(games::Event),
    Left(UserId),
    Kicked {
        by: UserId,
        player: UserId,
    },
    Paused(Pause),
    Resumed {
        by: UserId,
    },
    /// Something outside the game stopped a turn part-way.
    Halted(Halt),
    Nudged,
    Skipped {
        by: UserId,
        players: Vec<UserId>,
    },
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pause {
    By(UserId),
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
    By(UserId),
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
    NotPlaying(UserId),
    AlreadySeated,
    Full,
    SeatTaken(Colour),
    NoComputer,
    Unready(Unready),
    NotBegun,
    AlreadyBegun,
    Paused,
    NotPaused,
    NobodyAwaited,
    TooSoonToSkip {
        wait: Duration,
    },
    /// Only the starter or a moderator may, while the starter is about.
    NotInCharge,
}
