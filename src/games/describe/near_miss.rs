//! Typed guesses that the referee refused and a describer accepted.

use serde::{Deserialize, Serialize};

use super::card_log::CardLine;
use super::game::Outcome;
use super::{AllPlayResult, CardNo, Describe, Event, Fate, Hand, Owner, Record, Refusal, Side};
use crate::games::AcceptedAnswer;
use crate::ids::PlayerId;
use crate::referee::fold;
use crate::time::Moment;

/// A longer message is talk, and not an answer that anybody would type again.
const LONGEST_ANSWER: usize = 40;
/// Enough that a recap's offer is still good several turns later.
const MOST_REMEMBERED: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct NearMiss {
    card: CardNo,
    /// A guess that is too long to keep is cut short, and ends in an ellipsis.
    accepted: AcceptedAnswer,
    is_kept: bool,
}

impl NearMiss {
    fn can_be_kept(&self) -> bool {
        let answer = &self.accepted.answer;
        !self.is_kept && answer.chars().count() <= LONGEST_ANSWER && !fold(answer).is_empty()
    }
}

impl Describe {
    /// The guess that a describer accepted for this card, if it was won that way.
    pub fn near_miss(&self, card: CardNo) -> Option<&AcceptedAnswer> {
        self.near_misses.iter().find(|miss| miss.card == card).map(|miss| &miss.accepted)
    }

    /// The same for the card that was dealt last.
    pub fn last_near_miss(&self) -> Option<&AcceptedAnswer> {
        self.near_miss(self.last_dealt)
    }

    /// Takes a tap on Got it to accept what `side` has just typed, if it has typed anything.
    pub(super) fn accept_near_miss(
        &mut self,
        hand: &Hand,
        side: Side,
        at: Moment,
    ) -> Option<CardLine> {
        let is_human_guesser = |it: PlayerId| !it.is_computer() && !hand.describers.contains(&it);
        let may_be_aloud = self.roster.members(side).any(is_human_guesser);
        let guess = hand.log.near_miss(side, at, may_be_aloud)?.clone();
        let mut answer: String = guess.text.trim().chars().take(LONGEST_ANSWER).collect();
        if answer != guess.text.trim() {
            answer.push('…');
        }
        if self.near_misses.len() >= MOST_REMEMBERED {
            self.near_misses.remove(0);
        }
        let accepted = AcceptedAnswer { entry: hand.card.entry.text.clone(), answer };
        self.near_misses.push(NearMiss { card: hand.card.no, accepted, is_kept: false });
        Some(guess)
    }

    pub(super) fn drop_near_miss(&mut self, card: CardNo) {
        self.near_misses.retain(|miss| miss.card != card);
    }

    /// The cards of the last recap whose accepted guesses the server could accept for good.
    pub(super) fn cards_with_answers_on_offer(&self) -> Vec<CardNo> {
        let still_counts = |card| match self.record() {
            Some(Record::Turn(turn)) => turn
                .played
                .iter()
                .any(|it| it.card.no == card && matches!(it.fate, Fate::Guessed { .. })),
            Some(Record::AllPlay(decision)) => {
                card == self.last_dealt && matches!(decision.result, AllPlayResult::Guessed { .. })
            }
            None => false,
        };
        let misses = self.near_misses.iter().filter(|miss| miss.can_be_kept());
        misses.map(|miss| miss.card).filter(|&card| still_counts(card)).collect()
    }

    pub(super) fn keep_answer(&mut self, by: PlayerId, card: CardNo) -> Outcome {
        let miss = self.near_misses.iter_mut().find(|it| it.card == card && it.can_be_kept());
        let miss = miss.ok_or(Refusal::NothingToKeep)?;
        miss.is_kept = true;
        Ok(vec![Event::AnswerKept { by, accepted: miss.accepted.clone() }])
    }

    pub(super) fn kept_answers(&self) -> impl Iterator<Item = &AcceptedAnswer> {
        self.near_misses.iter().filter(|miss| miss.is_kept).map(|miss| &miss.accepted)
    }

    /// The only player on `side` who could have given an answer that nobody typed.
    pub fn lone_guesser(&self, side: Side, describers: &[PlayerId]) -> Option<PlayerId> {
        if let Some(Owner::Player(player)) = self.owner(side) {
            return Some(player);
        }
        let mut guessers = self.roster.members(side).filter(|player| !describers.contains(player));
        guessers.next().filter(|_| guessers.next().is_none())
    }
}
