//! `parlour judge`: the referee over JSON Lines, for deck authors and measurements.

use std::io::{self, BufRead, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use crate::deck::Entry;
use crate::language::Language;
use crate::referee::{ClueVerdict, GuessVerdict, fold, judge_clue, judge_guess};
use crate::view::describe::foul;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A `category` is among the fields ignored, since no verdict depends on it.
#[derive(Deserialize)]
#[serde(expecting = "an object with \"entry\" and either \"guess\" or \"clue\"")]
struct Case {
    entry: String,
    also: Option<Vec<String>>,
    accept: Option<Vec<String>>,
    language: Option<Language>,
    guess: Option<String>,
    clue: Option<String>,
}

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
enum Ruling {
    Correct,
    Close,
    Wrong,
    Fair,
    Suspect { reason: String },
    Foul { reason: String },
}

pub fn run() -> Result<ExitCode> {
    // Standard output is flushed at each line, so a program can ask and wait for the answer.
    match judge_lines(io::stdin().lock(), io::stdout().lock()) {
        Ok(0) => Ok(ExitCode::SUCCESS),
        Ok(_) => Ok(ExitCode::FAILURE),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(ExitCode::SUCCESS),
        Err(error) => Err(error).context("could not read cases or write verdicts"),
    }
}

/// Writes a line for each line read, and gives the number that were malformed.
fn judge_lines(input: impl BufRead, mut output: impl Write) -> io::Result<usize> {
    let mut malformed = 0;
    for (line, number) in input.split(b'\n').zip(1_u64..) {
        let reply = match judge_line(&line?) {
            Ok(ruling) => serde_json::to_string(&ruling)?,
            Err(error) => {
                malformed += 1;
                let error = format!("line {number}: {error}");
                serde_json::json!({ "error": error, "line": number }).to_string()
            }
        };
        writeln!(output, "{reply}")?;
    }
    Ok(malformed)
}

fn judge_line(line: &[u8]) -> Result<Ruling> {
    let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line);
    if line.trim_ascii().is_empty() {
        bail!("the line is blank");
    }
    let case: Case = match serde_json::from_slice(line) {
        Ok(case) => case,
        // Each line is parsed alone, so the parser's own line number would mislead.
        Err(error) => bail!(error.to_string().replace(" at line 1 column ", " at column ")),
    };
    if fold(&case.entry).is_empty() {
        bail!("\"entry\" has no letters or digits");
    }
    let entry = Entry {
        text: case.entry,
        also: case.also.unwrap_or_default(),
        accept: case.accept.unwrap_or_default(),
        language: case.language.unwrap_or_default(),
        ..Entry::default()
    };
    match (case.guess, case.clue) {
        (Some(guess), None) => Ok(judge_guess(&entry, &guess).into()),
        (None, Some(clue)) => Ok(judge_clue(&entry, &clue, None).into()),
        _ => bail!("give either \"guess\" or \"clue\""),
    }
}

impl From<GuessVerdict> for Ruling {
    fn from(verdict: GuessVerdict) -> Self {
        match verdict {
            GuessVerdict::Correct => Self::Correct,
            GuessVerdict::Close => Self::Close,
            GuessVerdict::Wrong => Self::Wrong,
        }
    }
}

impl From<ClueVerdict> for Ruling {
    fn from(verdict: ClueVerdict) -> Self {
        match verdict {
            ClueVerdict::Fair => Self::Fair,
            ClueVerdict::Suspect { word } => {
                Self::Suspect { reason: format!("“{word}” looks like a foul by its spelling") }
            }
            ClueVerdict::Foul(breach) => {
                Self::Foul { reason: foul::reason(Language::default(), &breach) }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RIGHT: &str = r#"{"entry": "Torch", "also": ["Flashlight"], "guess": "flashlight"}"#;

    fn judged(input: &[u8]) -> (usize, Vec<String>) {
        let mut output = Vec::new();
        let malformed = judge_lines(input, &mut output).unwrap();
        (malformed, String::from_utf8(output).unwrap().lines().map(str::to_owned).collect())
    }

    #[test]
    fn a_file_saved_on_windows_gets_a_verdict_for_each_line() {
        let clue = r#"{"entry": "Post", "category": "object", "clue": "a postman", "note": 1}"#;
        let (malformed, lines) = judged(format!("\u{feff}{RIGHT}\r\n{clue}\r\n").as_bytes());
        assert_eq!(malformed, 0);
        assert_eq!(
            lines,
            [
                r#"{"verdict":"correct"}"#,
                r#"{"verdict":"foul","reason":"said “postman”, which shares its root with the answer"}"#
            ]
        );
    }

    #[test]
    fn a_malformed_line_is_named_and_the_rest_go_on() {
        let faults: [&[u8]; 7] = [
            b"{",
            b"",
            b"\xff",
            br#"{"guess": "cat"}"#,
            br#"{"entry": "Cat"}"#,
            br#"{"entry": "?", "guess": "?"}"#,
            br#"{"entry": "Cat", "guess": "cat", "clue": "purrs"}"#,
        ];
        for fault in faults {
            let (malformed, lines) =
                judged(&[RIGHT.as_bytes(), fault, RIGHT.as_bytes()].join(&b'\n'));
            assert_eq!((malformed, lines.len()), (1, 3));
            assert!(lines[1].starts_with(r#"{"error":"line 2: "#), "{}", lines[1]);
            assert!(!lines[1].contains("line 1"), "{}", lines[1]);
            assert_eq!(lines[2], r#"{"verdict":"correct"}"#);
        }
    }
}
