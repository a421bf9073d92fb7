//! What a player can press, what happens in a run, and why a press may be refused.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::deck::Entry;
use crate::ids::{PlayerId, SaidId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Skip,
}

/// An event holds an entry only once that entry is out of play.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A question is open: a new one, or one whose clock had stopped.
    Asked,
    /// The open question has one more hint.
    Hinted,
    /// The open question's clock has stopped.
    Stopped,
    Right(SaidId),
    Close(SaidId),
    Found {
        entry: Entry,
        by: PlayerId,
        points: u32,
        took: Duration,
    },
    /// Time ran out, and it cost a life.
    Missed(Entry),
    /// Time ran out with nobody having typed, which costs nothing.
    Ignored(Entry),
    Skipped {
        entry: Entry,
        by: PlayerId,
    },
    /// The run is over. The entry is one that was still open.
    Finished(Option<Entry>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// There are no seats to take.
    NoSeats,
    HasNotGuessed,
    NoSkipsLeft,
    NothingToSkip,
}
