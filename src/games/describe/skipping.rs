//! Playing on without somebody who is not there.

use serde::{Deserialize, Serialize};

use super::game::Outcome;
use super::position::Position;
use super::{AllPlay, Describe, Event, Phase, Refusal, Roster, Side, Turn};
use crate::config::Mode;
use crate::games::{Context, skipped_by};
use crate::ids::PlayerId;

/// Only so many skips in a row can be undone, which bounds the size of a save.
const MOST_UNDONE: usize = 8;

/// How things stood before a skip. It is kept until the next card is dealt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Skip {
    phase: Phase,
    position: Position,
    describers: Vec<PlayerId>,
}

impl Skip {
    pub fn visit_players(&mut self, visit: &mut dyn FnMut(&mut PlayerId)) {
        self.phase.visit_players(visit);
        self.position.visit_players(visit);
        self.describers.iter_mut().for_each(visit);
    }
}

impl Describe {
    /// Together, a skip needs two others to play on.
    pub(super) fn has_others_to_play_on(&self) -> bool {
        self.options.mode != Mode::Together || self.roster.players().count() > Roster::MIN_TEAM
    }

    pub(super) fn skip(&mut self, by: PlayerId, context: &mut Context<'_>) -> Outcome {
        if self.short_handed().is_some() {
            return Err(Refusal::ShortHanded);
        }
        if !self.has_others_to_play_on() {
            return Err(Refusal::NobodyToTakeOver);
        }
        let mut events = self.halt(context.now, context.now);
        events.retain(|event| !matches!(event, Event::Halted { .. } | Event::GoDropped));
        if events.iter().any(|event| matches!(event, Event::Settled(_) | Event::Spun { .. })) {
            return Ok(events);
        }
        events.extend(match self.phase {
            Phase::Ready(Turn { side, .. }) | Phase::Called(AllPlay { side, .. }) => {
                self.skip_describers(side, skipped_by(by, self.starters(side)))
            }
            Phase::Spin(side) | Phase::Steer { side, .. } => self.spin_for(side, context),
            _ => return Err(Refusal::NotNow),
        });
        Ok(events)
    }

    /// Calls the side's next describers if that leaves them a guesser, and otherwise moves play on.
    fn skip_describers(&mut self, side: Side, describers: Vec<PlayerId>) -> Vec<Event> {
        if self.skips.len() >= MOST_UNDONE {
            self.skips.remove(0);
        }
        let (phase, position) = (self.phase.clone(), self.position.clone());
        self.skips.push(Skip { phase: phase.clone(), position, describers: describers.clone() });
        self.absent.retain(|player| !describers.contains(player));
        self.absent.extend(&describers);
        if self.options.mode == Mode::Together && !self.can_field_two(side) {
            // There is no other side to play, so those who were skipped before get another chance.
            self.absent.clone_from(&describers);
        }
        if self.can_field_two(side) {
            self.position.on_duty.clear();
            self.enter(phase);
            return vec![Event::PassedOver { players: describers }];
        }
        let news = (self.options.mode == Mode::Teams).then_some(Event::TooFewPresent(side));
        news.into_iter().chain(self.give_up(side)).collect()
    }

    fn can_field_two(&self, side: Side) -> bool {
        let present = self.roster.members(side).filter(|player| !self.absent.contains(player));
        present.count() >= Roster::MIN_TEAM
    }

    /// Ends whatever `side` was to do, which nobody is going to.
    pub(super) fn give_up(&mut self, side: Side) -> Vec<Event> {
        match self.phase.clone() {
            Phase::Ready(turn) if turn.has_begun() => self.settle_turn(turn, None),
            _ => {
                self.pass_play_on(side);
                vec![]
            }
        }
    }

    pub(super) fn undo_skip(&mut self) {
        let Some(Skip { phase, position, describers }) = self.skips.pop() else { return };
        if matches!(&phase, Phase::Ready(turn) if turn.has_begun()) {
            self.review = None;
        }
        self.absent.retain(|player| !describers.contains(player));
        self.position = position;
        self.enter(phase);
    }

    /// A correction has worked play out again, and must not call anybody who has been skipped since.
    pub(super) fn skip_again(&mut self) {
        for skip in std::mem::take(&mut self.skips) {
            let side = match (&skip.phase, &self.phase) {
                (Phase::Ready(was), Phase::Ready(is)) if was.side == is.side && !is.has_begun() => {
                    is.side
                }
                (Phase::Called(was), Phase::Called(is)) if was == is => is.side,
                _ => return,
            };
            let is_still_absent = skip.describers.iter().all(|it| self.absent.contains(it));
            if is_still_absent && !self.can_field_two(side) {
                self.skip_describers(side, self.starters(side));
            }
        }
    }

    /// Somebody who was skipped is back in the rotation, though not in place of whoever is called.
    pub(super) fn note_present(&mut self, player: PlayerId) {
        if !self.absent.contains(&player) {
            return;
        }
        if let Some(side) = self.side_in_play() {
            self.position.on_duty = self.describers_of(side);
        }
        self.absent.retain(|&absent| absent != player);
    }
}
