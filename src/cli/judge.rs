//! `parlour judge`: the referee over JSON Lines, for deck authors and measurements.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::json_lines;
use super::models::OnFirstUse;
use crate::deck::Entry;
use crate::language::Language;
use crate::referee::{ClueVerdict, GuessVerdict, fold, judge_clue, judge_guess};
use crate::speech::{Audio, Recogniser, SpeakerRole, read_wav};
use crate::view::describe::foul;

/// A `category` is among the fields ignored, since no verdict depends on it.
#[derive(Deserialize)]
#[serde(expecting = "an object with \"entry\" and either \"guess\" or \"clue\"")]
struct JudgeCase {
    entry: String,
    also: Option<Vec<String>>,
    accept: Option<Vec<String>>,
    language: Option<Language>,
    guess: Option<String>,
    clue: Option<String>,
    guess_audio: Option<PathBuf>,
    clue_audio: Option<PathBuf>,
}

#[derive(Serialize)]
struct Judgement {
    #[serde(flatten)]
    ruling: Ruling,
    /// The transcript, if the case was spoken.
    #[serde(skip_serializing_if = "Option::is_none")]
    heard: Option<String>,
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
    let recogniser = OnFirstUse::new(Recogniser::load);
    json_lines::serve(|case| judge(case, &recogniser))
}

fn judge(case: JudgeCase, recogniser: &OnFirstUse<Recogniser>) -> Result<Judgement> {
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
    let ruling = match (case.guess, case.clue, case.guess_audio, case.clue_audio) {
        (Some(guess), None, None, None) => judge_guess(&entry, &guess).into(),
        (None, Some(clue), None, None) => judge_clue(&entry, &clue, None).into(),
        (None, None, Some(file), None) => {
            return hear(recogniser, &entry, &file, SpeakerRole::Guesser);
        }
        (None, None, None, Some(file)) => {
            return hear(recogniser, &entry, &file, SpeakerRole::Describer);
        }
        _ => bail!("give one of \"guess\", \"clue\", \"guess_audio\" and \"clue_audio\""),
    };
    Ok(Judgement { ruling, heard: None })
}

fn hear(
    recogniser: &OnFirstUse<Recogniser>,
    entry: &Entry,
    file: &Path,
    role: SpeakerRole,
) -> Result<Judgement> {
    ensure!(entry.language.is_english(), "Parlour can hear only English");
    let audio = read_audio(file).with_context(|| format!("cannot use {}", file.display()))?;
    let recognition = recogniser.get()?.hear_recording(&audio, entry, role)?;
    let (heard, words) = (Some(recognition.transcript.clone()), recognition.into_words());
    let ruling = match role {
        SpeakerRole::Guesser => judge_guess(entry, &words).into(),
        // The model may have misheard, so a spoken clue is never more than suspect.
        SpeakerRole::Describer => match judge_clue(entry, &words, None).into() {
            Ruling::Foul { reason } => Ruling::Suspect { reason },
            ruling => ruling,
        },
    };
    Ok(Judgement { ruling, heard })
}

fn read_audio(file: &Path) -> Result<Audio> {
    read_wav(BufReader::new(File::open(file)?))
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
        let no_model = OnFirstUse::new(|_| bail!("no model"));
        let answer = |case| judge(case, &no_model);
        let malformed = json_lines::answer_lines(input, &mut output, answer).unwrap();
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
        let faults: [&[u8]; 10] = [
            b"{",
            b"",
            b"\xff",
            br#"{"guess": "cat"}"#,
            br#"{"entry": "Cat"}"#,
            br#"{"entry": "?", "guess": "?"}"#,
            br#"{"entry": "Cat", "guess": "cat", "clue": "purrs"}"#,
            br#"{"entry": "Cat", "guess": "cat", "guess_audio": "cat.wav"}"#,
            br#"{"entry": "Cat", "guess_audio": "no such file.wav"}"#,
            br#"{"entry": "Cat", "clue_audio": "Cargo.toml"}"#,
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
