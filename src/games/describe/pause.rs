//! A pause sets the card in hand aside, so it must gain the describing side nothing.

use std::time::Duration;

use super::all_play::REDRAW_AFTER;
use super::game::Outcome;
use super::{Describe, Event, Fate, PauseCost, Phase, Refusal};
use crate::games::Context;
use crate::ids::PlayerId;
use crate::time::Moment;

/// What it costs a side that has no passes left to be rid of a card by pausing.
const PENALTY: Duration = Duration::from_secs(10);

impl Describe {
    pub(super) fn pause_play(&mut self, by: PlayerId, context: &Context<'_>) -> Outcome {
        let is_own_side = self.roster.side_of(by) == self.side_in_play();
        if self.would_cut_steal(is_own_side, context.stamped) {
            return Err(Refusal::Stealing);
        }
        let shown = self.hand().and_then(|hand| hand.card.shown).filter(|_| is_own_side);
        let halted = self.halt(context.stamped, context.now);
        Ok([halted, shown.map(|shown| self.charge_for_card(shown)).unwrap_or_default()].concat())
    }

    /// A steal is over in seconds, so a pause that would end it, or the turn before it, must wait.
    fn would_cut_steal(&self, is_own_side: bool, at: Moment) -> bool {
        let Phase::Timed(timed) = &self.phase else { return matches!(self.phase, Phase::Steal(_)) };
        let costs_time = is_own_side && timed.turn.passes_left(&self.options) == 0;
        let cost = if costs_time { PENALTY } else { Duration::ZERO };
        self.is_steal_due() && timed.timer.left(at) <= cost
    }

    /// In a turn the card counts as passed. An all-play waits as long as it would for a new card.
    fn charge_for_card(&mut self, shown: Moment) -> Vec<Event> {
        let turn = match &mut self.phase {
            Phase::Ready(turn) => turn,
            Phase::Called(_) if self.set_aside.is_some() => {
                self.hold.redraw_at = Some(shown + REDRAW_AFTER);
                return vec![];
            }
            _ => return vec![],
        };
        let has_pass = turn.passes_left(&self.options) > 0;
        let Some(retired) = turn.played.last_mut() else { return vec![] };
        if has_pass {
            retired.fate = Fate::Passed;
            return vec![Event::PauseCharged(PauseCost::Pass)];
        }
        turn.left = turn.left.saturating_sub(PENALTY);
        let mut events = vec![Event::PauseCharged(PauseCost::Time(PENALTY))];
        if turn.left.is_zero() {
            let turn = turn.clone();
            events.extend(self.settle_turn(turn, None));
        }
        events
    }
}
