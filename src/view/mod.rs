//! All wording: what players read, and the controls that go with it.

pub mod answers;
pub mod around;
pub mod call;
mod controls;
pub mod deck_report;
pub mod decks;
pub mod describe;
mod game;
mod game_view;
pub mod help;
mod languages;
mod lobby;
mod narrator;
mod party;
mod quickfire;
pub mod records;
mod replies;
mod script;
pub mod service;
pub mod settings;
#[cfg(test)]
mod tests;
pub mod text;

pub use call::CallFacts;
use game_view::GameView;
pub use narrator::Narrator;
pub use script::Script;
