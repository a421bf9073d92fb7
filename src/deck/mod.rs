//! Entries, the decks that hold them and the dealer that hands them out.

mod category;
mod entry;

use rand::RngCore;

pub use category::{Category, Pile};
pub use entry::Entry;

/// A source of entries that never runs dry.
pub trait Deal {
    fn deal(&mut self, pile: Pile, rng: &mut dyn RngCore) -> Entry;
}
