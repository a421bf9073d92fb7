//! The layout of the word tables, shared with their generator.
//!
//! `words.fst` is a set of records. Each is a word and then either `STANDING` and a `Standing`,
//! or a `Link`, the number of bytes to cut from the word and the bytes to add in their place.
//! Written so, "cats" and "dogs" end alike and share their storage.
//!
//! `phrases.fst` maps each name of several words, spaced, to a bit for every word of the thing
//! it is a kind of. "Emperor penguin" has the second bit and "sea lion" has none.

pub const STANDING: u8 = 0;
/// Every byte of a word is above this, and every byte that starts a record's tail is below.
pub const FIRST_LETTER: u8 = b' ';
/// Set on a phrase that is an entry or alias of the standard deck.
pub const IN_DECK: u64 = 1 << 7;
/// Where the bits begin for words that the deck accepts in place of the whole phrase.
pub const SHORT_FORM: usize = 8;
pub const LONGEST_PHRASE: usize = 6;

/// How surely a spelling is a word in its own right, and so not a slip for another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    #[default]
    Unknown,
    /// In large dictionaries only.
    Rare,
    /// Only ever written with a capital.
    Name,
    Known,
    Everyday,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Link {
    /// The same word, uninflected or in its other spelling: geese to goose, colour to color.
    Lemma = 1,
    /// As `Lemma`, but as an entry the word means something else: rose to rise.
    SecondLemma,
    /// As `SecondLemma`, and in a clue it often means something else too: ground to grind.
    Homograph,
    /// What the word is derived from: swimmer to swim.
    Root,
    /// One half of a compound: postman to post.
    Part,
    /// A root that gives away the whole, but not the reverse: dishwasher to wash.
    Core,
    /// A root or part that the whole gives away, but not the reverse: iceberg to ice.
    Trace,
    /// Kinship too distant or doubtful for a foul.
    Echo,
}
