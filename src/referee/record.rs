//! The layout of the word tables, shared with their generator.
//!
//! A language's table, such as `en.fst`, is a set of records. Each is a word and then `STANDING` and a `Standing`; or `KIND`
//! and a `NounKind`; or a `Link`, the number of bytes to cut from the word and the bytes to add in
//! their place. Written so, "cats" and "dogs" end alike and share their storage.
//!
//! Its table of phrases maps each name of several words, spaced, to a bit for every word of the thing
//! it is a kind of. "Emperor penguin" has the second bit and "sea lion" has none. It also
//! has the built-in decks' proper names of one word.

pub const STANDING: u8 = 0;
pub const KIND: u8 = FIRST_LETTER - 1;
/// Every byte of a word is above this, and every byte that starts a record's tail is below.
pub const FIRST_LETTER: u8 = b' ';
/// Set on a phrase that is an entry or alias of a built-in deck.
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
    TellingRoot,
    /// A root or part that the whole gives away, but not the reverse: iceberg to ice.
    BuriedRoot,
    /// Kinship too distant or doubtful for a foul.
    Distant,
    /// Another word for what this one mostly means: sofa to couch.
    Synonym,
    /// One of several words that differ only in their accents: peche to pêche, and to péché.
    Accented,
}

/// What sort of thing a noun names. Two nouns of one kind, side by side, are two guesses, while
/// "pizza oven" is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(dead_code, reason = "only the generator names every kind")]
pub enum NounKind {
    /// None of the others.
    Other,
    Animal,
    Plant,
    Person,
    Place,
    BodyPart,
    Produce,
    Food,
    Drink,
    Instrument,
    Vehicle,
    Clothing,
    Furniture,
    Building,
    Tool,
    Vessel,
    Weapon,
    Game,
    Weather,
    Sky,
    Material,
    Feeling,
    Time,
}

/// The kinds of one word, which has none unless it is mostly a noun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kinds(u32);

impl Kinds {
    pub fn from_codes(codes: impl Iterator<Item = u8>) -> Self {
        Self(codes.fold(0, |bits, code| bits | 1_u32.checked_shl(code.into()).unwrap_or(0)))
    }

    pub fn is_noun(self) -> bool {
        self.0 != 0
    }

    pub fn has(self, kind: NounKind) -> bool {
        self.0 >> kind as u8 & 1 == 1
    }

    /// Whether the two have a kind in common, besides `Other`.
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 & !(1 << NounKind::Other as u8) != 0
    }
}
