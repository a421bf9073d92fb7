//! Describe: a race in which players describe secret entries to each other.
//!
//! Teams, free-for-all and Together are one game. Each has *sides* with a piece apiece: teams,
//! single players, or everybody. They differ in who guesses, what a landing does and who is seated.

mod all_play;
mod card;
mod correction;
mod event;
mod game;
mod hearing;
mod landing;
mod moves;
mod position;
mod roster;
mod rules;
mod saves;
mod seating;
mod setup;
#[cfg(test)]
mod simulation;
mod spinner;
mod spoken;
#[cfg(test)]
mod tests;
mod timer;
mod track;
mod turn;

pub use all_play::{AllPlay, AllPlayResult, Decision, Stakes};
pub use card::{Card, CardNo, Fate, Foul, Hand, Played};
pub use correction::{Fix, Record};
pub use event::{Change, Event, PieceMove};
pub use game::{Describe, Phase};
pub use moves::{Move, Refusal};
pub use roster::{Owner, Roster, Side};
pub use setup::{Setup, SetupChange};
pub use spinner::Spin;
pub use track::Segment;
pub use turn::Turn;
