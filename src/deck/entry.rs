use std::fmt;

use serde::{Deserialize, Serialize};

use super::Category;

/// Something to describe.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub text: String,
    /// Other accepted answers.
    pub also: Vec<String>,
    /// Without one, the entry serves on any segment.
    pub category: Option<Category>,
}

/// Entries are secrets, so no log can show one.
impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if cfg!(test) { write!(f, "Entry({:?})", self.text) } else { f.write_str("Entry(..)") }
    }
}
