//! Quickfire: Parlour gives the clues, and whoever is in the channel guesses.
//!
//! A *run* lasts until the channel has lost its lives. Each entry in it is a [`Question`], whose
//! *hints* are its clues and then the shape of its answer.

mod game;
mod moves;
mod players;
mod question;
mod rules;
mod setup;
#[cfg(test)]
mod tests;

pub use game::Quickfire;
pub use moves::{Event, Move, Refusal};
pub use players::Player;
pub use question::{Hint, Question};
pub use setup::Setup;
