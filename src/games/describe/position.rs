//! Everything that a turn's result changes, and so everything that a correction must put back.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::roster::Rotation;
use super::{PieceMove, Segment, Side};
use crate::games::Feats;
use crate::ids::PlayerId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    places: BTreeMap<Side, SideProgress>,
    pub feats: BTreeMap<PlayerId, Feats>,
    /// The moves that came of the last turn or spin.
    #[serde(rename = "strides")]
    pub moves: Vec<PieceMove>,
    /// A piece has reached FINISH in a free-for-all.
    pub last_round: bool,
    /// Who has begun describing. They keep the job until the rotation advances.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub on_duty: Vec<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideProgress {
    pub at: Segment,
    pub rotation: Rotation,
    pub turns: u32,
}

impl Default for SideProgress {
    fn default() -> Self {
        Self { at: Segment::START, rotation: Rotation::default(), turns: 0 }
    }
}

impl Position {
    pub fn of(&self, side: Side) -> SideProgress {
        self.places.get(&side).copied().unwrap_or_default()
    }

    pub fn of_mut(&mut self, side: Side) -> &mut SideProgress {
        self.places.entry(side).or_default()
    }

    pub fn visit_players(&mut self, visit: &mut dyn FnMut(&mut PlayerId)) {
        for (mut player, feats) in std::mem::take(&mut self.feats) {
            visit(&mut player);
            self.feats.insert(player, feats);
        }
        self.on_duty.iter_mut().for_each(visit);
    }

    pub fn credit_describer(&mut self, describer: PlayerId, entries: u32) {
        let feats = self.feats.entry(describer).or_default();
        feats.described += entries;
        feats.best_turn = feats.best_turn.max(entries);
    }

    pub fn credit_guesser(&mut self, guesser: PlayerId, took: Option<Duration>) {
        let feats = self.feats.entry(guesser).or_default();
        feats.guessed += 1;
        feats.fastest_answer = feats.fastest_answer.into_iter().chain(took).min();
    }
}
