//! What games add to records.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::GameKind;
use crate::ids::PlayerId;

/// What one game adds to one person's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub player: PlayerId,
    /// `None` until the game is over, and for someone who left before then.
    pub finish: Option<Finish>,
    pub feats: Feats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Won,
    Played,
}

/// What a person did with entries; nothing, in a game that has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feats {
    pub described: u32,
    pub guessed: u32,
    /// The most entries described in one turn.
    pub best_turn: u32,
    pub fastest_answer: Option<Duration>,
}

/// One person's record at one game, on one server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub name: String,
    pub game: GameKind,
    pub played: u32,
    pub won: u32,
    pub feats: Feats,
}

/// Names the conditions under which results can be compared. It is stored, so it never changes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Contest(pub String);

/// How good a result is. Higher is better, so a count that should be low is negated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Merit(pub i64);

/// A server's best result in each contest.
pub type Bests = BTreeMap<Contest, Merit>;
