//! What is said aloud in a call.
//!
//! A transcript is never kept or repeated, so all that comes of one is a right answer or a suspicion.

use std::time::Duration;

use super::all_play::Open;
use super::turn::Timed;
use super::{Card, Describe, Event, Fate, Phase, Played, Side};
use crate::games::{Context, SpokenEntry};
use crate::ids::PlayerId;
use crate::referee::{Breach, ClueVerdict, GuessVerdict, judge_clue, judge_guess};
use crate::said::Said;
use crate::time::Moment;

/// Voices that start this close together are a tie, since their journeys can differ by as much.
pub(super) const SAME_BREATH: Duration = Duration::from_millis(150);
/// How long a describer takes to tap Got it after hearing the answer.
pub(super) const TIME_TO_TAP: Duration = Duration::from_secs(2);

impl Describe {
    pub(super) fn entry_to_listen_for(&self) -> Option<SpokenEntry<'_>> {
        let (hand, sides, closes) = match &self.phase {
            Phase::Timed(Timed { turn, hand, timer, .. }) => {
                (hand, self.guessing_sides(turn.side), timer.until())
            }
            Phase::Open(open @ Open { hand, .. }) => {
                (hand, self.roster.sides().collect(), open.answered_at().map(|at| at + SAME_BREATH))
            }
            Phase::Steal(steal) => {
                let (guessers, closes) = (steal.guessers.clone(), Some(steal.until()));
                return Some(SpokenEntry {
                    entry: steal.entry()?,
                    guessers,
                    describers: &[],
                    closes,
                });
            }
            _ => return None,
        };
        let members = sides.into_iter().flat_map(|side| self.roster.members(side));
        let guessers = members.filter(|player| !hand.describers.contains(player)).collect();
        Some(SpokenEntry {
            entry: &hand.card.entry,
            guessers,
            describers: &hand.describers,
            closes,
        })
    }

    pub(super) fn hear_spoken_guess(
        &mut self,
        said: &Said,
        side: Side,
        context: &mut Context<'_>,
    ) -> Vec<Event> {
        let began = context.stamped;
        // Until a card has reached its describer, guesses are still for the one before it.
        let card = self.card_at(began).filter(|card| card.was_in_hand_by(began));
        let is_right = |card: &&Card| judge_guess(&card.entry, &said.text) == GuessVerdict::Correct;
        let Some(card) = card.filter(is_right) else { return vec![] };
        let answer = Said { text: card.entry.text.clone(), ..said.clone() };

        if let Phase::Open(open) = &mut self.phase
            && !open.give_way_to_voice(began)
        {
            return vec![];
        }
        self.credit_tapped_card(said.player(), side, began);
        self.hear_guess(&answer, side, context)
    }

    /// A transcript may be wrong, so it never makes a foul by itself.
    pub(super) fn hear_spoken_clue(&mut self, said: &Said, ended: Moment) -> Vec<Event> {
        let Some(card) = self.card_at(said.at).filter(|card| card.could_prompt_clue_at(ended))
        else {
            return vec![];
        };
        let (answered, just_guessed) = match &self.phase {
            Phase::Timed(Timed { turn, timer, .. }) if !timer.is_up(said.at) => {
                let played = turn.played.iter().find(|played| played.card.no == card.no);
                (played.and_then(Played::answered_at), turn.answer_before(card))
            }
            Phase::Open(open) => (open.answered_at(), None),
            _ => return vec![],
        };
        let names_entry = matches!(
            judge_clue(&card.entry, &said.text, just_guessed),
            ClueVerdict::Foul(
                Breach::SaidAnswer { .. } | Breach::SaidPart { .. } | Breach::Derivative { .. }
            )
        );
        let no = card.no;
        let Some(card) = self.cards_mut().find(|card| card.no == no) else { return vec![] };
        if answered.is_some_and(|at| at <= ended) || !names_entry || card.suspect.is_some() {
            return vec![];
        }
        (card.suspect, card.said_aloud) = (Some(card.entry.text.clone()), Some(ended));
        vec![Event::Overheard { describer: said.player() }]
    }

    /// The card that was in play at a moment of this turn or all-play.
    fn card_at(&self, at: Moment) -> Option<&Card> {
        let played = match &self.phase {
            Phase::Ready(turn) | Phase::Timed(Timed { turn, .. }) => turn.played.as_slice(),
            _ => &[],
        };
        let in_hand = self.hand().map(|hand| &hand.card).filter(|card| card.dealt <= at);
        in_hand.or_else(|| played.iter().find(|it| it.was_in_play_at(at)).map(|it| &it.card))
    }

    /// A tap can beat the transcript of the answer that it was for. The point is then the speaker's.
    fn credit_tapped_card(&mut self, by: PlayerId, side: Side, began: Moment) {
        if let Phase::Timed(Timed { turn, .. }) = &mut self.phase
            && let Some(played) = turn.played.iter_mut().find(|it| it.was_in_play_at(began))
            && played.fate == Fate::Spoken(side)
        {
            played.fate = played.card.guessed(by, side, began);
        }
    }
}

impl Card {
    fn was_in_hand_by(&self, at: Moment) -> bool {
        !self.follows || self.shown.is_some_and(|shown| shown <= at)
    }

    /// Drops a suspicion that was only the describer's microphone picking up the right answer.
    pub(super) fn drop_echo(&mut self, answered_at: Moment) {
        if self.said_aloud.take_if(|ended| answered_at <= *ended).is_some() {
            self.suspect = None;
        }
    }
}

impl Played {
    pub(super) fn without_echo(mut self) -> Self {
        if let Some(answered_at) = self.answered_at() {
            self.card.drop_echo(answered_at);
        }
        self
    }

    /// The earliest that somebody may have given its answer.
    fn answered_at(&self) -> Option<Moment> {
        match self.fate {
            Fate::Guessed { took, .. } => {
                Some(self.card.shown.zip(took).map_or(self.until, |(shown, took)| shown + took))
            }
            Fate::Spoken(_) => Some(self.until - TIME_TO_TAP),
            _ => None,
        }
    }

    fn was_in_play_at(&self, at: Moment) -> bool {
        (self.card.dealt..self.until).contains(&at)
    }
}
