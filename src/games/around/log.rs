//! The last few turns, kept so that players can catch up.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::{EffectCard, Hop, Piece, Symbol};
use crate::games::Colour;

/// A full round of four, and what came just before it.
const LINES: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Turn(Colour, Vec<Beat>),
    /// A run of turns in which nothing moved.
    Idle(BTreeSet<(Idle, Colour)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Idle {
    NoStar,
    Pinned,
    Resting,
}

/// One thing that happened in a turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Beat {
    Rolled(Symbol),
    LetOut(Piece),
    Moved(Hop),
    Drew(EffectCard),
    PlayedOn(Colour),
    /// The card could not be obeyed.
    Discarded,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Log(VecDeque<Line>);

impl Log {
    /// Oldest first.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.0.iter()
    }

    /// The moves of the latest turn that had any.
    pub fn last_move(&self) -> Vec<Hop> {
        let hops = |beats: &[Beat]| -> Vec<_> {
            let hop = |beat: &Beat| if let Beat::Moved(hop) = beat { Some(*hop) } else { None };
            beats.iter().filter_map(hop).collect()
        };
        self.turns().rev().map(hops).find(|hops| !hops.is_empty()).unwrap_or_default()
    }

    pub fn last_roll(&self) -> Option<Symbol> {
        let roll = |beat: &Beat| if let Beat::Rolled(roll) = beat { Some(*roll) } else { None };
        self.turns().flatten().rev().find_map(roll)
    }

    fn turns(&self) -> impl DoubleEndedIterator<Item = &[Beat]> {
        self.lines().filter_map(|line| match line {
            Line::Turn(_, beats) => Some(beats.as_slice()),
            Line::Idle(_) => None,
        })
    }

    pub(super) fn begin_turn(&mut self, colour: Colour, roll: Symbol) {
        self.push(Line::Turn(colour, vec![Beat::Rolled(roll)]));
    }

    pub(super) fn note(&mut self, beat: Beat) {
        if let Some(Line::Turn(_, beats)) = self.0.back_mut() {
            beats.push(beat);
        }
    }

    pub(super) fn idle(&mut self, colour: Colour, why: Idle) {
        if let Some(Line::Idle(run)) = self.0.back_mut() {
            run.insert((why, colour));
        } else {
            self.push(Line::Idle([(why, colour)].into()));
        }
    }

    fn push(&mut self, line: Line) {
        self.0.push_back(line);
        self.0.drain(..self.0.len().saturating_sub(LINES));
    }
}
