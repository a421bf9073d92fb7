//! Judges guesses and clues against an entry.

mod fold;
mod verdict;

pub use fold::fold;
pub use verdict::{Breach, ClueVerdict, GuessVerdict};

use crate::deck::Entry;

pub fn judge_guess(entry: &Entry, guess: &str) -> GuessVerdict {
    let guess = fold(guess);
    let mut answers = std::iter::once(&entry.text).chain(&entry.also);
    if answers.any(|answer| fold(answer) == guess) {
        GuessVerdict::Correct
    } else {
        GuessVerdict::Wrong
    }
}

/// Repeating `just_guessed`, the entry before this one, is no foul.
pub fn judge_clue(entry: &Entry, clue: &str, just_guessed: Option<&Entry>) -> ClueVerdict {
    let says = |entry| judge_guess(entry, clue) == GuessVerdict::Correct;
    if says(entry) && !just_guessed.is_some_and(says) {
        ClueVerdict::Foul(Breach::SaidIt { word: clue.to_owned() })
    } else {
        ClueVerdict::Fair
    }
}
