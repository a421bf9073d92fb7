//! The games' rules: pure, with time and chance as arguments.

pub mod around;
mod colour;
pub mod describe;
mod rules;
mod score;

pub use colour::Colour;
pub use rules::{Action, Context, Rules, Step};
pub use score::{Feats, Finish, Score};
