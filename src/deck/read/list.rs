//! Plain lists: an entry a line, in which commas and quotes are just text.

use super::header::DELIMITERS;
use crate::deck::Category;
use crate::deck::draft::{Draft, Written};

const BULLETS: [char; 5] = ['-', '*', '•', '–', '·'];

pub struct Item<'a> {
    line: usize,
    text: &'a str,
}

/// The lines that hold something, less bullets, numbering and a spreadsheet's empty cells.
pub fn items(text: &str, first_line: usize) -> Vec<Item<'_>> {
    let is_padding = |c: char| c.is_whitespace() || DELIMITERS.contains(&c);
    let mut items: Vec<_> = (first_line..)
        .zip(text.lines())
        .map(|(line, text)| Item { line, text: without_bullet(text.trim_matches(is_padding)) })
        .filter(|item| !item.text.is_empty())
        .collect();
    // One number may be part of its entry, as in "1. FC Köln".
    if are_mostly(&items, |text| after_number(text).is_some()) && items.len() > 1 {
        for item in &mut items {
            item.text = after_number(item.text).unwrap_or(item.text);
        }
    }
    items
}

pub fn read(items: &[Item], draft: &mut Draft) {
    for item in items {
        let names = &unquoted(item.text).unwrap_or_else(|| item.text.to_owned());
        draft.add(item.line, Written { names, ..Written::default() });
        if draft.is_overfull() {
            break;
        }
    }
}

/// The first line, if these are really the rows of a table that lacks its header.
pub fn start_of_table(items: &[Item]) -> Option<usize> {
    items.first().filter(|_| are_mostly(items, has_columns)).map(|item| item.line)
}

fn are_mostly(items: &[Item], test: impl Fn(&str) -> bool) -> bool {
    items.iter().filter(|item| test(item.text)).count() * 2 > items.len()
}

/// Prose puts a space after a comma, and "20,000" a digit; a spreadsheet puts the next cell.
fn has_columns(text: &str) -> bool {
    let cells = || text.split([',', ';', '|']);
    let starts_cell = |after: &str| after.starts_with(|c: char| c.is_alphabetic() || c == '"');
    let names_category = |cell: &str| Category::from_name(cell.trim()).is_some();
    unquoted(text).is_none()
        && (text.contains('\t')
            || text.split([',', ';']).skip(1).any(starts_cell)
            || (cells().count() > 1 && cells().any(names_category)))
}

fn without_bullet(text: &str) -> &str {
    text.strip_prefix(BULLETS).and_then(after_space).unwrap_or(text)
}

fn after_number(text: &str) -> Option<&str> {
    let digits = text.find(|c: char| !c.is_ascii_digit()).filter(|&digits| digits > 0)?;
    after_space(text[digits..].strip_prefix(['.', ')'])?)
}

fn after_space(text: &str) -> Option<&str> {
    text.starts_with(char::is_whitespace).then(|| text.trim_start())
}

/// The inside of a line that is one quoted cell, as a spreadsheet saves a single column.
fn unquoted(text: &str) -> Option<String> {
    let inside = text.strip_prefix('"')?.strip_suffix('"')?;
    inside.split("\"\"").all(|run| !run.contains('"')).then(|| inside.replace("\"\"", "\""))
}
