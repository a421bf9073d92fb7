//! The one reader of decks, as people type and save them.

mod header;
mod list;
mod rows;
mod table;

use chardetng::EncodingDetector;

use super::draft::Draft;
use super::{Fault, Faults, LineFault, MAX_BYTES, Note, Reading};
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
    let mut detector = EncodingDetector::new();
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(None, true).decode(bytes);
    if text.contains('\0') {
        return Err(Fault::NotText.into());
    }
    read_text(&text)
}

/// Reads what was typed into a form: an entry a line, with any aliases after `|`.
pub fn read_list(text: &str) -> Result<Reading, Faults> {
    let mut draft = Draft::default();
    list::read(&list::items(&with_unix_line_ends(text), 1), &mut draft);
    draft.finish()
}

pub(super) fn read_text(text: &str) -> Result<Reading, Faults> {
    let text = with_unix_line_ends(text);
    let text = without_separator_hint(&text);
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

/// Ends every line with `\n`, the last one too.
fn with_unix_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n") + "\n"
}

/// Blanks the `sep=;` line that some programs write for Excel.
fn without_separator_hint(text: &str) -> &str {
    let (first, rest) = text.split_at(text.find('\n').unwrap_or(0));
    let hint = first.trim_matches(['"', ',', ';', '\t', ' ']);
    if hint.eq_ignore_ascii_case("sep=") { rest } else { text }
}
