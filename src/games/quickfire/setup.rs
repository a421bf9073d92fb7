//! What `/start` chooses for a run. There is no lobby.

use serde::{Deserialize, Serialize};

use super::Quickfire;
use super::players::Players;
use crate::config::{DeckChoice, Preferences};
use crate::deck::Category;
use crate::games::{
    Colour, Colours, Context, MissingClues, Occupant, Seating, ServerFacts, SetupRules,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// `None` leaves it to the server.
    pub deck: Option<DeckChoice>,
    /// `None` draws on every category.
    pub category: Option<Category>,
}

/// Nothing can be changed once a run has started.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SetupChange {}

impl Setup {
    fn chosen_deck(&self, server: &ServerFacts) -> DeckChoice {
        self.deck.as_ref().unwrap_or(&server.defaults.deck).clone()
    }
}

impl SetupRules for Setup {
    type Game = Quickfire;
    type Change = SetupChange;

    fn seating(&self) -> Seating {
        Seating { colours: Colours::Unused, fewest: 0, most: 1, allows_computers: false }
    }

    fn is_open_to_all(&self) -> bool {
        true
    }

    fn change(&mut self, change: SetupChange, _: &ServerFacts) -> bool {
        match change {}
    }

    fn named_deck(&self) -> Option<&DeckChoice> {
        self.deck.as_ref()
    }

    fn deck(&self, server: &ServerFacts) -> Option<DeckChoice> {
        Some(self.chosen_deck(server))
    }

    fn check_deck(
        &self,
        _: &[(Colour, Occupant)],
        server: &ServerFacts,
    ) -> Result<(), MissingClues> {
        if server.deck.has_clues(self.category) {
            return Ok(());
        }
        let category = self.category.filter(|_| server.deck.has_clues(None));
        Err(MissingClues { deck: self.chosen_deck(server), category })
    }

    fn inherit(&mut self, settings: &Preferences) {
        self.deck = self.deck.take().or_else(|| settings.deck.clone());
    }

    fn begin(
        &self,
        seats: &[(Colour, Occupant)],
        _: Option<Colour>,
        context: &mut Context<'_>,
    ) -> Option<Quickfire> {
        let players = Players::new(seats.iter().filter_map(|(_, occupant)| occupant.player()));
        Quickfire::begin(self.chosen_deck(context.server), self.category, players, context)
    }

    fn carry_over(&mut self, _: &Quickfire) -> Vec<(Option<Colour>, Occupant)> {
        vec![]
    }
}
