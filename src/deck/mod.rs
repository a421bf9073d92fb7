//! Entries, the decks that hold them and the dealer that hands them out.

mod cards;
mod category;
mod dealer;
mod draft;
mod draw_source;
mod entry;
mod export;
mod findings;
#[cfg(test)]
mod numbered;
mod read;
mod seen;
mod standard;

use rand::RngCore;

pub use cards::Deck;
pub use category::{Category, Pile};
pub use dealer::Dealer;
pub use draw_source::DrawSource;
pub use entry::Entry;
pub use findings::{Fault, Faults, LineFault, Note, Reading};
#[cfg(test)]
pub use numbered::Numbered;
pub use read::{read, read_list};
pub use seen::{Seen, SeenChanges};

/// The size of a deck file, and of any deck as canonical CSV, so that every export reads back.
pub const MAX_BYTES: usize = 2 * 1024 * 1024;
pub const MAX_ENTRIES: usize = 20_000;
/// The length of an entry, and of each of its aliases.
pub const MAX_CHARS: usize = 80;
/// The referee weighs every message against each alias.
pub const MAX_ALIASES: usize = 10;

/// A source of entries that never runs dry.
pub trait Deal {
    fn deal(&mut self, pile: Pile, rng: &mut dyn RngCore) -> Entry;
}
