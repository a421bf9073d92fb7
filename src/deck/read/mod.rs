//! The one reader of decks, as people type and save them.

mod foreign;
mod header;
mod line;
mod list;
mod rows;
mod table;
#[cfg(test)]
mod tests;

use super::draft::{Draft, tidy};
use super::{Fault, Faults, LineFault, MAX_BYTES, Note, Reading};
use crate::encoding;
use header::{Header, Heading, Layout};
use list::List;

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

/// Reads what was typed into a form, which is always a plain list.
pub fn read_list(text: &str) -> Result<Reading, Faults> {
    let text = &plain_lines(text);
    if let Some(format) = foreign::format_of(text) {
        return Err(Fault::Foreign(format).into());
    }
    let mut draft = Draft::default();
    List::new(text, 1, &mut draft).read(&mut draft);
    draft.finish()
}

fn read_text(text: &str) -> Result<Reading, Faults> {
    let text = &plain_lines(text);
    if let Some(format) = foreign::format_of(text) {
        return Err(Fault::Foreign(format).into());
    }
    let mut draft = Draft::default();
    match Header::find(text) {
        Some(header) => read_under(&header, &mut draft),
        None => {
            let list = List::new(text, 1, &mut draft);
            match list.start_of_table() {
                Some(line) => draft.fault(line, LineFault::NoHeader),
                None => list.read(&mut draft),
            }
        }
    }
    draft.finish()
}

fn read_under(header: &Header, draft: &mut Draft) {
    if header.has_title {
        draft.note(Note::Title { header: header.line });
    }
    if header.layout != Layout::List {
        return table::read(header, draft);
    }
    // Any heading but our own could have been meant as an entry.
    if Heading::of(header.heading()) != Heading::Entry {
        draft.note(Note::Heading { line: header.line, text: tidy(header.heading()) });
    }
    List::new(header.below(), header.line + 1, draft).read(draft);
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

/// The `sep=;` that some programs write for Excel, the settings above Anki's export, or the fence
/// of a code block copied from chat.
fn is_wrapping(line: &str) -> bool {
    let is_fence = |language: &str| language.chars().all(|c| c.is_ascii_lowercase());
    let line = line.trim_start_matches('"').trim_end_matches(['"', ',', ';', '\t', ' ']);
    let is_setting = ["#separator:", "#html:"].iter().any(|setting| line.starts_with(setting))
        || line.starts_with('#') && line.contains(" column:");
    line.eq_ignore_ascii_case("sep=")
        || is_setting
        || line.strip_prefix("```").is_some_and(is_fence)
}
