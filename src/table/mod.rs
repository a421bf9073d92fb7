//! One task for each channel with a game awake: input, party, commit, post.

mod change;
mod desks;
mod receipts;
mod requests;
mod services;
mod shelf;
mod task;

pub use services::Services;
pub use shelf::Shelf;
pub use task::{Call, Inbox, run, set_aside};
