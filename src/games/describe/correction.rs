//! Fix score: edit the last record, put the position back, and settle it again.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::game::Outcome;
use super::landing::SpinMade;
use super::position::Position;
use super::{
    AllPlayResult, CardNo, Decision, Describe, Event, Fate, Foul, Phase, Refusal, Side, Turn,
};
use crate::config::FoulCost;
use crate::games::{Context, Rules};
use crate::ids::PlayerId;
use crate::time::Moment;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    Turn(Turn),
    AllPlay(Decision),
}

impl Record {
    /// Whether a foul ended it.
    pub(super) fn is_foul(&self) -> bool {
        match self {
            Self::Turn(turn) => turn.foul.is_some(),
            Self::AllPlay(decision) => matches!(decision.result, AllPlayResult::Fouled(_)),
        }
    }
}

/// The last play, open to correction until the next entry is dealt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub before: Position,
    record: Record,
    pub spin: Option<SpinMade>,
}

impl Review {
    pub fn new(before: Position, record: Record, spin: Option<SpinMade>) -> Self {
        Self { before, record, spin }
    }

    pub fn visit_players(&mut self, visit: &mut dyn FnMut(&mut PlayerId)) {
        self.before.visit_players(visit);
        match &mut self.record {
            Record::Turn(turn) => turn.visit_players(visit),
            Record::AllPlay(decision) => decision.visit_players(visit),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fix {
    Award(CardNo, Side),
    Strike(CardNo),
    /// The suspect clue for this card was a foul.
    Uphold(CardNo),
    /// There was a foul that the referee could not hear.
    Foul,
    Overrule,
    /// This team really won the all-play.
    GiveTo(Side),
    Replay,
    /// Takes back the last skip.
    Unskip,
    /// Nothing more is wrong.
    Stands,
}

impl Describe {
    pub fn record(&self) -> Option<&Record> {
        self.review.as_ref().map(|review| &review.record)
    }

    /// The card that ended the play which can still be corrected, if any can.
    pub fn card_under_review(&self) -> Option<CardNo> {
        (self.review.is_some() || !self.skips.is_empty()).then_some(self.last_dealt)
    }

    /// The corrections on offer to any seated player.
    pub fn fixes(&self) -> Vec<Fix> {
        let of_record = match self.record() {
            None => vec![],
            Some(Record::Turn(turn)) => self.turn_fixes(turn),
            Some(Record::AllPlay(decision)) => {
                let losers =
                    self.roster.sides().filter(|&side| Some(side) != decision.result.winner());
                let on_foul = if matches!(decision.result, AllPlayResult::Fouled(_)) {
                    [Fix::Overrule].as_slice()
                } else {
                    &[Fix::Foul, Fix::Replay]
                };
                losers.map(Fix::GiveTo).chain(on_foul.iter().copied()).collect()
            }
        };
        let unskip = self.skips.last().map(|_| Fix::Unskip);
        let stands = self.card_under_review().map(|_| Fix::Stands);
        unskip.into_iter().chain(of_record).chain(stands).collect()
    }

    fn turn_fixes(&self, turn: &Turn) -> Vec<Fix> {
        if turn.foul.is_some() {
            return vec![Fix::Overrule];
        }
        let costs_turn = self.options.foul == FoulCost::Turn;
        let mut fixes: Vec<_> = costs_turn.then_some(Fix::Foul).into_iter().collect();
        for played in turn.played.iter().rev().filter(|played| played.fate != Fate::SetAside) {
            let (card, winner) = (played.card.no, played.fate.winner());
            let mut sides = self.guessing_sides(turn.side);
            if turn.had_steal && card == self.last_dealt {
                sides.extend(self.roster.sides().filter(|&rival| rival != turn.side));
            }
            let others = sides.into_iter().filter(|&side| Some(side) != winner);
            fixes.extend(others.map(|side| Fix::Award(card, side)));
            fixes.extend(winner.map(|_| Fix::Strike(card)));
            if played.card.suspect.is_some() && (costs_turn || played.fate.scorer().is_some()) {
                fixes.push(Fix::Uphold(card));
            }
        }
        fixes
    }

    pub(super) fn open_review(&mut self, by: PlayerId, card: CardNo, now: Moment) -> Outcome {
        if self.card_under_review() != Some(card) {
            return Err(Refusal::NothingToFix);
        }
        Ok(Vec::from_iter(self.hold.begin_check(by, now).then_some(Event::Held { by })))
    }

    pub(super) fn fix(&mut self, by: PlayerId, fix: Fix, context: &mut Context<'_>) -> Outcome {
        // Overruling a foul can leave nothing more to correct, with the menu still open.
        let is_done = fix == Fix::Stands && self.hand().is_none();
        if !is_done && !self.fixes().contains(&fix) {
            return Err(Refusal::NothingToFix);
        }
        let mut events = vec![Event::Fixed { by, fix, entry: None }];
        if fix == Fix::Stands {
            self.hold.end_check(by);
            return Ok([events, self.release_hold(context)].concat());
        }
        self.hold.note_correction(context.now);
        if fix == Fix::Unskip {
            self.undo_skip();
        } else if let Some(Review { before, record, spin }) = self.review.take() {
            self.position = before;
            events = match record {
                Record::Turn(turn) => self.fix_turn(turn, spin, by, fix),
                Record::AllPlay(decision) => self.fix_all_play(decision, by, fix),
            };
            self.skip_again();
        }
        if !self.is_over() {
            // Whoever was forgotten after the game was won cannot play on.
            for forgotten in self.players().into_iter().filter(|player| player.is_forgotten()) {
                self.roster.unseat(forgotten);
            }
        }
        events.extend(self.leave_no_turn_vacant());
        Ok(events)
    }

    fn fix_turn(
        &mut self,
        mut turn: Turn,
        spin: Option<SpinMade>,
        by: PlayerId,
        fix: Fix,
    ) -> Vec<Event> {
        let foul = Foul::Called { by };
        let edit = match fix {
            Fix::Award(card, side) if turn.had_steal && side != turn.side => {
                Some((card, Fate::Stolen { by: None, side }))
            }
            Fix::Award(card, side) => Some((card, Fate::Awarded(side))),
            Fix::Strike(card) => Some((card, Fate::Struck)),
            Fix::Uphold(card) if self.options.foul == FoulCost::Entry => {
                Some((card, Fate::Fouled(foul)))
            }
            Fix::Uphold(_) | Fix::Foul => {
                (turn.foul, turn.left) = (Some(foul), Duration::ZERO);
                None
            }
            _ => {
                turn.foul = None;
                turn.played
                    .last_mut()
                    .filter(|last| matches!(last.fate, Fate::Fouled(_)))
                    .map(|last| (last.card.no, Fate::InHand))
            }
        };
        let entry = edit.and_then(|(card, fate)| {
            let played = turn.played.iter_mut().find(|played| played.card.no == card)?;
            played.correct(fate);
            Some(played.card.entry.clone())
        });
        let mut events = vec![Event::Fixed { by, fix, entry }];
        if fix == Fix::Overrule && !turn.left.is_zero() {
            self.enter(Phase::Ready(turn));
        } else {
            events.extend(self.settle_turn(turn, spin));
        }
        events
    }

    fn fix_all_play(&mut self, mut decision: Decision, by: PlayerId, fix: Fix) -> Vec<Event> {
        let fixed = Event::Fixed { by, fix, entry: None };
        decision.result = match fix {
            Fix::GiveTo(side) => AllPlayResult::Awarded(side),
            Fix::Foul => AllPlayResult::Fouled(Foul::Called { by }),
            _ => {
                self.enter(Phase::Called(decision.all_play));
                return vec![fixed];
            }
        };
        vec![fixed, self.settle_all_play(decision)]
    }
}
