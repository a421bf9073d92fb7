//! Delimited text as rows that know their line in the file.

use std::io::{Cursor, Read, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

pub struct FileRow {
    pub line: usize,
    pub cells: StringRecord,
    /// If so, the cells have swallowed the lines below.
    pub has_unclosed_quote: bool,
}

/// `text` starts on `first_line`, and each of its lines ends in `\n`.
pub fn rows(text: &str, delimiter: char, first_line: usize) -> impl Iterator<Item = FileRow> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter as u8);
    let mut reader = builder.from_reader(text.as_bytes());
    // Reused, because building a reader costs as much as reading hundreds of rows.
    let mut rereader = builder.from_reader(Cursor::new(String::new()));

    std::iter::from_fn(move || {
        let start = reader.position().clone();
        let mut cells = next_record(&mut reader)?;
        let consumed = text.get(start.byte() as usize..reader.position().byte() as usize)?;
        // The reader's position is from before the empty lines that it skips.
        let source = consumed.trim_start_matches('\n');
        let line = first_line + (start.line() as usize - 1) + (consumed.len() - source.len());
        let has_unclosed_quote = !closes_its_quotes(source, &cells);

        // People type `a, "b, c"`, but CSV honours a quote only straight after the delimiter.
        if cells.iter().any(|cell| cell.starts_with(" \"")) {
            let closed_up = source.replace(&format!("{delimiter} \""), &format!("{delimiter}\""));
            *rereader.get_mut() = Cursor::new(closed_up);
            rereader.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
            cells = next_record(&mut rereader)?;
        }
        Some(FileRow { line, cells, has_unclosed_quote })
    })
}

/// Whether each cell that spans lines stands in `source` properly quoted. The reader itself lets
/// a stray quote run on to the next one, or to the end.
fn closes_its_quotes(source: &str, cells: &StringRecord) -> bool {
    (cells.iter().filter(|cell| cell.contains('\n')))
        .map(|cell| format!("\"{}\"", cell.replace('"', "\"\"")))
        .try_fold(source, |rest, quoted| Some(rest.split_once(&quoted)?.1))
        .is_some()
}

/// A flexible reader of text in memory has no way to fail.
fn next_record(reader: &mut Reader<impl Read>) -> Option<StringRecord> {
    let mut record = StringRecord::new();
    reader.read_record(&mut record).ok()?.then_some(record)
}
