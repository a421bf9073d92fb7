//! Decks by name.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// Lower case, with single spaces and composed accents, so that a name matches however it is typed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct DeckName(String);

#[derive(Debug, thiserror::Error)]
#[error("a deck's name has 1 to {} characters, and none of + \" \\", DeckName::MAX_CHARS)]
pub struct BadDeckName;

impl DeckName {
    pub const MAX_CHARS: usize = 32;
    const STANDARD: &str = "standard";

    pub fn standard() -> Self {
        Self(Self::STANDARD.to_owned())
    }

    pub fn is_standard(&self) -> bool {
        self.0 == Self::STANDARD
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for DeckName {
    type Error = BadDeckName;

    fn try_from(typed: String) -> Result<Self, BadDeckName> {
        let typed: String = typed.nfc().collect();
        let name = typed.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        // `+` joins a mix, and the others would swell the button IDs that carry a name.
        let is_reserved = |c: char| matches!(c, '+' | '"' | '\\') || c.is_control();
        let fits = (1..=Self::MAX_CHARS).contains(&name.chars().count());
        if fits && !name.contains(is_reserved) { Ok(Self(name)) } else { Err(BadDeckName) }
    }
}

impl fmt::Display for DeckName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What a game draws from, written `name` or `name + standard`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct DeckChoice {
    pub name: DeckName,
    pub mixed: bool,
}

impl DeckChoice {
    pub fn alone(name: DeckName) -> Self {
        Self { name, mixed: false }
    }

    pub fn mixed(name: DeckName) -> Self {
        Self { mixed: !name.is_standard(), name }
    }
}

impl TryFrom<String> for DeckChoice {
    type Error = BadDeckName;

    fn try_from(typed: String) -> Result<Self, BadDeckName> {
        let names = typed.split('+').map(|name| DeckName::try_from(name.to_owned()));
        match names.collect::<Result<Vec<_>, _>>()?.as_slice() {
            [name] => Ok(Self::alone(name.clone())),
            [name, other] | [other, name] if other.is_standard() => Ok(Self::mixed(name.clone())),
            _ => Err(BadDeckName),
        }
    }
}

impl fmt::Display for DeckChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)?;
        if self.mixed { write!(f, " + {}", DeckName::STANDARD) } else { Ok(()) }
    }
}

impl From<DeckChoice> for String {
    fn from(choice: DeckChoice) -> Self {
        choice.to_string()
    }
}
