//! Describe: a race in which players describe secret entries to each other.
//!
//! Teams, free-for-all and Together are one game. Each has *sides* with a piece apiece: teams,
//! single players, or everybody. They differ in who guesses, what a landing does and who is seated.

mod all_play;
mod card;
mod card_log;
mod computers;
mod correction;
mod dispatch;
mod event;
mod game;
mod guesses_and_clues;
mod hold;
mod landing;
mod moves;
mod near_miss;
mod pause;
mod position;
mod roster;
mod rules;
mod saves;
mod seating;
mod setup;
#[cfg(test)]
mod simulation;
mod skipping;
mod spinner;
mod spoken;
mod steal;
#[cfg(test)]
mod tests;
mod timer;
mod track;
mod turn;
mod turn_record;

pub use all_play::{AllPlay, AllPlayResult, Decision, Stakes};
pub use card::{Card, CardNo, Fate, Foul, Hand, Played};
pub use card_log::{CardLine, LineKind};
pub use computers::Abilities;
pub use correction::{Fix, Record};
pub use event::{Change, Event, PauseCost, PieceMove};
pub use game::{Describe, Phase};
pub use hold::Delay;
pub use moves::{Move, Refusal};
pub use roster::{Owner, Roster, Side};
pub use setup::{Setup, SetupChange};
pub use spinner::Spin;
pub use steal::Steal;
pub use track::Segment;
pub use turn_record::Turn;
