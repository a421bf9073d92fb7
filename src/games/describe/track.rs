//! The ring of segments that pieces race round.

use serde::{Deserialize, Serialize};

use crate::deck::{Category, Pile};

/// A place on the track. START is segment 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Segment(pub u16);

const PATTERN: [Pile; 7] = [
    Pile::Of(Category::Object),
    Pile::Of(Category::Action),
    Pile::Spade,
    Pile::Of(Category::World),
    Pile::Of(Category::Person),
    Pile::Of(Category::Random),
    Pile::Of(Category::Nature),
];

impl Segment {
    pub const START: Self = Self(0);

    pub fn pile(self) -> Pile {
        PATTERN[usize::from(self.0) % PATTERN.len()]
    }

    pub fn is_control(self) -> bool {
        self.pile() == Pile::Spade
    }

    pub fn is_spin(self) -> bool {
        matches!(self.pile(), Pile::Of(Category::Action | Category::Random))
    }

    pub fn forward(self, places: u16) -> Self {
        Self(self.0.saturating_add(places))
    }

    /// Never behind START.
    pub fn back(self, places: u16) -> Self {
        Self(self.0.saturating_sub(places))
    }
}
