//! `parlour guess`: the computer's guesses at the standard deck, over JSON Lines.

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::json_lines;
use super::models::OnFirstUse;
use crate::deck::{Category, DrawSource};
use crate::guesser::{Question, Ranker};
use crate::language::Language;

#[derive(Deserialize)]
#[serde(expecting = "an object with \"category\" and \"clues\"")]
struct Case {
    category: Option<String>,
    clues: Vec<String>,
}

#[derive(Serialize)]
struct Answer {
    guesses: Vec<String>,
}

pub fn run() -> Result<ExitCode> {
    let (ranker, decks) = (OnFirstUse::new(Ranker::load), DrawSource::standard(Language::English));
    json_lines::serve(|case: Case| {
        let question = case.into_question()?;
        Ok(Answer { guesses: ranker.get()?.best(&decks, &question)? })
    })
}

impl Case {
    fn into_question(self) -> Result<Question> {
        ensure!(self.clues.iter().any(|clue| !clue.trim().is_empty()), "give at least one clue");
        let category = self.category.map(|name| {
            Category::from_name(&name).with_context(|| {
                format!("\"category\" is one of {}", Category::ALL.map(Category::name).join(", "))
            })
        });
        Ok(Question { category: category.transpose()?, clues: self.clues, tried: Vec::new() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn question(line: &str) -> Result<Option<Category>, String> {
        let question = serde_json::from_str::<Case>(line).unwrap().into_question();
        question.map(|question| question.category).map_err(|error| error.to_string())
    }

    #[test]
    fn a_line_needs_a_clue_and_may_name_a_category() {
        assert_eq!(question(r#"{"clues": ["slow"]}"#), Ok(None));
        assert_eq!(
            question(r#"{"category": "People", "clues": ["a"]}"#),
            Ok(Some(Category::Person))
        );
        assert_eq!(question(r#"{"clues": [" "]}"#), Err("give at least one clue".to_owned()));
        let refusal = question(r#"{"category": "pets", "clues": ["slow"]}"#).unwrap_err();
        assert!(refusal.ends_with("person, world, object, action, nature, random"));
    }
}
