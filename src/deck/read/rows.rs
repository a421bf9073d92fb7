//! Delimited text as rows that know their line in the file.

use csv::{Reader, ReaderBuilder, StringRecord};

pub struct Row {
    pub line: usize,
    pub cells: StringRecord,
    /// If so, the cells have swallowed the lines below.
    pub has_unclosed_quote: bool,
}

/// `text` starts on `first_line`, and each of its lines ends in `\n`.
pub fn rows(text: &str, delimiter: char, first_line: usize) -> impl Iterator<Item = Row> {
    let mut reader = reader(text, delimiter);
    std::iter::from_fn(move || {
        let start = reader.position().clone();
        let mut cells = next_record(&mut reader)?;
        let consumed = text.get(start.byte() as usize..reader.position().byte() as usize)?;
        // The reader's position is from before the empty lines that it skips.
        let source = consumed.trim_start_matches('\n');
        let line = first_line + (start.line() as usize - 1) + (consumed.len() - source.len());

        let has_unclosed_quote = cells.iter().any(|cell| {
            cell.contains('\n') && !source.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
        });
        if cells.iter().any(|cell| cell.starts_with(" \"")) {
            cells = with_spaced_quotes(source, delimiter)?;
        }
        Some(Row { line, cells, has_unclosed_quote })
    })
}

/// People type `a, "b, c"`, but CSV honours a quote only straight after the delimiter.
fn with_spaced_quotes(source: &str, delimiter: char) -> Option<StringRecord> {
    let closed_up = source.replace(&format!("{delimiter} \""), &format!("{delimiter}\""));
    next_record(&mut reader(&closed_up, delimiter))
}

fn reader(text: &str, delimiter: char) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter as u8);
    builder.from_reader(text.as_bytes())
}

/// A flexible reader of text in memory has no way to fail.
fn next_record(reader: &mut Reader<&[u8]>) -> Option<StringRecord> {
    let mut record = StringRecord::new();
    reader.read_record(&mut record).ok()?.then_some(record)
}
