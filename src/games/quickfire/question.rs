//! One entry, and the hints that have been given for it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::deck::{Category, Entry};
use crate::time::Moment;

/// The time from one hint to the next, and from the last to the answer.
const HINT_GAP: Duration = Duration::from_secs(8);
/// A deck may hold more, and then the easiest stands for all after the second.
const MOST_CLUES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub(super) entry: Entry,
    pub(super) asked_at: Moment,
    /// When each hint after the first was given.
    hinted_at: Vec<Moment>,
    /// When the next hint is due or, after the last, the answer.
    pub(super) due: Moment,
    /// Somebody has typed since it was asked.
    pub(super) was_tried: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint<'a> {
    Clue(&'a str),
    /// The entry's text, of which only the shape and the first letter may be shown.
    Shape(&'a str),
}

impl Question {
    pub(super) fn new(mut entry: Entry, now: Moment) -> Self {
        if entry.clues.len() > MOST_CLUES {
            entry.clues.drain(MOST_CLUES - 1..entry.clues.len() - 1);
        }
        let mut question =
            Self { entry, asked_at: now, hinted_at: vec![], due: now, was_tried: false };
        question.restart_wait(now);
        question
    }

    pub fn category(&self) -> Option<Category> {
        self.entry.category
    }

    #[cfg(test)]
    pub fn answer(&self) -> &str {
        &self.entry.text
    }

    /// The hints given so far, oldest first.
    pub fn hints(&self) -> impl Iterator<Item = Hint<'_>> {
        let clues = self.entry.clues.iter().map(|clue| Hint::Clue(clue));
        clues.chain([Hint::Shape(&self.entry.text)]).take(self.hinted_at.len() + 1)
    }

    /// What a right answer earns if it is sent at `stamped`.
    pub fn points_at(&self, stamped: Moment) -> u32 {
        match self.hinted_at.iter().filter(|&&hinted| hinted <= stamped).count() {
            0 => 3,
            1 if self.entry.clues.len() > 1 => 2,
            _ => 1,
        }
    }

    pub(super) fn hints_left(&self) -> usize {
        self.entry.clues.len().saturating_sub(self.hinted_at.len())
    }

    /// When the answer will be shown, if nobody finds it.
    pub(super) fn ends_at(&self) -> Moment {
        (0..self.hints_left()).fold(self.due, |due, _| due + HINT_GAP)
    }

    pub(super) fn give_hint(&mut self, now: Moment) {
        self.hinted_at.push(now);
        self.restart_wait(now);
    }

    /// Gives the latest hint its whole time, from `now`. An entry's only clue stands twice as long.
    pub(super) fn restart_wait(&mut self, now: Moment) {
        let is_only_clue = self.entry.clues.len() == 1 && self.hinted_at.is_empty();
        self.due = now + if is_only_clue { 2 * HINT_GAP } else { HINT_GAP };
    }

    pub(super) fn is_valid(&self) -> bool {
        let clues = self.entry.clues.len();
        (1..=MOST_CLUES).contains(&clues) && self.hinted_at.len() <= clues
    }
}
