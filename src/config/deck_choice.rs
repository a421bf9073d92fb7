//! Decks by name.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::deck::BuiltIn;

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

    /// Whether a built-in deck has this name, which a server's or host's own deck may also have.
    pub fn is_built_in(&self) -> bool {
        BuiltIn::named(&self.0).is_some()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&BuiltIn> for DeckName {
    fn from(built_in: &BuiltIn) -> Self {
        Self(built_in.name.to_owned())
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

/// What a game draws from: any deck, alone or mixed with a built-in one, as in `jokes + standard`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct DeckChoice {
    pub name: DeckName,
    /// Always a built-in deck's name, so `name` is the only deck that can be missing.
    mixed_with: Option<DeckName>,
}

#[derive(Debug, thiserror::Error)]
pub enum BadDeckChoice {
    #[error(transparent)]
    Name(#[from] BadDeckName),
    #[error("a mix is one deck and a built-in one, as in \"jokes + standard\"")]
    Mix,
}

impl DeckChoice {
    pub fn alone(name: DeckName) -> Self {
        Self { name, mixed_with: None }
    }

    /// Mixed with the standard deck.
    pub fn mixed(name: DeckName) -> Self {
        Self { mixed_with: (!name.is_standard()).then(DeckName::standard), name }
    }

    /// Two decks in either order. `None` unless one of them is built in.
    pub fn mix(first: DeckName, second: DeckName) -> Option<Self> {
        if first == second {
            return Some(Self::alone(first));
        }
        let swaps = first.is_standard() || !second.is_built_in();
        let (name, other) = if swaps { (second, first) } else { (first, second) };
        other.is_built_in().then_some(Self { name, mixed_with: Some(other) })
    }

    pub fn is_mixed(&self) -> bool {
        self.mixed_with.is_some()
    }

    pub fn mixed_with(&self) -> Option<&DeckName> {
        self.mixed_with.as_ref()
    }
}

impl TryFrom<String> for DeckChoice {
    type Error = BadDeckChoice;

    fn try_from(typed: String) -> Result<Self, BadDeckChoice> {
        let names = typed.split('+').map(|name| DeckName::try_from(name.to_owned()));
        match names.collect::<Result<Vec<_>, _>>()?.as_slice() {
            [name] => Ok(Self::alone(name.clone())),
            [first, second] => Self::mix(first.clone(), second.clone()).ok_or(BadDeckChoice::Mix),
            _ => Err(BadDeckChoice::Mix),
        }
    }
}

impl fmt::Display for DeckChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)?;
        self.mixed_with.iter().try_for_each(|other| write!(f, " + {other}"))
    }
}

impl From<DeckChoice> for String {
    fn from(choice: DeckChoice) -> Self {
        choice.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mix_is_written_one_way_however_it_was_typed() {
        for (typed, written) in [
            ("Jokes", Some("jokes")),
            ("jokes+standard", Some("jokes + standard")),
            ("Standard + jokes", Some("jokes + standard")),
            ("standard + standard", Some("standard")),
            ("standard + kids", Some("kids + standard")),
            ("kids + pop", Some("kids + pop")),
            ("kids + jokes", Some("jokes + kids")),
            ("jokes + films", None),
            ("jokes + films + standard", None),
        ] {
            let choice = DeckChoice::try_from(typed.to_owned()).ok();
            assert_eq!(choice.map(String::from).as_deref(), written);
        }
    }
}
