//! Describe: a race in which players describe secret entries to each other.
//!
//! Teams, free-for-all and Together are one game. Each has *sides* with a piece apiece: teams,
//! single players, or everybody. They differ in who guesses, what a landing does and who is seated.

mod all_play;
mod card;
mod correction;
mod dispatch;
mod event;
mod game;
mod landing;
mod moves;
mod position;
mod roster;
mod seating;
#[cfg(test)]
mod simulation;
mod speech;
mod spinner;
#[cfg(test)]
mod tests;
mod timer;
mod track;
mod turn;

pub use all_play::{AllPlay, Decision, Stakes};
pub use card::{Card, CardNo, Desk, Fate, Foul, Played};
pub use correction::{Fix, Record};
pub use event::{Change, Event, Stride};
pub use game::{Describe, Phase};
pub use moves::{Move, Refusal};
pub use roster::{Roster, Side};
pub use speech::Speech;
pub use spinner::Spin;
pub use track::Segment;
pub use turn::Turn;
