//! `parlour guess`: the computer's guesses at the standard deck, over JSON Lines.

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::json_lines;
use super::models::OnFirstUse;
use crate::deck::{Category, DrawSource};
use crate::guesser::{KnownFacts, Ranker};
use crate::language::Language;

#[derive(Deserialize)]
#[serde(expecting = "an object with \"category\" and \"clues\"")]
struct GuessCase {
    category: Option<String>,
    clues: Vec<String>,
}

#[derive(Serialize)]
struct Guesses {
    guesses: Vec<String>,
}

pub fn run() -> Result<ExitCode> {
    let (ranker, decks) = (OnFirstUse::new(Ranker::load), DrawSource::standard(Language::English));
    json_lines::serve(|case: GuessCase| {
        let known = case.into_question()?;
        Ok(Guesses { guesses: ranker.get()?.best(&decks, &known)? })
    })
}

impl GuessCase {
    fn into_question(self) -> Result<KnownFacts> {
        ensure!(self.clues.iter().any(|clue| !clue.trim().is_empty()), "give at least one clue");
        let category = self.category.map(|name| {
            Category::from_name(&name).with_context(|| {
                format!("\"category\" is one of {}", Category::ALL.map(Category::name).join(", "))
            })
        });
        Ok(KnownFacts { category: category.transpose()?, clues: self.clues, tried: Vec::new() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn known(line: &str) -> Result<Option<Category>, String> {
        let known = serde_json::from_str::<GuessCase>(line).unwrap().into_question();
        known.map(|known| known.category).map_err(|error| error.to_string())
    }

    #[test]
    fn a_line_needs_a_clue_and_may_name_a_category() {
        assert_eq!(known(r#"{"clues": ["slow"]}"#), Ok(None));
        assert_eq!(known(r#"{"category": "People", "clues": ["a"]}"#), Ok(Some(Category::Person)));
        assert_eq!(known(r#"{"clues": [" "]}"#), Err("give at least one clue".to_owned()));
        let refusal = known(r#"{"category": "pets", "clues": ["slow"]}"#).unwrap_err();
        assert!(refusal.ends_with("person, world, object, action, nature, random"));
    }
}
