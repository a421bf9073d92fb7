//! Who has taken part in a run, and their points.

use std::cmp::Reverse;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::games::{Feats, Finish, Score};
use crate::ids::PlayerId;

/// In a larger crowd a newcomer is listed only on scoring, which keeps the saved game small.
const MOST_LISTED: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub points: u32,
    feats: Feats,
    /// False only for the starter, until they type.
    has_guessed: bool,
    /// Somebody who has left keeps their points, and is back as soon as they type.
    has_left: bool,
}

/// In order of arrival.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Players(Vec<Player>);

impl Player {
    fn new(id: PlayerId) -> Self {
        Self { id, points: 0, feats: Feats::default(), has_guessed: false, has_left: false }
    }
}

impl Players {
    pub fn new(starters: impl Iterator<Item = PlayerId>) -> Self {
        Self(starters.map(Player::new).collect())
    }

    pub fn present(&self) -> Vec<PlayerId> {
        self.0.iter().filter(|player| !player.has_left).map(|player| player.id).collect()
    }

    /// Those who have guessed, with the most points first.
    pub fn ranked(&self) -> Vec<Player> {
        let mut ranked: Vec<_> = self.0.iter().copied().filter(|it| it.has_guessed).collect();
        ranked.sort_by_key(|player| Reverse(player.points));
        ranked
    }

    /// Those with the highest score, if two or more played and anybody scored.
    pub fn leaders(&self) -> Vec<PlayerId> {
        let ranked = self.ranked();
        let [Player { points: most @ 1.., .. }, _, ..] = ranked[..] else { return vec![] };
        ranked.iter().filter(|player| player.points == most).map(|player| player.id).collect()
    }

    pub fn has_guessed(&self, id: PlayerId) -> bool {
        self.0.iter().any(|player| player.id == id && player.has_guessed)
    }

    pub fn note_guess(&mut self, id: PlayerId, is_right: bool) {
        if self.find(id).is_none() && (is_right || self.0.len() < MOST_LISTED) {
            self.0.push(Player::new(id));
        }
        if let Some(player) = self.find(id) {
            (player.has_guessed, player.has_left) = (true, false);
        }
    }

    pub fn award(&mut self, id: PlayerId, earned: u32, took: Duration) {
        if let Some(Player { points, feats, .. }) = self.find(id) {
            *points = points.saturating_add(earned);
            feats.guessed = feats.guessed.saturating_add(1);
            feats.fastest_answer = Some(feats.fastest_answer.map_or(took, |best| best.min(took)));
        }
    }

    pub fn leave(&mut self, id: PlayerId) {
        if let Some(player) = self.find(id) {
            player.has_left = true;
        }
    }

    pub fn replace(&mut self, old: PlayerId, new: PlayerId) {
        if let Some(player) = self.find(old) {
            player.id = new;
        }
    }

    /// Until the run is over, only those who have scored have anything to record.
    pub fn scores(&self, is_over: bool) -> Vec<Score> {
        let leaders = self.leaders();
        let score = |player: &Player| {
            let finish = if leaders.contains(&player.id) { Finish::Won } else { Finish::Played };
            Score { player: player.id, finish: is_over.then_some(finish), feats: player.feats }
        };
        let counts = |player: &&Player| player.points > 0 || (is_over && player.has_guessed);
        self.0.iter().filter(counts).map(score).collect()
    }

    pub fn are_distinct(&self) -> bool {
        let ids: std::collections::BTreeSet<_> = self.0.iter().map(|player| player.id).collect();
        ids.len() == self.0.len()
    }

    fn find(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.0.iter_mut().find(|player| player.id == id)
    }
}
