//! What reading a deck finds. Lines count from 1, as an editor shows them.

use super::Deck;

/// How many faults, and how many notes, are kept. The rest are only counted.
pub const MAX_LISTED: usize = 10;

#[derive(Debug)]
pub struct Reading {
    pub deck: Deck,
    pub notes: Vec<Note>,
}

/// Something left out or doubtful, which does not stop a deck from being used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Repeat {
        line: usize,
        first: usize,
        text: String,
    },
    /// Whatever stands above the header on this line was taken for a title.
    Title {
        header: usize,
    },
    /// A line was left out as a comment or a heading.
    Heading {
        line: usize,
        text: String,
    },
    /// A line that was perhaps meant as several entries, or as columns, was read as one entry.
    EntryLikeList {
        line: usize,
        text: String,
    },
    /// Several lines were each read as entries with commas between them.
    SplitAtCommas,
    /// Lines with a dash or an indent, of which this is the first, were read as entries too. In
    /// other games they are the words that a describer may not say.
    InsetLines {
        line: usize,
    },
    /// Most lines look like a word and its meaning, but each was read as one entry.
    TwoParts,
    /// `column` counts from 1, and `heading` may be empty.
    UnusedColumn {
        column: usize,
        heading: String,
    },
    NoEntry {
        line: usize,
    },
    UnguessableAlias {
        line: usize,
        alias: String,
    },
    /// Perhaps meant as several aliases.
    AliasLikeList {
        line: usize,
        alias: String,
    },
    /// A clue or an accepted answer was left out, with any after it.
    TooMany {
        line: usize,
        text: String,
        most: usize,
    },
    /// A clue or an accepted answer was left out for its length.
    TooLong {
        line: usize,
        text: String,
        most_chars: usize,
    },
    /// A clue or an accepted answer was left out, because it lost a character in saving.
    Garbled {
        line: usize,
        text: String,
    },
    /// Ends a list that was cut short.
    More(usize),
}

/// Why a deck was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Faults {
    /// Never empty.
    pub listed: Vec<Fault>,
    pub more: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLarge,
    TooManyEntries,
    /// A workbook, a document or another binary file.
    NotText,
    Foreign(Format),
    Empty,
    /// Adding to this entry would give it too many aliases.
    NoRoomForAliases(String),
    Line(usize, LineFault),
}

/// A text format that decks do not come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Json,
    Yaml,
    MarkdownTable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineFault {
    /// There are columns, but nothing says what they hold.
    NoHeader,
    NoEntryColumn,
    RepeatedHeading(String),
    UnclosedQuote,
    /// The first cell past the header's last column.
    ExtraCell(String),
    UnknownCategory(String),
    NothingToGuess(String),
    AliasWithoutEntry(String),
    TooLong(String),
    TooManyAliases,
    /// Holds U+FFFD, the mark of a character lost in saving.
    Garbled(String),
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self { listed: vec![fault], more: 0 }
    }
}
