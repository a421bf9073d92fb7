//! A group at one game, from its lobby to its end: seats, pauses, nudges and skips, written once
//! for every game. Pure, like the games.

mod deed;
mod erasure;
mod lobby;
mod play;
mod state;
#[cfg(test)]
pub mod tests;
mod vigil;

pub use deed::{Arrangement, Caller, Deed, Ending, Halt, Happening, Pause, Refusal};
pub use lobby::{Lobby, Setup, Unready};
pub use state::{Party, Stage, Surroundings};
