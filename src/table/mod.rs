//! One task for each channel with a game awake: input, party, commit, post.

mod change;
mod deck_library;
mod desks;
mod receipts;
mod requests;
mod services;
mod task;

pub use deck_library::DeckLibrary;
pub use services::Services;
pub use task::{Call, Inbox, run, set_aside};
