//! After a turn: the move, what the segment does, and who plays next.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::correction::Review;
use super::game::Outcome;
use super::{
    AllPlay, Describe, Event, Fate, Move, Phase, PieceMove, Record, Refusal, Segment, Side, Spin,
    Stakes, Turn,
};
use crate::config::Mode;
use crate::games::Context;

/// How long the spinner's picture takes to arrive and come to rest.
const SPINNING: Duration = Duration::from_secs(3);

/// A spin and how it was spent, kept so that a correction cannot buy a second one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpinMade {
    spin: Spin,
    /// Whose piece was moved: the spinner's forward, or a rival's back.
    moved: Option<Side>,
}

impl Describe {
    /// Works out all that follows from `turn`. `made` is its spin, if it is being settled again.
    pub(super) fn settle_turn(&mut self, turn: Turn, made: Option<SpinMade>) -> Vec<Event> {
        let record = Record::Turn(turn.clone());
        self.review = Some(Review::new(self.position.clone(), record.clone(), made));
        self.position.moves.clear();
        let mut events = vec![Event::Settled(record)];
        events.extend(self.score(&turn));

        let (side, at) = (turn.side, self.segment_of(turn.side));
        if turn.scored() == 0 || at >= self.finish() {
            self.come_to_rest(side);
        } else if at.is_control() && self.options.mode == Mode::Teams {
            self.enter(Phase::Called(AllPlay { side, stakes: Stakes::Control }));
        } else if !at.is_spin() {
            self.pass_play_on(side);
        } else if let Some(made) = made {
            events.extend(self.spend(side, made));
        } else {
            self.enter(Phase::Spin(side));
        }
        events
    }

    /// Moves the pieces by what `turn` has earned, without letting any segment act.
    pub(super) fn score(&mut self, turn: &Turn) -> Vec<Event> {
        self.position.of_mut(turn.side).turns += 1;
        self.credit(turn);
        let mut events = self.advance(turn.side, turn.scored());
        events.extend(self.reward_steal(turn));
        if self.options.mode == Mode::FreeForAll {
            let guessers: BTreeSet<_> =
                turn.played.iter().filter_map(|played| played.fate.scorer()).collect();
            for guesser in guessers {
                events.extend(
                    self.advance(guesser, turn.count(|fate| fate.scorer() == Some(guesser))),
                );
            }
        }
        events
    }

    /// A foul costs a team everything, but in a free-for-all it costs the guessers nothing.
    fn credit(&mut self, turn: &Turn) {
        for (describer, entries) in turn.described() {
            self.position.credit_describer(describer, entries);
        }
        let is_free_for_all = self.options.mode == Mode::FreeForAll;
        for played in turn.played.iter().filter(|_| turn.foul.is_none() || is_free_for_all) {
            let (guesser, took) = match played.fate {
                Fate::Guessed { by, took, .. } => (Some(by), took),
                Fate::Spoken(side) | Fate::Awarded(side) => {
                    (self.lone_guesser(side, turn.describers_of(played)), None)
                }
                _ => (None, None),
            };
            if let Some(guesser) = guesser {
                self.position.credit_guesser(guesser, took);
            }
        }
    }

    pub(super) fn play_spin(
        &mut self,
        side: Side,
        own_side: Side,
        play: Move,
        context: &mut Context<'_>,
    ) -> Outcome {
        let is_legal = match self.phase {
            Phase::Spin(_) => play == Move::Spin,
            _ => self.steering_moves(side).contains(&play),
        };
        match play {
            _ if !is_legal => Err(Refusal::NotNow),
            _ if own_side != side => Err(Refusal::NotYours(side)),
            Move::Spin => {
                let spin = self.draw_spin(context);
                self.enter(Phase::Spinning { side, spin, until: context.now + SPINNING });
                Ok(vec![Event::Spinning { side, spin }])
            }
            Move::PushBack(rival) => Ok(self.steer(side, rival)),
            _ => Ok(self.steer(side, side)),
        }
    }

    /// Nothing that came before a spin can be undone so as to draw it again.
    fn draw_spin(&mut self, context: &mut Context<'_>) -> Spin {
        let spin = Spin::draw(context.rng);
        if let Some(review) = &mut self.review {
            review.spin = Some(SpinMade { spin, moved: None });
        }
        self.skips.clear();
        self.position.moves.clear();
        spin
    }

    pub(super) fn stop_spinner(&mut self, side: Side, spin: Spin) -> Vec<Event> {
        self.spend(side, SpinMade { spin, moved: None })
    }

