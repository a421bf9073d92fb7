//! A timed turn.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::game::Outcome;
use super::timer::{GRACE, HOLD_UP, Timer, WARNING};
use super::{
    CardNo, Change, Describe, Event, Fate, Foul, Hand, Move, Phase, Played, Refusal, Side, Turn,
};
use crate::config::{FoulCost, Mode};
use crate::games::Context;
use crate::ids::PlayerId;
use crate::time::Moment;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timed {
    pub turn: Turn,
    #[serde(rename = "desk")]
    pub(super) hand: Hand,
    pub(super) timer: Timer,
    warned: bool,
}

impl Timed {
    pub(super) fn new(mut turn: Turn, hand: Hand) -> Self {
        turn.hand_to(&hand.describers);
        Self { timer: Timer::Stopped { left: turn.left }, warned: turn.left <= WARNING, turn, hand }
    }

    pub(super) fn start_timer(&mut self, at: Moment) {
        self.timer = Timer::Running { until: at + self.timer.left(at) };
    }

    pub(super) fn deadline(&self) -> Option<Moment> {
        match self.timer {
            Timer::Stopped { .. } => None,
            Timer::Running { until } if self.warned => Some(until),
            Timer::Running { until } => Some(until - WARNING),
            Timer::Overtime { until } => Some(until + GRACE),
        }
    }

    /// Takes the entry in hand out of play at `at`, and stops the timer there.
    fn retire(&mut self, fate: Fate, at: Moment) {
        let until = self.timer.until().map_or(at, |until| until.min(at));
        self.turn.played.push(Played::new(self.hand.card.clone(), until, fate));
        // `at` may be before the timer started, if the entry was slow to arrive.
        self.turn.left = self.turn.left.min(self.timer.left(at));
    }

    /// Tells the describers that the turn is over, unless "Time!" has.
    fn interruption(&self) -> Option<Event> {
        let is_news = !matches!(self.timer, Timer::Overtime { .. });
        is_news.then(|| Event::Interrupted { describers: self.hand.describers.clone() })
    }
}

impl Describe {
    /// The sides whose answers count in a turn of `side`.
    pub fn guessing_sides(&self, side: Side) -> Vec<Side> {
        match self.options.mode {
            Mode::Teams | Mode::Together => vec![side],
            Mode::FreeForAll => self.roster.sides().filter(|&other| other != side).collect(),
        }
    }

    pub(super) fn turn_moves(&self, timed: &Timed, is_describer: bool) -> Vec<Move> {
        let card = timed.hand.card.no;
        let mut moves = vec![];
        if is_describer {
            let is_up = matches!(timed.timer, Timer::Overtime { .. });
            if timed.turn.passes_left(&self.options) > 0 && !is_up {
                moves.push(Move::Pass(Some(card)));
            }
            moves.extend(
                self.guessing_sides(timed.turn.side)
                    .into_iter()
                    .map(|side| Move::GotIt(card, side)),
            );
        }
        moves.push(Move::Foul);
        moves
    }

    pub(super) fn play_turn(
        &mut self,
        timed: Timed,
        by: PlayerId,
        play: Move,
        context: &mut Context<'_>,
    ) -> Outcome {
        let (change, fate) = match play {
            Move::Pass(card) => {
                timed.hand.permits(by, card, context.stamped)?;
                if timed.timer.is_up(context.now) {
                    return Err(Refusal::TimeIsUp);
                }
                if timed.turn.passes_left(&self.options) == 0 {
                    return Err(Refusal::NoPassesLeft);
                }
                (Change::Passed, Fate::Passed)
            }
            Move::GotIt(card, side) => {
                timed.hand.permits(by, Some(card), context.stamped)?;
                if !self.guessing_sides(timed.turn.side).contains(&side) {
                    return Err(Refusal::NoSuchTeam);
                }
                if timed.timer.is_up(context.stamped - GRACE) {
                    return Err(Refusal::TimeIsUp);
                }
                if let Some(guess) = self.accept_near_miss(&timed.hand, side, context.stamped) {
                    let fate = timed.hand.card.guessed(guess.by, side, guess.at);
                    let change =
                        self.near_miss(card).map(|it| Change::Accepted(guess.by, it.clone()));
                    let events = self.next_entry(timed, fate, change, context);
                    return Ok([events, vec![Event::Right(guess.id)]].concat());
                }
                (Change::Spoken(timed.hand.card.entry.clone()), Fate::Spoken(side))
            }
            Move::FoulOn(card) if card != timed.hand.card.no => {
                return Ok(self.foul_on(timed, card, Foul::Called { by }, context));
            }
            Move::Foul | Move::FoulOn(_) if timed.turn.has_just_fouled(context.stamped) => {
                return Err(Refusal::SameFoul);
            }
            Move::Foul | Move::FoulOn(_) => {
                return Ok(self.foul_turn(timed, Foul::Called { by }, context));
            }
            _ => return Err(Refusal::NotNow),
        };
        Ok(self.next_entry(timed, fate, Some(change), context))
    }

