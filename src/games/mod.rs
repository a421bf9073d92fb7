//! The games' rules: pure, with time and chance as arguments.

pub mod around;
mod colour;
pub mod describe;
mod game;
mod rules;
mod score;

pub use colour::Colour;
pub use game::{Event, Game, GameKind, Move, Refusal};
pub use rules::{Action, Context, Rules, Step};
pub use score::{Feats, Finish, Score, Tally};
