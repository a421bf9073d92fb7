//! Describe as a set of [`Rules`]: each action goes to the phase that it belongs to.

use std::collections::BTreeSet;

use super::all_play::Open;
use super::game::Outcome;
use super::turn::Timed;
use super::{AllPlay, Describe, Desk, Event, Move, Phase, Refusal, Side, Turn};
use crate::config::Mode;
use crate::deck::Pile;
use crate::games::{Action, Context, Finish, Rules, Score, Step};
use crate::ids::UserId;
use crate::time::Moment;

impl Rules for Describe {
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, action: Action<Move>, context: &mut Context<'_>) -> Outcome {
        match action {
            Action::Play { by, play } => self.play(by, play, context),
            Action::Join { player, colour } => self.join(player, colour, context.now),
            Action::Leave(player) => self.leave(player, context.now),
            Action::Skip => self.skip(context),
            Action::Wake => Ok(self.wake(context)),
            Action::Halt { since } => Ok(self.halt(since, context.now)),
            Action::Resume => Ok(vec![]),
        }
    }

    fn awaited(&self) -> Vec<UserId> {
        if self.short_handed().is_some() {
            return self.players();
        }
        match &self.phase {
            Phase::Ready(Turn { side, .. }) | Phase::Called(AllPlay { side, .. }) => {
                self.describers_of(*side)
            }
            Phase::Timed(Timed { desk, .. }) | Phase::Open(Open { desk, .. }) => {
                desk.describers.clone()
            }
            Phase::Spin(side) | Phase::Steer { side, .. } => self.roster.members(*side).collect(),
            Phase::Over { .. } => vec![],
        }
    }

    fn legal_actions(&self, player: UserId) -> Vec<Move> {
        if self.roster.side_of(player).is_none() {
            return vec![];
        }
        let is_awaited = self.awaited().contains(&player);
        let mut moves = match (&self.phase, self.short_handed()) {
            (_, Some(short)) => self.ways_on(short),
            (Phase::Timed(timed), _) => self.turn_moves(timed, is_awaited),
            (Phase::Open(open), _) => self.all_play_moves(open, is_awaited),
            (Phase::Ready(_) | Phase::Called(_), _)
                if is_awaited && self.held_until().is_none() =>
            {
                vec![Move::Go]
            }
            (Phase::Spin(_), _) if is_awaited => vec![Move::Spin],
            (Phase::Steer { side, .. }, _) if is_awaited => self.steering_moves(*side),
            _ => vec![],
        };
        moves.extend(self.review.as_ref().map(|_| Move::Review(self.last_dealt)));
        moves
    }

    fn deadline(&self) -> Option<Moment> {
        match &self.phase {
            Phase::Timed(timed) => timed.deadline(),
            Phase::Open(open) => open.deadline(),
            _ => self.held_until(),
        }
    }

    fn step(&self) -> Step {
        self.step
    }

    fn players(&self) -> Vec<UserId> {
        self.roster.players().collect()
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    fn scores(&self) -> Vec<Score> {
        let is_win = |side, winners: &[Side]| match self.options.mode {
            Mode::Together => {
                self.run().is_some_and(|run| self.to_beat.is_none_or(|best| run < best))
            }
            Mode::Teams | Mode::FreeForAll => winners.contains(&side),
        };
        let score = |player| Score {
            player,
            finish: match (&self.phase, self.roster.side_of(player)) {
                (Phase::Over { winners }, Some(side)) if is_win(side, winners) => Some(Finish::Won),
                (Phase::Over { .. }, Some(_)) => Some(Finish::Played),
                _ => None,
            },
            feats: self.position.feats.get(&player).copied().unwrap_or_default(),
        };
        let finishers = self.roster.players().filter(|_| self.is_over());
        let players: BTreeSet<_> = self.position.feats.keys().copied().chain(finishers).collect();
        players.into_iter().map(score).collect()
    }
}

impl Describe {
    fn play(&mut self, by: UserId, play: Move, context: &mut Context<'_>) -> Outcome {
        let own_side = self.roster.side_of(by).ok_or(Refusal::NotSeated)?;
        match (play, self.short_handed()) {
            (Move::Review(card), _) => return self.open_review(by, card, context.now),
            (Move::Fix(fix), _) => return self.fix(by, fix),
            (Move::Transfer(player), Some(short)) => return self.transfer(by, player, short),
            (Move::Drop, Some(short)) => return self.drop_side(by, short),
            (_, Some(_)) => return Err(Refusal::ShortHanded),
            (_, None) => {}
        }
        match (self.phase.clone(), play) {
            (Phase::Ready(turn), Move::Go) => {
                let desk = self.open_desk(by, turn.side, turn.pile, context)?;
                self.phase = Phase::Timed(Timed::new(turn, desk));
                Ok(vec![Event::Dealt])
            }
            (Phase::Called(all_play), Move::Go) => {
                let desk = self.open_desk(by, all_play.side, Pile::Spade, context)?;
                self.phase = Phase::Open(Open::new(all_play, desk));
                Ok(vec![Event::Dealt])
            }
            (Phase::Timed(timed), _) => self.play_turn(timed, by, play, context),
            (Phase::Open(open), _) => self.play_all_play(open, by, play, context),
            (Phase::Spin(side) | Phase::Steer { side, .. }, _) => {
                self.play_spin(side, own_side, play, context)
            }
            (_, Move::Pass(Some(_)) | Move::GotIt(..) | Move::Tie(_)) => Err(Refusal::EntryGone),
            _ => Err(Refusal::NotNow),
        }
    }

    fn open_desk(
        &mut self,
        by: UserId,
        side: Side,
        pile: Pile,
        context: &mut Context<'_>,
    ) -> Result<Desk, Refusal> {
        let describers = self.describers_of(side);
        if !describers.contains(&by) {
            return Err(Refusal::NotDescribing);
        }
        if self.held_until().is_some_and(|until| context.now < until) {
            return Err(Refusal::Held);
        }
        self.position.on_duty.clone_from(&describers);
        Ok(Desk { describers, in_dm: vec![], hand: self.deal(pile, false, context) })
    }

    fn wake(&mut self, context: &mut Context<'_>) -> Vec<Event> {
        if self.deadline().is_none_or(|deadline| context.now < deadline) {
            return vec![];
        }
        match self.phase.clone() {
            Phase::Timed(timed) => self.wake_turn(timed, context.now),
            Phase::Open(open) => self.wake_all_play(open),
            _ => {
                self.release_hold();
                vec![]
            }
        }
    }

    pub(super) fn halt(&mut self, since: Moment, now: Moment) -> Vec<Event> {
        match self.phase.clone() {
            Phase::Timed(timed) => self.halt_turn(timed, since, now),
            Phase::Open(open) => self.halt_all_play(open),
            _ => vec![],
        }
    }

    fn skip(&mut self, context: &mut Context<'_>) -> Outcome {
        if self.short_handed().is_some() {
            return Err(Refusal::ShortHanded);
        }
        let mut events = self.halt(context.now, context.now);
        events.retain(|event| !matches!(event, Event::Halted { .. }));
        if events.iter().any(|event| matches!(event, Event::Settled(_))) {
            return Ok(events);
        }
        match self.phase.clone() {
            Phase::Ready(turn) => events.extend(self.skip_describers(turn)),
            Phase::Called(all_play) => self.pass_play_on(all_play.side),
            Phase::Spin(side) | Phase::Steer { side, .. } => {
                events.extend(self.spin_for(side, context))
            }
            Phase::Timed(_) | Phase::Open(_) | Phase::Over { .. } => return Err(Refusal::NotNow),
        }
        Ok(events)
    }
}
