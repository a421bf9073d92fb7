//! Who plays each colour.

use serde::{Deserialize, Serialize};

use crate::games::{Colour, Occupant};
use crate::ids::PlayerId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub colour: Colour,
    pub occupant: Occupant,
    /// The person whom the computer stands in for, who may have the seat back.
    pub(super) kept_for: Option<PlayerId>,
    /// They let a step go by, and have not been heard from since.
    pub absent: bool,
    pub auto_roll: bool,
}

impl Seat {
    pub(super) fn new(colour: Colour, occupant: Occupant) -> Self {
        Self { colour, occupant, kept_for: None, absent: false, auto_roll: false }
    }

    pub fn person(&self) -> Option<PlayerId> {
        self.occupant.player()
    }

    /// Ends an absence, and says whose it was.
    pub(super) fn welcome_back(&mut self) -> Option<PlayerId> {
        self.person().filter(|_| std::mem::take(&mut self.absent))
    }

    pub(super) fn vacate(&mut self) {
        *self = Self { kept_for: self.person(), ..Self::new(self.colour, Occupant::Computer) };
    }
}
