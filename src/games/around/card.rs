//! What a card is, and what it can ask of a player.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Symbol;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CardPile {
    /// Played on whomever the roller chooses.
    Star,
    /// Played on the roller.
    Plus,
    /// Played on the next player.
    Circle,
}

impl CardPile {
    pub const ALL: [Self; 3] = [Self::Star, Self::Plus, Self::Circle];

    pub fn symbol(self) -> Symbol {
        match self {
            Self::Star => Symbol::Star,
            Self::Plus => Symbol::Plus,
            Self::Circle => Symbol::Circle,
        }
    }

    pub(super) fn marked(symbol: Symbol) -> Option<Self> {
        Self::ALL.into_iter().find(|pile| pile.symbol() == symbol)
    }
}

/// Games hold cards by value, so a saved one outlives any change to the piles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EffectCard {
    pub name: Arc<str>,
    pub effect: Effect,
}

/// What the player that a card is played on must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Move a piece in one level: also out of home, or into the Safe House.
    Up,
    /// Move a piece out one level: from the outer level, home.
    Down,
    /// Bring a piece out of home to its corner square.
    Out,
    /// Take a piece home.
    Home,
    /// Take a piece back to its corner square.
    Restart,
    /// Move a piece this many squares clockwise, or anticlockwise if negative.
    Along(i8),
    /// Move a piece to the opposite square of its level.
    Across,
    /// Put a piece on top of a rival's on the same level.
    Pounce,
    /// Trade places with a rival's uncovered piece one level further in.
    Swap,
    /// Take another turn.
    Again,
    /// Miss the next turn.
    Rest,
}
