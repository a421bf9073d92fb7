//! What happened. An event holds an entry only once that entry is out of play.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Fix, Foul, Record, Segment, Side, Spin};
use crate::deck::Entry;
use crate::ids::{PlayerId, SaidId};
use crate::referee::Breach;
use crate::said::Said;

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
    Right(SaidId),
    Close(SaidId),
    /// A fair clue, typed in a DM, for the channel.
    Relayed(Said),
    /// A foul clue, typed in a DM, which nobody else will see.
    Blocked {
        describer: PlayerId,
        breach: Breach,
    },
    /// A describer seemed to say the entry aloud.
    Overheard {
        describer: PlayerId,
    },
    /// The describers who work from their DM should see this message.
    Mirrored {
        to: Vec<PlayerId>,
        said: Said,
    },
    Warning,
    TimeUp,
    MayRedraw,
    /// These describers no longer have an entry in play, and have not been told "Time!".
    Interrupted {
        describers: Vec<PlayerId>,
    },
    /// Play stopped part-way through a turn, or through an all-play, which has no time `left`.
    Halted {
        left: Option<Duration>,
    },
    /// A guess made before the pause has scored after all.
    Recovered {
        by: PlayerId,
    },
    Settled(Record),
    Moved(PieceMove),
    Spun {
        side: Side,
        spin: Spin,
    },
    LastRound,
    Held {
        by: PlayerId,
    },
    Fixed {
        by: PlayerId,
        fix: Fix,
        entry: Option<Entry>,
    },
    Joined {
        player: PlayerId,
        side: Side,
    },
    Transferred {
        by: PlayerId,
        player: PlayerId,
        side: Side,
    },
    Dropped {
        by: PlayerId,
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
pub struct PieceMove {
    pub side: Side,
    pub from: Segment,
    pub to: Segment,
}
