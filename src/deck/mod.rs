//! Entries, the decks that hold them and the dealer that hands them out.

mod built_in;
mod canonical;
mod category;
mod dealer;
mod draft;
mod draw_source;
mod edit;
mod entry;
mod findings;
#[cfg(test)]
mod numbered;
mod packed;
mod read;
mod seen;

use rand::RngCore;

pub use built_in::BuiltIn;
pub use category::{Category, Pile};
pub use dealer::Dealer;
pub use draw_source::{DeckFacts, DrawSource, Origin};
pub use edit::Additions;
pub use entry::Entry;
pub use findings::{Fault, Faults, Format, LineFault, Note, Reading};
#[cfg(test)]
pub use numbered::Numbered;
pub use packed::Deck;
pub use read::{read, read_list};
pub use seen::{Seen, SeenChanges};

/// The size of a deck file, and of any deck as canonical CSV, so that every export reads back.
pub const MAX_BYTES: usize = 2 * 1024 * 1024;
pub const MAX_ENTRIES: usize = 20_000;
/// The length of an entry, and of each of its aliases.
pub const MAX_CHARS: usize = 80;
/// How many aliases an entry may have, and how many accepted answers besides. The referee weighs
/// every message against each.
pub const MAX_ALIASES: usize = 10;
/// Together with [`MAX_CLUE_CHARS`], this lets all of an entry's clues fit in one message.
pub const MAX_CLUES: usize = 5;
pub const MAX_CLUE_CHARS: usize = 300;

/// Hands a game its entries.
pub trait Deal {
    /// Comes before a game's first deal.
    fn begin_game(&mut self) {}

    /// Never runs dry: entries come round again once they are used up.
    fn deal(&mut self, pile: Pile, rng: &mut dyn RngCore) -> Entry;

    /// An entry that has clues, from one category or from any. `None` if there is no such entry.
    fn deal_with_clues(&mut self, _: Option<Category>, _: &mut dyn RngCore) -> Option<Entry> {
        None
    }
}
