//! Judges guesses and clues against an entry.
//!
//! A message is folded into words (`fold`), which the tables of the entry's language turn into
//! terms (`vocabulary`, `lexicon`, `term`). `guess` looks among them for one of the entry's `names`
//! (`answer`, `typo`) that is meant as a guess (`denial`, `other_thing`, `talk`), or else for
//! `closeness`. `clue` looks for anything forbidden (`taboo`, `disguise`, `by_ear`, `hints`). A false foul is
//! the worst mistake, and a point for a different word comes next, so each doubt falls the other way.

mod answer;
mod by_ear;
mod closeness;
mod clue;
mod denial;
mod disguise;
mod fold;
mod guess;
mod hints;
mod inflection;
mod lexicon;
mod markup;
mod names;
mod number;
mod other_thing;
mod record;
mod spelling;
mod taboo;
mod talk;
mod term;
#[cfg(test)]
mod tests;
mod typo;
mod verdict;
mod vocabulary;

pub use clue::judge_clue;
pub use fold::fold;
pub use guess::judge_guess;
pub use talk::is_chatter;
pub use verdict::{Breach, ClueVerdict, GuessVerdict};
