//! The optional neural models: which they are, where they are kept, and the threads that run them.
//!
//! Nothing here reads a file or starts a thread until a model is first needed.

mod catalogue;
mod download;
mod folder;
mod network;
mod worker;

pub use catalogue::{ALL, GUESSING, Model, SPEECH};
pub use folder::{ModelFolder, ModelStatus};
pub use network::{Network, load_tokenizer};
pub use worker::{JobPriority, Limits, Unavailable, Worker};
