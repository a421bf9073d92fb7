//! The one reader of decks, as people type and save them.

mod header;
mod list;
mod rows;
mod table;
#[cfg(test)]
mod tests;

use super::draft::Draft;
use super::{Fault, Faults, LineFault, MAX_BYTES, Note, Reading};
use crate::encoding;
use header::{Header, Layout};

/// How workbooks and documents begin, some of which could pass for text.
const SIGNATURES: [&[u8]; 7] =
    [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"<?xml", b"<html", b"<!DOCTYPE"];

/// Reads a file in any of the layouts, or refuses it whole.
pub fn read(bytes: &[u8]) -> Result<Reading, Faults> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge.into());
    }
    if SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
        return Err(Fault::NotText.into());
    }
    let text = encoding::decode(bytes);
    if is_binary(&text) {
        return Err(Fault::NotText.into());
    }
    read_text(&text)
}

/// Reads what was typed into a form: an entry a line, with any aliases after `|`.
pub fn read_list(text: &str) -> Result<Reading, Faults> {
    let mut draft = Draft::default();
    list::read(&list::items(&plain_lines(text), 1), &mut draft);
    draft.finish()
}

fn read_text(text: &str) -> Result<Reading, Faults> {
    let text = &plain_lines(text);
    let mut draft = Draft::default();
    if let Some(header) = Header::find(text) {
        if header.has_title {
            draft.note(Note::Title { header: header.line });
        }
        match header.layout {
            Layout::List => list::read(&list::items(header.below(), header.line + 1), &mut draft),
            _ => table::read(&header, &mut draft),
        }
    } else {
        let items = list::items(text, 1);
        match list::start_of_table(&items) {
            Some(line) => draft.fault(line, LineFault::NoHeader),
            None => list::read(&items, &mut draft),
        }
    }
    draft.finish()
}

/// Even random bytes give one control character in ten; text has a stray one at most.
fn is_binary(text: &str) -> bool {
    let controls = text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    controls > 1 && controls * 25 > text.chars().count()
}

/// Ends every line with `\n`, and blanks those that are only wrapping, so numbers stay true.
fn plain_lines(text: &str) -> String {
    (text.lines().flat_map(|line| line.split('\r')))
        .flat_map(|line| [if is_wrapping(line) { "" } else { line }, "\n"])
        .collect()
}

/// The `sep=;` that some programs write for Excel, or the fence of a code block copied from chat.
fn is_wrapping(line: &str) -> bool {
    let is_fence = |language: &str| language.chars().all(|c| c.is_ascii_lowercase());
    let line = line.trim_start_matches('"').trim_end_matches(['"', ',', ';', '\t', ' ']);
    line.eq_ignore_ascii_case("sep=") || line.strip_prefix("```").is_some_and(is_fence)
}
