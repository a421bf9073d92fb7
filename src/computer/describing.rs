//! Giving one secret's clues at a person's pace.

use std::collections::VecDeque;
use std::time::Duration;

use super::Act;
use crate::games::{Move, SecretNo};
use crate::time::Moment;

/// Time for the tick on the last answer to be seen.
const BEFORE_FIRST_CLUE: Duration = Duration::from_millis(1200);
/// A clue stands for this long, and for as long again as it takes to read.
const TO_THINK: Duration = Duration::from_millis(3500);
const TO_READ_A_LETTER: Duration = Duration::from_millis(40);
/// A wrong guess shows that the team needs the next clue, which then comes this soon.
const AFTER_WRONG_GUESS: Duration = Duration::from_secs(2);
/// How long the team has with every clue before it counts as stuck.
const BEFORE_PASSING: Duration = Duration::from_secs(9);
/// It stops passing after this many secrets in a row at which nobody has guessed.
const MOST_IGNORED: u32 = 3;

pub(super) struct Describing {
    pub secret: SecretNo,
    pub pass: Option<Move>,
    /// The clues that it has yet to give.
    clues: VecDeque<String>,
    progress: ClueStage,
    due: Moment,
    /// How many secrets it has given up since anybody guessed.
    ignored: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ClueStage {
    Dealt,
    Seen,
    Begun,
}

impl Describing {
    pub fn new(secret: SecretNo, clues: Vec<String>, now: Moment) -> Self {
        let (clues, progress) = (clues.into(), ClueStage::Dealt);
        Self { secret, pass: None, clues, progress, due: now, ignored: 0 }
    }

    pub fn followed_by(self, secret: SecretNo, clues: Vec<String>, now: Moment) -> Self {
        Self { ignored: self.ignored, ..Self::new(secret, clues, now) }
    }

    pub fn hear_guess(&mut self, now: Moment) {
        self.ignored = 0;
        if self.progress == ClueStage::Begun && !self.clues.is_empty() {
            self.due = self.due.min(now + AFTER_WRONG_GUESS);
        }
    }

    pub fn deadline(&self) -> Option<Moment> {
        let may_pass = self.pass.is_some() && self.ignored < MOST_IGNORED;
        let has_more = self.progress == ClueStage::Dealt || !self.clues.is_empty();
        (has_more || may_pass).then_some(self.due)
    }

    pub fn wake(&mut self, now: Moment) -> Option<Act> {
        if self.progress == ClueStage::Dealt {
            (self.progress, self.due) = (ClueStage::Seen, now + BEFORE_FIRST_CLUE);
            return Some(Act::Look(self.secret));
        }
        self.progress = ClueStage::Begun;
        self.due = now + BEFORE_PASSING;
        let Some(clue) = self.clues.pop_front() else {
            self.ignored += 1;
            return self.pass.map(Act::Play);
        };
        if !self.clues.is_empty() {
            let letters = u32::try_from(clue.chars().count()).unwrap_or(u32::MAX);
            self.due = now + TO_THINK + TO_READ_A_LETTER.saturating_mul(letters);
        }
        Some(Act::Clue(clue))
    }
}
