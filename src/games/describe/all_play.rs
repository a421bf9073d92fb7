//! One entry, described to everybody: on a Control segment, and in the final.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::correction::Review;
use super::game::Outcome;
use super::spoken::{SAME_BREATH, TIME_TO_TAP};
use super::{Change, Describe, Event, Foul, Hand, Move, Phase, Record, Refusal, Side, Turn};
use crate::deck::{Entry, Pile};
use crate::games::Context;
use crate::ids::{PlayerId, SaidId};
use crate::referee::{GuessVerdict, judge_guess};
use crate::said::Said;
use crate::time::Moment;

/// Answers stamped this close together are a tie.
const SAME_TIME: Duration = Duration::from_millis(500);
/// How long the first answer waits for one that may tie with it: that gap, and some for the journey.
pub(super) const LISTENING: Duration = Duration::from_millis(800);
pub(super) const REDRAW_AFTER: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AllPlay {
    /// The describing team.
    pub side: Side,
    pub stakes: Stakes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stakes {
    Control,
    Final,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Open {
    pub all_play: AllPlay,
    #[serde(rename = "desk")]
    pub(super) hand: Hand,
    first: Option<FirstAnswer>,
    may_redraw: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct FirstAnswer {
    by: PlayerId,
    side: Side,
    stamped: Moment,
    stands_at: Moment,
}

/// An all-play that was halted unanswered. An answer sent before `until` counts if it comes late.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SetAside {
    pub open: Open,
    until: Moment,
}

/// The record of a finished all-play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    pub all_play: AllPlay,
    pub describers: Vec<PlayerId>,
    pub entry: Entry,
    pub suspect: Option<String>,
    #[serde(rename = "fate")]
    pub result: AllPlayResult,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AllPlayResult {
    Guessed {
        by: PlayerId,
        side: Side,
        took: Option<Duration>,
    },
    /// It was answered aloud, on a describer's word.
    Spoken(Side),
    Awarded(Side),
    Fouled(Foul),
}

impl AllPlayResult {
    pub fn winner(&self) -> Option<Side> {
        match *self {
            Self::Guessed { side, .. } | Self::Spoken(side) | Self::Awarded(side) => Some(side),
            Self::Fouled(_) => None,
        }
    }
}

impl Decision {
    pub(super) fn visit_players(&mut self, visit: &mut dyn FnMut(&mut PlayerId)) {
        match &mut self.result {
            AllPlayResult::Guessed { by, .. } => visit(by),
            AllPlayResult::Fouled(foul) => visit(foul.player_mut()),
            AllPlayResult::Spoken(_) | AllPlayResult::Awarded(_) => {}
        }
        self.describers.iter_mut().for_each(visit);
    }
}

impl Open {
    pub(super) fn new(all_play: AllPlay, hand: Hand) -> Self {
        Self { all_play, hand, first: None, may_redraw: false }
    }

    pub(super) fn visit_players(&mut self, visit: &mut dyn FnMut(&mut PlayerId)) {
        self.hand.visit_players(visit);
        self.first.iter_mut().for_each(|first| visit(&mut first.by));
    }

    pub(super) fn is_answered(&self) -> bool {
        self.first.is_some()
    }

    pub(super) fn answered_at(&self) -> Option<Moment> {
        self.first.map(|first| first.stamped)
    }

    /// Drops an answer that clearly came after a spoken one. Gives false if it clearly came before.
    pub(super) fn give_way_to_voice(&mut self, began: Moment) -> bool {
        self.first.take_if(|first| first.stamped > began + SAME_BREATH);
        self.first.is_none_or(|first| began <= first.stamped + SAME_BREATH)
    }

    pub(super) fn deadline(&self) -> Option<Moment> {
        match self.first {
            Some(answer) => Some(answer.stands_at),
            None if self.may_redraw => None,
            None => self.hand.card.shown.map(|shown| shown + REDRAW_AFTER),
        }
    }
}

impl Describe {
    pub(super) fn all_play_moves(&self, open: &Open, is_describer: bool) -> Vec<Move> {
        let card = open.hand.card.no;
        let mut moves = vec![];
        if is_describer && !open.is_answered() {
            moves.extend(self.roster.sides().map(|side| Move::GotIt(card, side)));
            moves.push(Move::Tie(card));
            moves.extend(open.may_redraw.then_some(Move::Pass(Some(card))));
        }
        moves.push(Move::Foul);
        moves
    }

    pub(super) fn play_all_play(
        &mut self,
        mut open: Open,
        by: PlayerId,
        play: Move,
        context: &mut Context<'_>,
    ) -> Outcome {
        let at = context.stamped;
        let permits = |card| {
            if open.is_answered() {
                Err(Refusal::EntryGone)
            } else {
                open.hand.permits(by, card, at)
            }
        };
        match play {
            Move::GotIt(card, side) => {
                permits(Some(card))?;
                if !self.roster.has(side) {
                    return Err(Refusal::NoSuchTeam);
                }
                open.hand.card.drop_echo(at - TIME_TO_TAP);
                let Some(guess) = self.accept_near_miss(&open.hand, side, at) else {
                    return Ok(self.decide(open, AllPlayResult::Spoken(side)));
                };
                let took = open.hand.card.time_to(guess.at);
                let events = self.decide(open, AllPlayResult::Guessed { by: guess.by, side, took });
                Ok([events, vec![Event::Right(guess.id)]].concat())
            }
            Move::Tie(card) => {
                permits(Some(card)).map(|()| self.redraw(open, Change::Tied, context))
            }
            Move::Pass(card) => {
                permits(card)?;
                if !open.may_redraw {
                    return Err(Refusal::TooSoonToRedraw);
                }
                Ok(self.redraw(open, Change::Redrawn, context))
            }
            Move::Foul | Move::FoulOn(_) => {
                Ok(self.decide(open, AllPlayResult::Fouled(Foul::Called { by })))
            }
            _ => Err(Refusal::NotNow),
        }
    }

    /// Takes a right answer. Stamps decide, not the order of arrival.
    pub(super) fn answer(
        &mut self,
        mut open: Open,
        guess: SaidId,
        by: PlayerId,
        side: Side,
        context: &mut Context<'_>,
    ) -> Vec<Event> {
        let stamped = context.stamped;
        if let Some(first) = open.first {
            let gap = stamped.since(first.stamped).max(first.stamped.since(stamped));
            if side != first.side && gap <= SAME_TIME {
                return self.redraw(open, Change::Tied, context);
            }
            if stamped >= first.stamped {
                return vec![];
            }
        }
        open.hand.card.drop_echo(stamped);
        open.first = Some(FirstAnswer { by, side, stamped, stands_at: context.now + LISTENING });
        self.phase = Phase::Open(open);
        vec![Event::Right(guess)]
    }

    pub(super) fn wake_all_play(&mut self, mut open: Open, now: Moment) -> Vec<Event> {
        if open.is_answered() {
            return self.halt_all_play(open, now);
        }
        open.may_redraw = true;
        self.phase = Phase::Open(open);
        vec![Event::MayRedraw]
    }

    /// An answer already given stands.
    pub(super) fn halt_all_play(&mut self, open: Open, now: Moment) -> Vec<Event> {
        if let Some(FirstAnswer { by, side, stamped, .. }) = open.first {
            let took = open.hand.card.time_to(stamped);
            return self.decide(open, AllPlayResult::Guessed { by, side, took });
        }
        self.phase = Phase::Called(open.all_play);
        let describers = open.hand.describers.clone();
        self.set_aside = Some(Box::new(SetAside { open, until: now }));
        vec![Event::Interrupted { describers }, Event::Halted { left: None }]
    }

    /// Takes a guess that arrived after the all-play was halted, but may have been sent before.
    pub(super) fn hear_late_answer(&mut self, said: &Said, side: Side, at: Moment) -> Vec<Event> {
        let by = said.player();
        let answered = self.set_aside.take_if(|set_aside| {
            let Hand { card, describers, .. } = &set_aside.open.hand;
            (card.dealt..set_aside.until).contains(&at)
                && !describers.contains(&by)
                && judge_guess(&card.entry, &said.text) == GuessVerdict::Correct
        });
        let Some(open) = answered.map(|set_aside| set_aside.open) else { return vec![] };
        let took = open.hand.card.time_to(at);
        let decided = self.decide(open, AllPlayResult::Guessed { by, side, took });
        [vec![Event::Right(said.id)], decided].concat()
    }

    fn redraw(
        &mut self,
        open: Open,
        change: fn(Entry) -> Change,
        context: &mut Context<'_>,
    ) -> Vec<Event> {
        let Open { all_play, mut hand, .. } = open;
        let old = hand.replace_card(self.deal(Pile::Spade, true, context));
        self.phase = Phase::Open(Open::new(all_play, hand));
        vec![Event::Dealt, Event::Changed(change(old.entry))]
    }

    pub(super) fn decide(&mut self, open: Open, result: AllPlayResult) -> Vec<Event> {
        let Open { all_play, hand: Hand { describers, card, .. }, .. } = open;
        let interrupted = Event::Interrupted { describers: describers.clone() };
        let decision =
            Decision { all_play, describers, entry: card.entry, suspect: card.suspect, result };
        vec![interrupted, self.settle_all_play(decision)]
    }

    pub(super) fn settle_all_play(&mut self, decision: Decision) -> Event {
        let record = Record::AllPlay(decision.clone());
        self.review = Some(Review::new(self.position.clone(), record.clone(), None));
        let AllPlay { side, stakes } = decision.all_play;
        let winner = decision.result.winner();
        if winner.is_some() {
            for &describer in &decision.describers {
                self.position.credit_describer(describer, 1);
            }
        }
        if let AllPlayResult::Guessed { by, took, .. } = decision.result {
            self.position.credit_guesser(by, took);
        } else if let Some(by) = winner.and_then(|it| self.lone_guesser(it, &decision.describers)) {
            self.position.credit_guesser(by, None);
        }
        self.position.moves.clear();
        match (stakes, winner) {
            (Stakes::Final, Some(winner)) if winner == side => {
                self.enter(Phase::Over { winners: vec![side] })
            }
            (Stakes::Control, Some(winner)) if winner == side => {
                self.rotate(side);
                let mut turn = Turn::new(side, Pile::Spade, &self.options);
                turn.bonus = true;
                self.enter(Phase::Ready(turn));
            }
            (Stakes::Control, Some(rival)) => {
                self.rotate(side);
                self.give_play_to(rival);
            }
            (Stakes::Final, _) | (Stakes::Control, None) => self.pass_play_on(side),
        }
        Event::Settled(record)
    }
}