    /// Spins for an absent side, and takes it forward.
    pub(super) fn spin_for(&mut self, side: Side, context: &mut Context<'_>) -> Vec<Event> {
        match self.phase {
            Phase::Spin(_) => {
                let spin = self.draw_spin(context);
                self.spend(side, SpinMade { spin, moved: Some(side) })
            }
            _ => self.steer(side, side),
        }
    }

    pub(super) fn steering_moves(&self, side: Side) -> Vec<Move> {
        let rivals = self
            .roster
            .sides()
            .filter(|&rival| rival != side && self.segment_of(rival) > Segment::START);
        [Move::Forward].into_iter().chain(rivals.map(Move::PushBack)).collect()
    }

    fn spend(&mut self, side: Side, made: SpinMade) -> Vec<Event> {
        if let Some(review) = &mut self.review {
            review.spin = Some(made);
        }
        let mut events = vec![Event::Spun { side, spin: made.spin }];
        let places = made.spin.places();
        if places == 0 {
            self.pass_play_on(side);
            return events;
        }
        self.enter(Phase::Steer { side, places });
        let only_way = (self.steering_moves(side).len() == 1).then_some(side);
        if let Some(moved) = made.moved.or(only_way) {
            events.extend(self.steer(side, moved));
        }
        events
    }

    fn steer(&mut self, side: Side, moved: Side) -> Vec<Event> {
        let Phase::Steer { places, .. } = self.phase else { return vec![] };
        if let Some(Review { spin: Some(made), .. }) = &mut self.review {
            made.moved = Some(moved);
        }
        let events = if moved == side {
            self.advance(side, places)
        } else {
            self.move_piece(moved, self.segment_of(moved).back(places))
        };
        self.come_to_rest(side);
        events
    }

    /// Where going forward would put a piece. Only in a free-for-all can it pass FINISH.
    pub fn reach(&self, side: Side, places: u16) -> Segment {
        let to = self.segment_of(side).forward(places);
        if self.options.mode == Mode::FreeForAll { to } else { to.min(self.finish()) }
    }

    fn advance(&mut self, side: Side, places: u16) -> Vec<Event> {
        let to = self.reach(side, places);
        let mut events = self.move_piece(side, to);
        let ends_the_race = self.options.mode == Mode::FreeForAll && to >= self.finish();
        if ends_the_race && !std::mem::replace(&mut self.position.last_round, true) {
            events.push(Event::LastRound);
        }
        events
    }

    pub(super) fn move_piece(&mut self, side: Side, to: Segment) -> Vec<Event> {
        let from = std::mem::replace(&mut self.position.of_mut(side).at, to);
        if from == to {
            return vec![];
        }
        let piece_move = PieceMove { side, from, to };
        self.position.moves.push(piece_move);
        vec![Event::Moved(piece_move)]
    }

    /// The side's piece has stopped on a segment that does not act, unless it is FINISH.
    fn come_to_rest(&mut self, side: Side) {
        let has_finished = self.segment_of(side) >= self.finish();
        match self.options.mode {
            Mode::Teams if has_finished => {
                self.enter(Phase::Called(AllPlay { side, stakes: Stakes::Final }))
            }
            Mode::Together if has_finished => self.enter(Phase::Over { winners: vec![side] }),
            _ => self.pass_play_on(side),
        }
    }

    pub(super) fn pass_play_on(&mut self, side: Side) {
        self.rotate(side);
        let next = self.roster.after(side);
        if self.position.last_round && next <= side {
            self.end_race();
        } else {
            self.give_play_to(next);
        }
    }

    /// Ends a free-for-all, which the furthest pieces win.
    pub(super) fn end_race(&mut self) {
        let furthest = self.roster.sides().map(|side| self.segment_of(side)).max();
        let winners = self.roster.sides().filter(|&side| Some(self.segment_of(side)) == furthest);
        self.enter(Phase::Over { winners: winners.collect() });
    }

    pub(super) fn give_play_to(&mut self, side: Side) {
        let at = self.segment_of(side);
        if at >= self.finish() && self.options.mode != Mode::FreeForAll {
            self.come_to_rest(side);
        } else {
            self.enter(Phase::Ready(Turn::new(side, at.pile(), &self.options)));
        }
    }

    pub(super) fn rotate(&mut self, side: Side) {
        let last = self.describers_of(side).pop();
        if let Some(rotation) = last.and_then(|last| self.roster.rotation_after(side, last)) {
            self.position.of_mut(side).rotation = rotation;
        }
        self.position.on_duty.clear();
    }
}
