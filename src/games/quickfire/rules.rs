//! Quickfire as a set of [`Rules`].

use super::game::Phase;
use super::{Event, Move, Quickfire, Refusal, Setup};
use crate::config::DeckChoice;
use crate::games::{Action, Contest, Context, Merit, Rules, Score, Step};
use crate::ids::PlayerId;
use crate::said::Said;
use crate::time::Moment;

impl Rules for Quickfire {
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(
        &mut self,
        action: Action<Move>,
        context: &mut Context<'_>,
    ) -> Result<Vec<Event>, Refusal> {
        let is_due = self.deadline().is_some_and(|deadline| deadline <= context.now);
        match action {
            Action::Play { by, play: Move::Skip } => self.skip(by, context.now),
            Action::Join { .. } => Err(Refusal::NoSeats),
            Action::Leave(player) => {
                self.players.leave(player);
                Ok(vec![])
            }
            Action::Skip { .. } => Err(Refusal::NothingToSkip),
            Action::Halt { missed, .. } => Ok(self.halt(&missed, context)),
            Action::Wake if !is_due => Ok(vec![]),
            Action::Wake | Action::Resume => Ok(self.move_on(context)),
        }
    }

    fn players(&self) -> Vec<PlayerId> {
        self.players.present()
    }

    fn awaited(&self) -> Vec<PlayerId> {
        vec![]
    }

    fn legal_actions(&self, player: PlayerId) -> Vec<Move> {
        Vec::from_iter(self.may_skip(player).ok().map(|_| Move::Skip))
    }

    fn deadline(&self) -> Option<Moment> {
        match &self.phase {
            Phase::Asking(question) => Some(question.due),
            Phase::Stopped { until, .. }
            | Phase::Answered { until, .. }
            | Phase::Between { until } => Some(*until),
            Phase::Deserted | Phase::Over => None,
        }
    }

    fn step(&self) -> Step {
        self.step
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn scores(&self) -> Vec<Score> {
        self.players.scores(self.is_over())
    }

    fn is_valid(&self) -> bool {
        self.is_reachable()
    }

    fn replace_player(&mut self, old: PlayerId, new: PlayerId) {
        self.players.replace(old, new);
        if let Phase::Answered { by, .. } = &mut self.phase
            && *by == old
        {
            *by = new;
        }
    }

    fn skip_move(&self) -> Option<Move> {
        Some(Move::Skip)
    }

    fn finish_early(&mut self, context: &mut Context<'_>) -> Option<Vec<Event>> {
        Some(self.finish(context.now))
    }

    fn deck(&self) -> Option<&DeckChoice> {
        Some(&self.deck)
    }

    fn hear(&mut self, said: &Said, context: &mut Context<'_>) -> Vec<Event> {
        self.hear_guess(said, context)
    }

    fn listening_since(&self) -> Option<Moment> {
        match &self.phase {
            Phase::Asking(question) | Phase::Answered { question, .. } => Some(question.asked_at),
            _ => None,
        }
    }

    fn must_hear_until(&self) -> Option<Moment> {
        match &self.phase {
            Phase::Asking(question) if question.hints_left() == 0 => Some(question.due),
            _ => None,
        }
    }

    fn countdown(&self) -> Option<Moment> {
        match &self.phase {
            Phase::Asking(question) => Some(question.ends_at()),
            _ => None,
        }
    }

    fn is_deserted(&self) -> bool {
        self.phase == Phase::Deserted
    }

    /// Offered as the run goes, so that one which is left asleep still counts.
    fn result(&self) -> Option<(Contest, Merit)> {
        (self.found() > 0).then(|| (self.contest(), Merit(self.found().into())))
    }
}
