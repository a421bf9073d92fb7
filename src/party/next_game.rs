//! How one game gives way to the next: a rematch, a return to the lobby, or a replacement.

use std::mem::replace;

use super::{Caller, Party, PartyAction, PartyEvent, Pause, Refusal, Setup};
use crate::games::Context;
use crate::ids::{GameId, PlayerId};
use crate::time::Moment;

impl Party {
    /// Becomes a new game with the same people and options: begun, or back in the lobby if they no
    /// longer make one.
    pub fn rematch(
        &mut self,
        id: GameId,
        caller: &Caller,
        context: &mut Context<'_>,
    ) -> Result<Vec<PartyEvent>, Refusal> {
        if self.is_open_to_all() && self.is_finished() {
            return Ok(vec![self.start_over(id, caller, self.lobby.setup().clone(), context)?]);
        }
        let opened = self.reopen(id, caller, context.now)?;
        let has_begun = self.act(caller, PartyAction::Begin, context).is_ok();
        Ok(if has_begun { vec![PartyEvent::Began] } else { opened })
    }

    /// Becomes a new lobby, with the same people seated and the same options.
    pub fn reopen(
        &mut self,
        id: GameId,
        caller: &Caller,
        now: Moment,
    ) -> Result<Vec<PartyEvent>, Refusal> {
        if !self.is_finished() {
            return Err(Refusal::AlreadyBegun);
        }
        let mut lobby = self.lobby_as_left();
        if !lobby.people().contains(&caller.player()) {
            return Err(Refusal::NotSeated);
        }
        for forgotten in lobby.people().into_iter().filter(|player| player.is_forgotten()) {
            lobby.leave(forgotten);
        }
        let mut names = std::mem::take(&mut self.names);
        names.retain(|&user, _| lobby.people().contains(&PlayerId::Person(user)));
        let kicked = std::mem::take(&mut self.kicked);
        let earlier = replace(self, Self::in_lobby(id, caller, lobby, now));
        (self.names, self.kicked) = (names, kicked);
        self.follow(&earlier, now);
        self.call = earlier.call;
        Ok(vec![PartyEvent::Opened])
    }

    /// Keeps a `/start` that found this game asleep, for [`Self::replace`].
    pub fn propose(&mut self, setup: Setup) {
        if self.pause() == Some(Pause::Asleep) {
            self.proposal = Some(setup);
        }
    }

    /// Gives up a sleeping game for the one that `/start` proposed. Anybody may.
    pub fn replace(
        &mut self,
        id: GameId,
        caller: &Caller,
        context: &mut Context<'_>,
    ) -> Result<Vec<PartyEvent>, Refusal> {
        let setup = self.proposal().cloned().ok_or(Refusal::AlreadyBegun)?;
        let event = self.start_over(id, caller, setup, context)?;
        Ok(vec![PartyEvent::Replaced { by: caller.player() }, event])
    }

    fn start_over(
        &mut self,
        id: GameId,
        caller: &Caller,
        setup: Setup,
        context: &mut Context<'_>,
    ) -> Result<PartyEvent, Refusal> {
        let (mut next, event) = Self::start(id, caller, setup, context)?;
        next.follow(self, context.now);
        *self = next;
        Ok(event)
    }

    /// What [`Self::replace`] would start.
    pub fn proposal(&self) -> Option<&Setup> {
        self.proposal.as_ref().filter(|_| self.pause() == Some(Pause::Asleep))
    }
}
