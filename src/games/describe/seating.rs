//! Arriving and leaving during a game, and how play goes on when a side is left short.

use super::game::Outcome;
use super::{Describe, Event, Move, Phase, Refusal, Roster, Segment, Side};
use crate::config::Mode;
use crate::games::{Colour, Rules};
use crate::ids::PlayerId;
use crate::time::Moment;

impl Describe {
    pub(super) fn join(
        &mut self,
        player: PlayerId,
        colour: Option<Colour>,
        now: Moment,
    ) -> Outcome {
        if self.is_over() {
            return Err(Refusal::NotNow);
        }
        let asked_for = colour.filter(|_| self.options.mode == Mode::Teams).map(Side::of_team);
        let side = match (self.roster.side_of(player), asked_for) {
            (_, Some(side)) if !self.roster.has(side) => return Err(Refusal::NoSuchTeam),
            (_, Some(side)) if self.is_too_late_to_switch(player, side) => {
                return Err(Refusal::AtFinish(side));
            }
            (Some(own), Some(side)) if own != side => side,
            (Some(own), _) if self.absent.contains(&player) => own,
            (Some(own), _) => return Err(Refusal::AlreadyOn(own)),
            (None, _) if self.roster.players().count() >= Roster::MAX_PLAYERS => {
                return Err(Refusal::Full);
            }
            (None, side) => side
                .or(self.roster.side_left_by(player))
                .map_or_else(|| self.side_for_newcomer(), Ok)?,
        };
        self.note_present(player);
        self.roster.seat(player, side);
        Ok([vec![Event::Joined { player, side }], self.after_moving(now)].concat())
    }

    /// Nobody goes over to a team that is about to win, unless it needs them to play at all.
    fn is_too_late_to_switch(&self, player: PlayerId, side: Side) -> bool {
        let own = self.roster.side_of(player).or(self.roster.side_left_by(player));
        own.is_some_and(|own| own != side)
            && self.segment_of(side) >= self.finish()
            && self.roster.size(side) >= Roster::MIN_TEAM
    }

    /// The smallest team or, in a free-for-all, a piece level with the hindmost: a new one while
    /// there are any, and then a leaver's.
    fn side_for_newcomer(&mut self) -> Result<Side, Refusal> {
        if self.options.mode != Mode::FreeForAll {
            return self.roster.smallest(None).ok_or(Refusal::NoSuchTeam);
        }
        let pieces = (0..).map(Side).take(Roster::MAX_FREE_FOR_ALL);
        let free = pieces.filter(|&side| self.roster.size(side) == 0);
        let side = free.min_by_key(|&side| self.roster.has(side)).ok_or(Refusal::Full)?;
        self.roster.dissolve(side);
        self.skips.clear();
        let at =
            self.roster.sides().map(|side| self.segment_of(side)).min().unwrap_or(Segment::START);
        self.position.of_mut(side).at = at;
        if let Some(review) = &mut self.review {
            review.before.of_mut(side).at = at;
        }
        Ok(side)
    }

    pub(super) fn leave(&mut self, player: PlayerId, now: Moment) -> Outcome {
        self.roster.side_of(player).ok_or(Refusal::NotSeated)?;
        if self.is_over() {
            return Err(Refusal::NotNow);
        }
        self.roster.unseat(player);
        self.absent.retain(|&absent| absent != player);
        Ok(self.after_moving(now))
    }

    /// An entry is retired when its describers change, so nobody who has seen it can score it.
    pub(super) fn after_moving(&mut self, now: Moment) -> Vec<Event> {
        let in_play = self.hand().zip(self.side_in_play());
        let changes_hands =
            in_play.is_some_and(|(hand, side)| hand.describers != self.describers_of(side));
        let mut events = if changes_hands || self.short_handed().is_some() {
            self.halt(now, now)
        } else {
            vec![]
        };
        if self.position.last_round && self.short_handed().is_some() {
            self.end_race();
        }
        events.extend(self.leave_no_turn_vacant());
        events
    }

    /// In a free-for-all, play does not wait for a piece whose player has gone.
    pub(super) fn leave_no_turn_vacant(&mut self) -> Vec<Event> {
        let mut events = vec![];
        while let Some(side) = self.side_in_play()
            && self.roster.size(side) == 0
            && self.short_handed().is_none()
        {
            events.extend(self.give_up(side));
        }
        events
    }

    pub(super) fn short_handed_moves(&self, short: Side) -> Vec<Move> {
        let can_spare = |&side: &Side| side != short && self.roster.size(side) > Roster::MIN_TEAM;
        let spare =
            self.roster.sides().filter(can_spare).flat_map(|side| self.roster.members(side));
        let may_drop = self.options.mode != Mode::Together
            && self.roster.players().count() >= Roster::MIN_TEAM;
        spare.map(Move::Transfer).chain(may_drop.then_some(Move::Drop)).collect()
    }

    /// Whether dropping the short-handed side would leave nobody to race against.
    pub fn drop_would_unite(&self) -> bool {
        self.options.mode == Mode::FreeForAll || self.roster.all_sides().count() <= 2
    }

    pub(super) fn transfer(&mut self, by: PlayerId, player: PlayerId, side: Side) -> Outcome {
        if !self.short_handed_moves(side).contains(&Move::Transfer(player)) {
            return Err(Refusal::NotNow);
        }
        self.roster.seat(player, side);
        Ok(vec![Event::Transferred { by, player, side }])
    }

    /// With no rivals left, everybody carries on Together with the leading piece.
    pub(super) fn drop_side(&mut self, by: PlayerId, short: Side) -> Outcome {
        if !self.short_handed_moves(short).contains(&Move::Drop) {
            return Err(Refusal::NotNow);
        }
        let united = self.drop_would_unite();
        // A turn that is cut short keeps what it has earned.
        if let Phase::Ready(turn) = self.phase.clone()
            && turn.has_begun()
            && (united || turn.side == short)
        {
            self.score(&turn);
        }
        self.review = None;
        self.skips.clear();
        self.position.moves.clear();
        self.position.on_duty.clear();
        if united {
            let leader =
                self.roster.sides().max_by_key(|&side| self.segment_of(side)).unwrap_or(short);
            self.roster.unite(leader);
            (self.options.mode, self.united, self.position.last_round) =
                (Mode::Together, true, false);
            self.give_play_to(leader);
        } else {
            self.roster.dissolve(short);
            if self.side_in_play() == Some(short) {
                self.give_play_to(self.roster.after(short));
            } else {
                self.step.advance();
            }
        }
        Ok(vec![Event::Dropped { by, united }])
    }
}
