//! Judges guesses and clues against an entry.
//!
//! A message is folded into words (`fold`), which the word tables turn into terms (`lexicon`,
//! `term`). `guess` looks among them for one of the entry's names (`answer`, `typo`), and `clue`
//! for anything forbidden (`taboo`, `disguise`, `hints`). A false foul is the worst mistake, and
//! a point for a different word comes next, so each doubt falls the other way.

mod answer;
mod clue;
mod disguise;
mod fold;
mod guess;
mod hints;
mod inflection;
mod lexicon;
mod markup;
mod number;
mod record;
mod rhyme;
mod spelling;
mod taboo;
mod term;
#[cfg(test)]
mod tests;
mod typo;
mod verdict;
mod vocabulary;

pub use clue::judge_clue;
pub use fold::fold;
pub use guess::judge_guess;
pub use verdict::{Breach, ClueVerdict, GuessVerdict};
