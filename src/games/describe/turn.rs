//! A timed turn.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::game::Outcome;
use super::timer::{GRACE, HOLD_UP, Timer, WARNING};
use super::{Change, Describe, Event, Fate, Foul, Hand, Move, Phase, Played, Refusal, Side};
use crate::config::{FoulCost, Mode, Options};
use crate::deck::Pile;
use crate::games::Context;
use crate::ids::PlayerId;
use crate::time::Moment;

/// A foul called this soon after another is the same one, heard by somebody else.
const SAME_FOUL: Duration = Duration::from_secs(3);

/// The record of a turn, which grows as it is played and is then settled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub side: Side,
    pub pile: Pile,
    /// Earned by winning the side's own all-play.
    pub bonus: bool,
    /// Empty until the first Go.
    pub describers: Vec<PlayerId>,
    pub played: Vec<Played>,
    /// What was on the timer when play last stopped.
    pub left: Duration,
    /// The foul that forfeited the turn.
    pub foul: Option<Foul>,
    /// How many of the side have been skipped as its describers.
    skipped: usize,
}

impl Turn {
    pub(super) fn new(side: Side, pile: Pile, options: &Options) -> Self {
        let left = Duration::from_secs(options.seconds.get().into());
        Self {
            side,
            pile,
            bonus: false,
            describers: vec![],
            played: vec![],
            left,
            foul: None,
            skipped: 0,
        }
    }

    pub fn has_begun(&self) -> bool {
        !self.describers.is_empty()
    }

    /// Entries answered, whether or not a foul has since forfeited them.
    pub fn answered(&self) -> u16 {
        self.count(|fate| fate.scorer().is_some())
    }

    /// How far it moves its own side.
    pub(super) fn scored(&self) -> u16 {
        if self.foul.is_some() { 0 } else { self.answered() }
    }

    pub fn passes_left(&self, options: &Options) -> u16 {
        options.passes.get().saturating_sub(self.count(|fate| *fate == Fate::Passed))
    }

    pub(super) fn count(&self, counts: impl Fn(&Fate) -> bool) -> u16 {
        let count = self.played.iter().filter(|played| counts(&played.fate)).count();
        count.try_into().unwrap_or(u16::MAX)
    }

    /// How many of the entries that score were described by each of the turn's describers.
    pub(super) fn described(&self) -> BTreeMap<PlayerId, u32> {
        let mut described = BTreeMap::new();
        for played in &self.played {
            let scores = self.foul.is_none() && played.fate.scorer().is_some();
            for &describer in played.described_by.as_ref().unwrap_or(&self.describers) {
                *described.entry(describer).or_default() += u32::from(scores);
            }
        }
        described
    }

    pub(super) fn visit_players(&mut self, visit: &mut dyn FnMut(&mut PlayerId)) {
        self.played.iter_mut().for_each(|played| played.visit_players(visit));
        self.describers.iter_mut().chain(self.foul.as_mut().map(Foul::player_mut)).for_each(visit);
    }

    fn has_just_fouled(&self, at: Moment) -> bool {
        self.played
            .last()
            .is_some_and(|last| matches!(last.fate, Fate::Fouled(_)) && at < last.until + SAME_FOUL)
    }

    fn hand_to(&mut self, describers: &[PlayerId]) {
        if self.describers != describers {
            let relieved = std::mem::replace(&mut self.describers, describers.to_vec());
            for played in &mut self.played {
                played.described_by.get_or_insert_with(|| relieved.clone());
            }
        }
    }
}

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
                timed.hand.permits(by, card)?;
                if timed.timer.is_up(context.now) {
                    return Err(Refusal::TimeIsUp);
                }
                if timed.turn.passes_left(&self.options) == 0 {
                    return Err(Refusal::NoPassesLeft);
                }
                (Change::Passed, Fate::Passed)
            }
            Move::GotIt(card, side) => {
                timed.hand.permits(by, Some(card))?;
                if !self.guessing_sides(timed.turn.side).contains(&side) {
                    return Err(Refusal::NoSuchTeam);
                }
                if timed.timer.is_up(context.stamped - GRACE) {
                    return Err(Refusal::TimeIsUp);
                }
                (Change::Spoken(timed.hand.card.entry.clone()), Fate::Spoken(side))
            }
            Move::Foul if timed.turn.has_just_fouled(context.stamped) => return Ok(vec![]),
            Move::Foul => return Ok(self.foul_turn(timed, Foul::Called { by }, context)),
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
        timed.hand.card = self.deal(timed.turn.pile, follows, context);
        timed.timer = Timer::Stopped { left: timed.turn.left };
        self.phase = Phase::Timed(timed);
        [Event::Dealt].into_iter().chain(change.map(Event::Changed)).collect()
    }

    pub(super) fn foul_turn(
        &mut self,
        mut timed: Timed,
        foul: Foul,
        context: &mut Context<'_>,
    ) -> Vec<Event> {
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

    /// Hands the turn to the side's next describers, or gives it up once all have been skipped.
    pub(super) fn skip_describers(&mut self, mut turn: Turn) -> Vec<Event> {
        turn.skipped += self.describers_of(turn.side).len();
        if turn.skipped >= self.roster.size(turn.side) {
            return self.give_up(turn);
        }
        self.rotate(turn.side);
        self.enter(Phase::Ready(turn));
        vec![]
    }

    /// Ends a turn that nobody is going to finish.
    pub(super) fn give_up(&mut self, turn: Turn) -> Vec<Event> {
        if turn.has_begun() {
            return self.settle_turn(turn, None);
        }
        self.pass_play_on(turn.side);
        vec![]
    }
}
