//! Go, and what makes it wait: a foul to dispute, a score to check, or a card changed too soon.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::all_play::Open;
use super::game::Outcome;
use super::turn::Timed;
use super::{Describe, Event, Hand, Phase, Refusal};
use crate::deck::Pile;
use crate::games::Context;
use crate::ids::PlayerId;
use crate::time::Moment;

/// The next card ends all correction, so there is this long to reach Fix score.
const AFTER_FOUL: Duration = Duration::from_secs(5);
const WHILE_CHECKING: Duration = Duration::from_secs(20);
/// The least time that is left for another correction after one has been made.
const AFTER_CORRECTION: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Hold {
    foul_until: Option<Moment>,
    /// After the describing team pauses an all-play, when they could have drawn a new card anyway.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub redraw_at: Option<Moment>,
    /// Who has Fix score open, and until when that counts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    checks: Vec<(PlayerId, Moment)>,
    /// A describer whose Go takes effect when the hold ends.
    pub go_from: Option<PlayerId>,
}

/// Why a Go has yet to take effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delay {
    Foul,
    Redraw,
    Check,
}

impl Hold {
    pub fn until(&self) -> Option<Moment> {
        let checks = self.checks.iter().map(|&(_, until)| until);
        checks.chain(self.foul_until).chain(self.redraw_at).max()
    }

    /// Returns false if they were checking already.
    pub fn begin_check(&mut self, by: PlayerId, now: Moment) -> bool {
        let is_new = self.checks.iter().all(|&(checker, _)| checker != by);
        self.end_check(by);
        self.checks.push((by, now + WHILE_CHECKING));
        is_new
    }

    pub fn end_check(&mut self, by: PlayerId) {
        self.checks.retain(|&(checker, _)| checker != by);
    }

    pub fn note_correction(&mut self, now: Moment) {
        self.foul_until = None;
        for (_, until) in &mut self.checks {
            *until = (*until).max(now + AFTER_CORRECTION);
        }
    }

    pub fn visit_players(&mut self, visit: &mut dyn FnMut(&mut PlayerId)) {
        self.checks.iter_mut().map(|(by, _)| by).chain(&mut self.go_from).for_each(visit);
    }
}

impl Describe {
    /// `Some` while a describer's Go is waiting.
    pub fn delay(&self) -> Option<Delay> {
        self.hold.go_from.map(|_| match &self.hold {
            Hold { checks, .. } if !checks.is_empty() => Delay::Check,
            Hold { redraw_at: Some(_), .. } => Delay::Redraw,
            _ => Delay::Foul,
        })
    }

    /// Deals the first card of a turn or an all-play, now or as soon as the hold ends.
    pub(super) fn press_go(&mut self, by: PlayerId, context: &mut Context<'_>) -> Outcome {
        let (side, pile) = match &self.phase {
            Phase::Ready(turn) => (turn.side, turn.pile),
            Phase::Called(all_play) => (all_play.side, Pile::Spade),
            _ => return Err(Refusal::NotNow),
        };
        let describers = self.describers_of(side);
        if !self.starters(side).contains(&by) {
            return Err(Refusal::NotDescribing);
        }
        self.hold.end_check(by);
        if self.hold.until().is_some_and(|until| context.now < until) {
            self.hold.go_from = Some(by);
            return Ok(vec![]);
        }
        self.position.on_duty.clone_from(&describers);
        let hand = Hand::new(describers, self.deal(pile, false, context));
        self.phase = match self.phase.clone() {
            Phase::Ready(turn) => Phase::Timed(Timed::new(turn, hand)),
            Phase::Called(all_play) => Phase::Open(Open::new(all_play, hand)),
            other => other,
        };
        Ok(vec![Event::Dealt])
    }

    pub(super) fn hold_after_foul(&mut self, events: &[Event], now: Moment) {
        if events.iter().any(|event| matches!(event, Event::Settled(record) if record.is_foul())) {
            self.hold.foul_until = Some(now + AFTER_FOUL);
        }
    }

    /// Lets a waiting Go through, if nothing holds it any longer.
    pub(super) fn release_hold(&mut self, context: &mut Context<'_>) -> Vec<Event> {
        if self.hold.until().is_some_and(|until| context.now < until) {
            return vec![];
        }
        let go_from = std::mem::take(&mut self.hold).go_from;
        let go_from = go_from.filter(|_| self.short_handed().is_none());
        go_from.and_then(|by| self.press_go(by, context).ok()).unwrap_or_default()
    }
}
