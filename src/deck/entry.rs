use std::fmt;

use serde::{Deserialize, Serialize};

use super::Category;
use crate::language::Language;

/// Something to describe.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub text: String,
    /// Other answers that score, and that a describer may not say.
    pub also: Vec<String>,
    /// Other answers that score, and that a describer may say.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub accept: Vec<String>,
    /// What Parlour says when it describes the entry, hardest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clues: Vec<String>,
    /// Without one, the entry serves on any segment.
    pub category: Option<Category>,
    /// The language in which the referee reads the entry, its guesses and its clues.
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
}

/// Entries are secrets, so no log can show one.
impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if cfg!(test) { write!(f, "Entry({:?})", self.text) } else { f.write_str("Entry(..)") }
    }
}
