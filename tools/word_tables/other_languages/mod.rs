//! The tables for Spanish, French, German and Portuguese. No open dictionary gives their words'
//! meanings, so links come from each language's endings and from how often each word is used.

mod derivation;
mod grammar;
mod inflection;
mod word_list;

use std::path::Path;

use anyhow::Result;

use crate::deck::Row;
use crate::records::Records;
use crate::referee::record::Link;
pub use grammar::{GRAMMARS, Grammar};
use word_list::WordList;

pub fn records(grammar: &Grammar, sources: &Path, deck: &[Row]) -> Result<Records> {
    let mut list = WordList::read(grammar, sources)?;
    deck.iter().for_each(|row| list.admit_card(row));
    list.drop_typos(grammar);
    let mut links = inflection::links(grammar, &mut list);
    for (word, roots) in derivation::links(grammar, &list, &links) {
        links.entry(word).or_default().extend(roots);
    }

    let mut records = Records::default();
    for (text, word) in &list.words {
        records.standing(text, word.standing());
        let linked = links.get(text).into_iter().flatten();
        for (link, other) in linked.filter(|(_, other)| list.words.contains_key(other)) {
            records.link(text, *link, other)?;
        }
        for spelling in word.spellings.iter().filter(|_| word.spellings.len() > 1) {
            records.link(text, Link::Accented, spelling)?;
        }
    }
    Ok(records)
}
