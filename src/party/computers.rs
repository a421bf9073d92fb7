//! What a party shows its computer players, and takes from them. None of it counts as activity, so
//! computers cannot keep a game awake.

use super::{Party, PartyEvent, Stage};
use crate::games::{Action, Context, Move, Overheard, Rules, SeatView};
use crate::ids::PlayerId;
use crate::said::Said;

impl Party {
    pub fn has_computer(&self) -> bool {
        match &self.stage {
            Stage::Lobby => self.lobby.has_computer(),
            Stage::Playing { game, .. } => game.players().iter().any(|it| it.is_computer()),
            Stage::Ended => false,
        }
    }

    /// There are none during a pause.
    pub fn computer_views(&self) -> Vec<(PlayerId, SeatView<Move>)> {
        self.running_game().map(Rules::computer_views).unwrap_or_default()
    }

    /// What the computers, if there are any, make of something that the party has just heard.
    pub fn overhear(&self, said: &Said) -> Option<Overheard> {
        self.running_game().filter(|_| self.has_computer())?.overhear(said)
    }

    /// A move that is refused does nothing.
    pub fn play_for_computer(
        &mut self,
        by: PlayerId,
        play: Move,
        context: &mut Context<'_>,
    ) -> Vec<PartyEvent> {
        if self.running_game().is_none() {
            return vec![];
        }
        self.drive(Action::Play { by, play }, context).unwrap_or_default()
    }

    /// The model with which computers guess cannot be had.
    pub fn lose_guesser(&mut self, context: &mut Context<'_>) -> Vec<PartyEvent> {
        if self.stage == Stage::Lobby {
            return vec![PartyEvent::LobbyChanged];
        }
        self.with_game(context.now, |game| Ok(game.lose_guesser(context))).unwrap_or_default()
    }
}
