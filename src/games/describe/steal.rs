//! After time: the rivals' one guess each at the card that was in hand.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::all_play::LISTENING;
use super::timer::GRACE;
use super::turn::Timed;
use super::{Describe, Event, Fate, Phase, Side, Turn};
use crate::config::Mode;
use crate::deck::Entry;
use crate::games::Context;
use crate::ids::PlayerId;
use crate::referee::{GuessVerdict, is_chatter, judge_guess};
use crate::said::{Said, Way};
use crate::time::Moment;

const TIME_TO_STEAL: Duration = Duration::from_secs(6);
/// A card that was in hand for less than this has had too few clues to be guessed.
const LEAST_IN_HAND: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Steal {
    /// Its last card is the one at stake.
    pub turn: Turn,
    /// The rivals who have yet to use their guess.
    pub guessers: Vec<PlayerId>,
    pub(super) opened: Moment,
    /// The earliest right answer so far.
    first: Option<RightAnswer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct RightAnswer {
    by: PlayerId,
    side: Side,
    stamped: Moment,
    stands_at: Moment,
}

impl Steal {
    /// When the time to guess is up.
    pub(super) fn until(&self) -> Moment {
        self.opened + TIME_TO_STEAL
    }

    pub(super) fn deadline(&self) -> Moment {
        self.first.map_or(self.until() + GRACE, |first| first.stands_at)
    }

    pub(super) fn entry(&self) -> Option<&Entry> {
        self.turn.played.last().map(|last| &last.card.entry)
    }

    pub(super) fn visit_players(&mut self, visit: &mut dyn FnMut(&mut PlayerId)) {
        self.turn.visit_players(visit);
        self.guessers.iter_mut().chain(self.first.as_mut().map(|it| &mut it.by)).for_each(visit);
    }
}

impl Describe {
    /// Whether the rivals will be offered the card in hand if nobody gets it.
    pub fn is_steal_due(&self) -> bool {
        let Phase::Timed(Timed { hand, timer, .. }) = &self.phase else { return false };
        let in_hand = hand.card.shown.zip(timer.until()).map(|(shown, until)| until.since(shown));
        self.options.steals && self.options.mode == Mode::Teams && in_hand >= Some(LEAST_IN_HAND)
    }

    pub(super) fn open_steal(&mut self, mut turn: Turn, now: Moment) -> Vec<Event> {
        let rivals = self.roster.sides().filter(|&side| side != turn.side);
        let rivals = rivals.flat_map(|side| self.roster.members(side));
        let guessers = rivals.filter(|&rival| self.can_guess(rival)).collect();
        turn.had_steal = true;
        self.enter(Phase::Steal(Steal { turn, guessers, opened: now, first: None }));
        vec![Event::StealOpened]
    }

    /// Stamps decide, not the order of arrival. Neither a remark nor a wrong transcript costs a guess.
    pub(super) fn hear_steal(
        &mut self,
        said: &Said,
        side: Side,
        context: &Context<'_>,
    ) -> Vec<Event> {
        let (by, stamped) = (said.player(), context.stamped);
        let Phase::Steal(steal) = &mut self.phase else { return vec![] };
        let Some(entry) = steal.entry() else { return vec![] };
        let is_right = judge_guess(entry, &said.text) == GuessVerdict::Correct;
        let is_guess = match said.way {
            Way::Typed => is_right || !is_chatter(&said.text, entry.language),
            Way::Spoken { .. } => is_right,
            Way::Edited | Way::Whispered => false,
        };
        let may_guess = side != steal.turn.side && steal.guessers.contains(&by);
        if !is_guess || !may_guess || !(steal.opened..=steal.until()).contains(&stamped) {
            return vec![];
        }
        steal.guessers.retain(|&guesser| guesser != by);
        if is_right && steal.first.is_none_or(|first| stamped < first.stamped) {
            steal.first =
                Some(RightAnswer { by, side, stamped, stands_at: context.now + LISTENING });
            return vec![Event::Right(said.id)];
        }
        if steal.guessers.is_empty() && steal.first.is_none() {
            let steal = steal.clone();
            return self.settle_steal(steal);
        }
        vec![]
    }

    pub(super) fn settle_steal(&mut self, Steal { mut turn, first, .. }: Steal) -> Vec<Event> {
        if let Some((last, RightAnswer { by, side, .. })) = turn.played.last_mut().zip(first) {
            last.fate = Fate::Stolen { by: Some(by), side };
        }
        self.settle_turn(turn, None)
    }

    /// Moves whoever stole a card of `turn` one segment, unless that is FINISH.
    pub(super) fn reward_steal(&mut self, turn: &Turn) -> Vec<Event> {
        let Some(&Fate::Stolen { by, side }) = turn.played.last().map(|last| &last.fate) else {
            return vec![];
        };
        if let Some(thief) = by {
            self.position.credit_guesser(thief, None);
        }
        let to = self.segment_of(side).forward(1);
        if to < self.finish() { self.move_piece(side, to) } else { vec![] }
    }
}