    /// Retires the entry in hand and deals the next, or ends the turn if time is up.
    pub(super) fn next_entry(
        &mut self,
        mut timed: Timed,
        fate: Fate,
        change: Option<Change>,
        context: &mut Context<'_>,
    ) -> Vec<Event> {
        timed.retire(fate, context.stamped);
        if timed.timer.is_up(context.now) && timed.turn.left <= HOLD_UP {
            timed.turn.left = Duration::ZERO;
            return self.end_turn(timed);
        }
        // If the first card goes before it is known to have arrived, the next calls the guessers.
        let follows = timed.hand.card.follows || timed.hand.card.shown.is_some();
        timed.hand.replace_card(self.deal(timed.turn.pile, follows, context));
        timed.timer = Timer::Stopped { left: timed.turn.left };
        self.phase = Phase::Timed(timed);
        [Event::Dealt].into_iter().chain(change.map(Event::Changed)).collect()
    }

    /// A foul on any card of the turn. If it costs only a card that is out of play, play goes on.
    pub(super) fn foul_on(
        &mut self,
        mut timed: Timed,
        card: CardNo,
        foul: Foul,
        context: &mut Context<'_>,
    ) -> Vec<Event> {
        if self.options.foul == FoulCost::Turn || card == timed.hand.card.no {
            return self.foul_turn(timed, foul, context);
        }
        let forfeited = timed.turn.forfeit(card, foul);
        self.phase = Phase::Timed(timed);
        forfeited.into_iter().collect()
    }

    fn foul_turn(&mut self, mut timed: Timed, foul: Foul, context: &mut Context<'_>) -> Vec<Event> {
        let fate = Fate::Fouled(foul.clone());
        match self.options.foul {
            FoulCost::Entry => {
                let change = Change::Fouled(timed.hand.card.entry.clone(), foul);
                self.next_entry(timed, fate, Some(change), context)
            }
            FoulCost::Turn => {
                timed.retire(fate, context.stamped);
                timed.turn.foul = Some(foul);
                self.end_turn(timed)
            }
        }
    }

    pub(super) fn wake_turn(&mut self, mut timed: Timed, now: Moment) -> Vec<Event> {
        let event = match timed.timer {
            Timer::Running { until } if now >= until => {
                timed.timer = Timer::Overtime { until };
                Event::TimeUp
            }
            Timer::Running { .. } => Event::Warning,
            Timer::Overtime { .. } | Timer::Stopped { .. } => {
                timed.retire(Fate::InHand, now);
                if self.is_steal_due() {
                    return self.open_steal(timed.turn, now);
                }
                return self.end_turn(timed);
            }
        };
        timed.warned = true;
        self.phase = Phase::Timed(timed);
        vec![event]
    }

    /// Keeps the points, and the time that was left at `since`.
    pub(super) fn halt_turn(&mut self, mut timed: Timed, since: Moment, now: Moment) -> Vec<Event> {
        let since = since.max(timed.hand.card.shown.unwrap_or(since));
        if timed.timer.is_up(since) {
            timed.retire(Fate::InHand, since);
            return self.end_turn(timed);
        }
        timed.retire(Fate::SetAside, now);
        timed.turn.left = timed.timer.left(since);
        let Timed { turn, hand: Hand { describers, .. }, .. } = timed;
        let events =
            vec![Event::Interrupted { describers }, Event::Halted { left: Some(turn.left) }];
        self.phase = Phase::Ready(turn);
        events
    }

    fn end_turn(&mut self, timed: Timed) -> Vec<Event> {
        timed.interruption().into_iter().chain(self.settle_turn(timed.turn, None)).collect()
    }
}
