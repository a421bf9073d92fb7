use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GuessVerdict {
    Wrong,
    /// Part of the entry, a relative of it, another thing named after it, or too garbled to be sure.
    Close,
    Correct,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClueVerdict {
    Fair,
    /// Looks like a foul by the spelling of `word` alone, or is one only through table talk;
    /// the players settle it.
    Suspect {
        word: String,
    },
    Foul(Breach),
}

/// The rule that a clue broke. A `word` is the one word or name at fault, never the whole clue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Breach {
    /// The whole entry or a whole alias, in any inflection.
    SaidAnswer {
        word: String,
    },
    /// One word of a longer entry. Older saves use this for a whole answer too.
    #[serde(rename = "said_it")]
    SaidPart {
        word: String,
    },
    Derivative {
        word: String,
    },
    /// Spelt out, misspelt or otherwise dressed up.
    Disguise,
    FirstLetter,
    /// Other letters of the answer: "ends in e", "cart without the c".
    Spelling,
    Length,
    Rhyme,
}
