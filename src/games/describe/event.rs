//! What happened. An event holds an entry only once that entry is out of play.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Fix, Foul, Record, Segment, Side, Spin};
use crate::deck::Entry;
use crate::ids::UserId;
use crate::referee::Breach;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// There is a new entry in hand, for the describers' eyes.
    Dealt,
    /// The first entry has reached a describer, so guessing can begin.
    Opened,
    /// The entry changed without a typed guess.
    Changed(Change),
    /// A foul has come to light that costs only this entry, which was already out of play.
    Forfeited(Entry, Foul),
    Right,
    Close,
    /// A fair clue, typed in a DM, for the channel.
    Relayed,
    /// A foul clue, typed in a DM, which nobody else will see.
    Blocked(Breach),
    /// The describers who work from their DM should see this message.
    Mirrored {
        to: Vec<UserId>,
    },
    Warning,
    TimeUp,
    MayRedraw,
    /// These describers no longer have an entry in play, and have not been told "Time!".
    Interrupted {
        describers: Vec<UserId>,
    },
    /// Play stopped part-way through a turn, or through an all-play, which has no time `left`.
    Halted {
        left: Option<Duration>,
    },
    /// A guess made before the pause has scored after all.
    Recovered {
        by: UserId,
    },
    Settled(Record),
    Moved(Stride),
    Spun {
        side: Side,
        spin: Spin,
    },
    LastRound,
    Held {
        by: UserId,
    },
    Fixed {
        by: UserId,
        fix: Fix,
        entry: Option<Entry>,
    },
    Joined {
        player: UserId,
        side: Side,
    },
    Transferred {
        by: UserId,
        player: UserId,
        side: Side,
    },
    Dropped {
        by: UserId,
        united: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Passed,
    Spoken(Entry),
    Fouled(Entry, Foul),
    Redrawn(Entry),
    Tied(Entry),
}

/// One move of one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stride {
    pub side: Side,
    pub from: Segment,
    pub to: Segment,
}
