//! What happened. An event holds an entry only once that entry is out of play.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Fix, Foul, LineKind, Record, Refusal, Segment, Side, Spin};
use crate::deck::Entry;
use crate::games::AcceptedAnswer;
use crate::ids::{PlayerId, SaidId};
use crate::referee::Breach;
use crate::said::Said;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// There is a new entry in hand, for the describers' eyes.
    Dealt,
    /// The first entry has reached a describer, so guessing can begin.
    Opened,
    /// The card in hand has more to show its describers.
    CardUpdated,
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
    /// A describer typed "pass", and may not.
    PassRefused {
        describer: PlayerId,
        refusal: Refusal,
    },
    /// These describers should see this message, and their card has scrolled out of sight.
    Mirrored {
        to: Vec<PlayerId>,
        said: Said,
        kind: LineKind,
    },
    Warning,
    TimeUp,
    StealOpened,
    MayRedraw,
    /// These describers no longer have an entry in play, and have not been told "Time!".
    Interrupted {
        describers: Vec<PlayerId>,
    },
    /// Play stopped part-way through a turn, or through an all-play, which has no time `left`.
    Halted {
        left: Option<Duration>,
    },
    /// The describing side paused with a card in hand.
    PauseCharged(PauseCost),
    /// A Go that was waiting must be pressed again.
    GoDropped,
    /// These players are left out of the rotation until they do something.
    PassedOver {
        players: Vec<PlayerId>,
    },
    /// The side has nobody to take over from those who were skipped.
    TooFewPresent(Side),
    /// A guess made before the pause has scored after all.
    Recovered {
        by: PlayerId,
    },
    Settled(Record),
    Moved(PieceMove),
    Spinning {
        side: Side,
        spin: Spin,
    },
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
    AnswerKept {
        by: PlayerId,
        accepted: AcceptedAnswer,
    },
    Joined {
        player: PlayerId,
        side: Side,
    },
    /// The side had nobody to describe, or nobody to guess.
    SatOut(Side),
    /// If they cannot describe either, they `have_left`.
    ComputersCannotGuess {
        have_left: bool,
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
    /// A describer accepted what this player typed.
    Accepted(PlayerId, AcceptedAnswer),
    Fouled(Entry, Foul),
    Redrawn(Entry),
    Tied(Entry),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PauseCost {
    Pass,
    Time(Duration),
}

/// One move of one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PieceMove {
    pub side: Side,
    pub from: Segment,
    pub to: Segment,
}
