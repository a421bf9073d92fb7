//! Around & Around, a dice race designed by Katelynn Simcox.
//!
//! [`Race`] holds the rules and knows only colours. [`Around`] seats people and the computer at
//! one, and keeps time.

mod board;
mod card;
mod chance;
mod choice;
mod computer;
mod game;
mod log;
mod moves;
mod piles;
mod position;
mod race;
mod seat;
mod setup;
#[cfg(test)]
mod simulation;
mod square;
#[cfg(test)]
pub mod tests;

pub use board::Symbol;
pub use card::{CardPile, Effect, EffectCard};
pub use choice::Choice;
pub use game::Around;
pub use log::{Beat, Idle, LogLine};
pub use moves::{Event, Move, Refusal};
pub use position::{Hop, Piece, Place, Position, Size};
pub use race::{Phase, Race};
pub use seat::Seat;
pub use setup::{Setup, SetupChange};
pub use square::{Cell, Corner, Level, Square};
