//! The voice call in which a party has asked to be listened to.

use super::{Caller, Party, Pause, Refusal};
use crate::ids::ChannelId;

impl Party {
    /// The call that the bot should be in now. It is remembered for a resume or a rematch.
    pub fn call(&self) -> Option<ChannelId> {
        self.call.filter(|_| !self.is_finished() && self.pause() != Some(Pause::Asleep))
    }

    pub fn set_call(&mut self, call: Option<ChannelId>) {
        self.call = call;
    }

    /// Any player may start or stop the listening, and so may a moderator.
    pub fn permit_call_change(&self, caller: &Caller) -> Result<(), Refusal> {
        if self.is_finished() {
            Err(Refusal::Over)
        } else if !caller.is_moderator && !self.players().contains(&caller.player()) {
            Err(Refusal::NotSeated)
        } else if self.pause() == Some(Pause::Asleep) {
            Err(Refusal::Paused)
        } else {
            Ok(())
        }
    }
}
