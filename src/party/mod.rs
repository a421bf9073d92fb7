//! A group at one game, from its lobby to its end: seats, pauses, nudges and skips, written once
//! for every game. Pure, like the games.

mod action;
mod call;
mod computers;
mod deadlines;
mod erasure;
mod history;
mod lobby;
mod next_game;
mod play;
mod state;
#[cfg(test)]
pub mod tests;
mod timers;

pub use action::{Caller, Ending, Halt, LobbyChange, PartyAction, PartyEvent, Pause, Refusal};
pub use history::Series;
pub use lobby::{Lobby, Setup, Unready};
pub use state::{Party, Stage};
