//! All SQL.
//!
//! Numbered parameters are written `$1`. In a query of several statements, sqlx miscounts `?1` and
//! leaves later ones unbound.

mod answers;
mod columns;
mod condition;
mod database;
mod decks;
mod erasure;
mod games;
mod migrations;
mod preferences;
mod records;
#[cfg(test)]
mod tests;

pub use condition::Condition;
pub use database::{Location, OpenError, Store};
pub use decks::StoredDeck;
pub use games::{Commit, Loaded, Saved};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

pub type Result<T> = std::result::Result<T, StoreError>;
