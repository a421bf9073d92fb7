//! The built-in decks, whose words the tables must all know.

use std::path::Path;

use anyhow::Result;

use crate::read;
use crate::referee::vocabulary::{Role, Vocabulary};

pub struct Row {
    /// The folded words of the entry and of each of its aliases, without an opening article.
    pub names: Vec<Vec<String>>,
    pub is_action: bool,
}

/// Accepted answers are left out, since some are misspellings.
pub fn rows(path: &Path, vocabulary: &Vocabulary) -> Result<Vec<Row>> {
    let words = |name: &str| {
        let words = vocabulary.words(name);
        let article =
            matches!(&words[..], [first, _, ..] if vocabulary.roles(first).has(Role::Article));
        words.into_iter().skip(article.into()).map(|word| word.text).collect()
    };
    let mut rows = Vec::new();
    for row in csv::Reader::from_reader(read(path)?.as_bytes()).records() {
        let row = row?;
        let names = row.iter().skip(1).take(2).flat_map(|field| field.split('|'));
        let names = names.filter_map(|name| name.split(" (").next()).map(words).collect();
        rows.push(Row { names, is_action: row.get(0) == Some("action") });
    }
    Ok(rows)
}
