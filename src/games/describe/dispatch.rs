//! Takes each move, deadline and halt to the phase that it belongs to.

use super::game::Outcome;
use super::{Describe, Event, Move, Phase, Refusal, Side};
use crate::games::{Context, Rules};
use crate::ids::PlayerId;
use crate::time::Moment;

impl Describe {
    pub(super) fn play(&mut self, by: PlayerId, play: Move, context: &mut Context<'_>) -> Outcome {
        let own_side = self.roster.side_of(by).ok_or(Refusal::NotSeated)?;
        let actor = if matches!(play, Move::Pass(_)) { self.passer(by) } else { by };
        let events = self.dispatch(actor, own_side, play, context)?;
        self.note_present(by);
        if let Some(hand) = self.hand_mut().filter(|_| events.contains(&Event::Dealt)) {
            hand.log.dealt_by = Some(actor);
        }
        Ok(events)
    }

    fn dispatch(
        &mut self,
        by: PlayerId,
        own_side: Side,
        play: Move,
        context: &mut Context<'_>,
    ) -> Outcome {
        match (play, self.short_handed()) {
            (Move::Review(card) | Move::ReviewPage(card, _), _) => {
                self.open_review(by, card, context.now)
            }
            (Move::Correct(card, _), _) if card != self.last_dealt => Err(Refusal::NothingToFix),
            (Move::Fix(fix) | Move::Correct(_, fix), _) => self.fix(by, fix, context),
            (Move::KeepAnswer(card), _) => self.keep_answer(by, card),
            (Move::TakeOver, _) => self.take_over(context.now),
            (Move::Transfer(player), Some(short)) => self.transfer(by, player, short),
            (Move::Drop, Some(short)) => self.drop_side(by, short),
            (_, Some(_)) => Err(Refusal::ShortHanded),
            (Move::Go, None) => self.press_go(by, context),
            (Move::SitOut, None) => self.sit_out(by),
            (_, None) => match (self.phase.clone(), play) {
                (Phase::Timed(timed), _) => self.play_turn(timed, by, play, context),
                (Phase::Open(open), _) => self.play_all_play(open, by, play, context),
                (Phase::Spin(side) | Phase::Steer { side, .. }, _) => {
                    self.play_spin(side, own_side, play, context)
                }
                (_, Move::Pass(Some(_)) | Move::GotIt(..) | Move::Tie(_)) => {
                    Err(Refusal::EntryGone)
                }
                _ => Err(Refusal::NotNow),
            },
        }
    }

    pub(super) fn wake(&mut self, context: &mut Context<'_>) -> Vec<Event> {
        if self.deadline().is_none_or(|deadline| context.now < deadline) {
            return vec![];
        }
        match self.phase.clone() {
            Phase::Timed(timed) => self.wake_turn(timed, context.now),
            Phase::Open(open) => self.wake_all_play(open, context.now),
            Phase::Steal(steal) => self.settle_steal(steal),
            Phase::Spinning { side, spin, .. } => self.stop_spinner(side, spin),
            _ => self.release_hold(context),
        }
    }

    pub(super) fn halt(&mut self, since: Moment, now: Moment) -> Vec<Event> {
        match self.phase.clone() {
            Phase::Timed(timed) => self.halt_turn(timed, since, now),
            Phase::Open(open) => self.halt_all_play(open, now),
            Phase::Steal(steal) => self.settle_steal(steal),
            Phase::Spinning { side, spin, .. } => self.stop_spinner(side, spin),
            _ => Vec::from_iter(self.hold.go_from.take().map(|_| Event::GoDropped)),
        }
    }
}
