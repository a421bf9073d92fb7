//! What time and outages do to a party: nudges, sleep, halts and pauses.

use super::{Ending, Halt, Party, PartyEvent, Pause, Stage};
use crate::games::{Action, Context, Game, Rules};
use crate::said::Said;
use crate::time::Moment;

impl Party {
    /// Whether a restart must take the game up without waiting for a player to ask.
    pub fn needs_waking(&self) -> bool {
        self.running_game().is_some_and(Game::is_in_motion)
            || self.call().is_some()
            || !self.computer_views().is_empty()
    }

    /// When the party next needs [`Self::wake`]. A sleeping or finished one needs nothing.
    pub fn deadline(&self) -> Option<Moment> {
        let game = self.running_game().and_then(Game::deadline);
        [game, self.nudge_at(), self.offer_skip_at(), self.idle_at()].into_iter().flatten().min()
    }

    /// The moment up to which everything must have been heard before [`Self::wake`] acts on it.
    /// Falling asleep counts while the game is listening, since it would lose a missed answer.
    pub fn must_hear_until(&self) -> Option<Moment> {
        let game = self.running_game()?;
        let asleep_at = game.listening_since().and(self.idle_at());
        game.must_hear_until().into_iter().chain(asleep_at).min()
    }

    /// Does whatever is due. It is harmless before the deadline.
    pub fn wake(&mut self, context: &mut Context<'_>) -> Vec<PartyEvent> {
        let now = context.now;
        if self.idle_at().is_some_and(|idle_at| now >= idle_at) {
            return match self.stage {
                Stage::Lobby => self.end(Ending::Expired),
                _ => self.suspend(Pause::Asleep, context),
            };
        }
        if self.pause().is_some() {
            return vec![];
        }
        let mut events = self.drive(Action::Wake, context).unwrap_or_default();
        if self.game().is_some_and(|game| game.is_deserted() && !game.is_over()) {
            // A game without seats is nobody's to come back to, so `/start` may replace it at once.
            let cause = if self.is_open_to_all() { Pause::Asleep } else { Pause::Deserted };
            events.extend(self.suspend(cause, context));
        }
        if self.nudge_at().is_some_and(|nudge_at| now >= nudge_at) {
            self.timers.note_nudge();
            events.push(PartyEvent::Nudged);
        }
        if self.offer_skip_at().is_some_and(|offer_at| now >= offer_at) {
            self.timers.note_skip_offer();
            events.push(PartyEvent::SkipOffered);
        }
        events
    }

    /// Play stopped at `since` through nobody's fault, and nobody's time counts from before now.
    pub fn halt(
        &mut self,
        cause: Halt,
        since: Moment,
        mut missed: Vec<Said>,
        context: &mut Context<'_>,
    ) -> Vec<PartyEvent> {
        if self.pause().is_some() || self.is_finished() {
            return vec![];
        }
        missed.retain(|said| self.kicked_for(said.author, said.at).is_none());
        let halt = Action::Halt { since, missed: missed.clone() };
        let mut events = self.drive(halt, context).unwrap_or_default();
        missed.iter().for_each(|said| self.learn_name(said));
        if !events.is_empty() {
            events.insert(0, PartyEvent::Halted(cause));
        }
        events
    }

    /// Takes up a game that was last saved at `since`. One that has been idle meanwhile falls
    /// asleep without a word, since nobody is there to read it.
    pub fn restart(&mut self, since: Moment, context: &mut Context<'_>) -> Vec<PartyEvent> {
        let events = self.halt(Halt::Restart, since, vec![], context);
        if self.idle_at().is_some_and(|idle_at| context.now >= idle_at) {
            self.wake(context);
            return vec![];
        }
        events
    }

    /// Pauses a game that is under way.
    pub fn suspend(&mut self, cause: Pause, context: &mut Context<'_>) -> Vec<PartyEvent> {
        if self.is_finished() || self.pause() == Some(cause) {
            return vec![];
        }
        let halted = self.drive(Action::halt(context.stamped), context).unwrap_or_default();
        self.enter_pause(cause, halted)
    }

    /// Follows the halt that gave the `halted` events, unless that ended the game.
    pub(super) fn enter_pause(&mut self, cause: Pause, halted: Vec<PartyEvent>) -> Vec<PartyEvent> {
        match &mut self.stage {
            Stage::Playing { game, pause } if !game.is_over() => *pause = Some(cause),
            _ => return halted,
        }
        [vec![PartyEvent::Paused(cause)], halted].concat()
    }

    /// The game, if it waits for somebody with no timer running.
    fn waiting_game(&self) -> Option<&Game> {
        self.running_game().filter(|game| !self.awaited().is_empty() && game.countdown().is_none())
    }

    fn nudge_at(&self) -> Option<Moment> {
        self.timers.nudge_at(self.waiting_game()?.listening_since().is_some())
    }

    /// Skip is offered once it would work for any player.
    fn offer_skip_at(&self) -> Option<Moment> {
        let game = self.waiting_game().filter(|game| game.can_skip())?;
        let is_safe = !game.players().into_iter().any(|player| game.may_interrupt_rivals(player));
        self.timers.offer_skip_at().filter(|_| is_safe)
    }

    fn idle_at(&self) -> Option<Moment> {
        (!self.is_finished() && self.pause() != Some(Pause::Asleep)).then(|| self.timers.idle_at())
    }
}
