//! Forgetting a person without spoiling the game that they were in.

use super::{Party, PartyEvent, Pause, Stage};
use crate::games::{Context, Rules};
use crate::ids::{PlayerId, UserId};

impl Party {
    /// Unseats `person`, drops their name, and leaves a forgotten player wherever they are mentioned.
    pub fn forget(&mut self, person: UserId, context: &mut Context<'_>) -> Vec<PartyEvent> {
        let old = PlayerId::Person(person);
        let mut events = vec![];
        if !self.is_finished() {
            events = self.remove(old, old, context).unwrap_or_default();
        }
        self.names.remove(&person);
        self.kicked.remove(&old);
        self.history.forget(old);
        self.forgotten = self.forgotten.wrapping_add(1);
        let new = PlayerId::Forgotten(self.forgotten);
        if self.starter == old {
            self.starter = new;
        }
        self.lobby.replace_player(old, new);
        if let Stage::Playing { game, pause } = &mut self.stage {
            game.replace_player(old, new);
            if *pause == Some(Pause::By(old)) {
                *pause = Some(Pause::By(new));
            }
        }
        events
    }
}
