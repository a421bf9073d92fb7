//! The lobby of Around & Around.

use serde::{Deserialize, Serialize};

use super::Around;
use crate::games::{Colour, Colours, Context, Occupant, Seating, ServerFacts, SetupRules};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The medium pyramids begin on the board.
    pub quick_start: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SetupChange {
    QuickStart(bool),
}

impl SetupRules for Setup {
    type Game = Around;
    type Change = SetupChange;

    fn seating(&self) -> Seating {
        let most = Colour::ALL.len();
        Seating { colours: Colours::OneSeatEach, fewest: 2, most, allows_computers: true }
    }

    fn change(&mut self, SetupChange::QuickStart(quick): SetupChange, _: &ServerFacts) -> bool {
        self.quick_start = quick;
        true
    }

    fn begin(
        &self,
        seats: &[(Colour, Occupant)],
        first: Option<Colour>,
        context: &mut Context<'_>,
    ) -> Option<Around> {
        Around::new(seats, first, self.quick_start, context)
    }

    fn carry_over(&mut self, game: &Around) -> Vec<(Option<Colour>, Occupant)> {
        game.seats().iter().map(|seat| (Some(seat.colour), seat.occupant)).collect()
    }
}
