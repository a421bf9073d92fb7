//! The last few turns, kept so that players can catch up.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::{EffectCard, Hop, Piece, Symbol};
use crate::games::{Colour, Occupant};
use crate::ids::PlayerId;

/// A full round of four, and what came just before it.
const LINES: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LogLine {
    Turn(Colour, Vec<Beat>),
    /// A run of turns in which nothing moved.
    Idle(BTreeSet<(Idle, Colour)>),
    /// The colour changed hands here, so its earlier turns belong to this former occupant.
    Handover(Colour, Occupant),
}

impl LogLine {
    fn is_handover(&self) -> bool {
        matches!(self, Self::Handover(..))
    }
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
pub struct Log(VecDeque<LogLine>);

impl Log {
    /// Oldest first.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &LogLine> {
        self.0.iter()
    }

    /// Who played `colour` in the line with this index, if it has changed hands since.
    pub fn former_occupant(&self, colour: Colour, index: usize) -> Option<Occupant> {
        self.lines().skip(index).find_map(|line| match *line {
            LogLine::Handover(seat, occupant) if seat == colour => Some(occupant),
            _ => None,
        })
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
            LogLine::Turn(_, beats) => Some(beats.as_slice()),
            LogLine::Idle(_) | LogLine::Handover(..) => None,
        })
    }

    pub(super) fn begin_turn(&mut self, colour: Colour, roll: Symbol) {
        self.push(LogLine::Turn(colour, vec![Beat::Rolled(roll)]));
    }

    pub(super) fn note(&mut self, beat: Beat) {
        if let Some(LogLine::Turn(_, beats)) = self.0.iter_mut().rfind(|line| !line.is_handover()) {
            beats.push(beat);
        }
    }

    pub(super) fn idle(&mut self, colour: Colour, why: Idle) {
        if let Some(LogLine::Idle(run)) = self.0.back_mut() {
            run.insert((why, colour));
        } else {
            self.push(LogLine::Idle([(why, colour)].into()));
        }
    }

    /// Somebody who held the colour for no line of the log leaves no trace in it.
    pub(super) fn hand_over(&mut self, colour: Colour, from: Occupant) {
        let last_played = self.0.iter().rposition(|line| !line.is_handover());
        if last_played.is_some_and(|index| self.former_occupant(colour, index).is_none()) {
            self.0.push_back(LogLine::Handover(colour, from));
        }
    }

    pub(super) fn players_mut(&mut self) -> impl Iterator<Item = &mut PlayerId> {
        self.0.iter_mut().filter_map(|line| match line {
            LogLine::Handover(_, occupant) => occupant.player_mut(),
            LogLine::Turn(..) | LogLine::Idle(_) => None,
        })
    }

    fn push(&mut self, line: LogLine) {
        self.0.push_back(line);
        let played = self.0.iter().enumerate().filter(|(_, line)| !line.is_handover());
        let oldest_kept = played.rev().nth(LINES - 1).map_or(0, |(index, _)| index);
        self.0.drain(..oldest_kept);
    }
}
