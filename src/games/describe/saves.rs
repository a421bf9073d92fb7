//! Checking a saved game, and taking a person out of one.

use std::collections::BTreeSet;

use super::{Describe, Phase, Roster, Side};
use crate::config::Mode;
use crate::games::{Colour, Rules};
use crate::ids::PlayerId;

impl Describe {
    pub(super) fn is_reachable(&self) -> bool {
        let players = self.players();
        let is_seated_once = BTreeSet::from_iter(&players).len() == players.len();
        is_seated_once
            && (1..=Roster::MAX_PLAYERS).contains(&players.len())
            && self.roster.all_sides().all(|side| self.is_possible_side(side))
            && self.is_possible_phase()
    }

    fn is_possible_side(&self, side: Side) -> bool {
        let index = usize::from(side.0);
        let is_on_track = self.segment_of(side) <= self.finish();
        match self.options.mode {
            Mode::Teams => index < Colour::ALL.len() && is_on_track,
            Mode::FreeForAll => index < Roster::MAX_FREE_FOR_ALL,
            Mode::Together => self.roster.all_sides().eq([side]),
        }
    }

    fn is_possible_phase(&self) -> bool {
        let has_sound_hand = self.hand().is_none_or(|hand| {
            let is_on_side =
                |&player: &PlayerId| self.roster.side_of(player) == self.side_in_play();
            hand.card.no == self.last_dealt
                && !hand.describers.is_empty()
                && hand.describers.iter().all(is_on_side)
        });
        let fits_mode = match &self.phase {
            Phase::Called(_) | Phase::Open(_) => self.options.mode == Mode::Teams,
            Phase::Steer { places, .. } => *places > 0,
            Phase::Over { winners } => {
                !winners.is_empty() && winners.iter().all(|&side| self.roster.has(side))
            }
            Phase::Steal(steal) => self.options.mode == Mode::Teams && steal.entry().is_some(),
            Phase::Ready(_) | Phase::Timed(_) | Phase::Spin(_) | Phase::Spinning { .. } => true,
        };
        has_sound_hand && fits_mode && self.side_in_play().is_none_or(|side| self.roster.has(side))
    }

    /// Calls `visit` on every mention of a player.
    pub(super) fn visit_players(&mut self, visit: &mut dyn FnMut(&mut PlayerId)) {
        self.roster.visit_players(visit);
        self.position.visit_players(visit);
        if let Some(review) = &mut self.review {
            review.visit_players(visit);
        }
        self.phase.visit_players(visit);
        self.hold.visit_players(visit);
        self.set_aside.iter_mut().for_each(|it| it.open.visit_players(visit));
        self.skips.iter_mut().for_each(|skip| skip.visit_players(visit));
        self.absent.iter_mut().for_each(visit);
    }
}

impl Phase {
    pub(super) fn visit_players(&mut self, visit: &mut dyn FnMut(&mut PlayerId)) {
        match self {
            Self::Ready(turn) => turn.visit_players(visit),
            Self::Timed(timed) => {
                timed.turn.visit_players(visit);
                timed.hand.visit_players(visit);
            }
            Self::Steal(steal) => steal.visit_players(visit),
            Self::Open(open) => open.visit_players(visit),
            Self::Called(_)
            | Self::Spin(_)
            | Self::Spinning { .. }
            | Self::Steer { .. }
            | Self::Over { .. } => {}
        }
    }
}
