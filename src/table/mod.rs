//! A channel's game while it is awake: a pure machine, [`machine::Table`], inside the async
//! [`shell`] that loads, saves and posts for it.

mod call;
mod computers;
mod deck_library;
mod handler;
mod input;
mod languages;
mod machine;
mod notices;
mod requests;
mod secret_holders;
mod services;
mod shell;
#[cfg(test)]
mod tests;

pub use deck_library::DeckLibrary;
pub use input::TableInput;
pub use services::Services;
pub use shell::{Inbox, InboxItem, run, set_aside};
