//! All wording: what players read, and the controls that go with it.

pub mod around;
mod controls;
pub mod deck_report;
pub mod decks;
pub mod describe;
mod game;
mod lobby;
mod narrator;
mod party;
pub mod records;
mod refusal;
mod script;
pub mod service;
pub mod settings;
#[cfg(test)]
mod tests;
pub mod text;

pub use narrator::Narrator;
pub use script::Script;
