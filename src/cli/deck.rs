//! `parlour deck check`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Context;

use crate::deck::{self, MAX_BYTES, Reading};
use crate::language::Language;
use crate::view::deck_report;

/// Reports on a deck file. With `list`, standard output holds the deck as canonical CSV and
/// nothing else.
pub fn check(file: &Path, list: bool) -> anyhow::Result<ExitCode> {
    let bytes =
        read_up_to_limit(file).with_context(|| format!("cannot read {}", file.display()))?;
    match deck::read(&bytes) {
        Ok(Reading { deck, notes }) => {
            let mut report = vec![
                format!("{}: {}", file.display(), deck_report::summary(Language::English, &deck)),
                deck_report::first_entries(Language::English, &deck),
            ];
            report.extend(deck_report::notes(Language::English, &notes));
            let report = report.join("\n") + "\n";
            if list {
                eprint!("{report}");
            }
            print(&if list { deck.to_csv() } else { report })?;
            Ok(ExitCode::SUCCESS)
        }
        Err(faults) => {
            eprintln!("{} cannot be used as a deck.", file.display());
            eprintln!("{}", deck_report::faults(Language::English, &faults).join("\n"));
            Ok(ExitCode::FAILURE)
        }
    }
}

/// One byte past the limit is enough to have a file of any size refused.
pub fn read_up_to_limit(file: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A reader that stops early, as `head` does, is no failure.
fn print(text: &str) -> io::Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
