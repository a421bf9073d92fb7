//! The host's configuration, and the options that it supplies defaults for.

mod bounded;
mod deck_choice;
mod file;
mod options;

pub use bounded::{Describers, Length, Passes, Seconds};
pub use deck_choice::{DeckChoice, DeckName};
pub use file::Config;
pub use options::{Defaults, FoulCost, Mode, Options, Preferences, RuleSet, Style};
