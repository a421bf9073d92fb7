//! Guessing at one secret, from nothing but its category and what has been said.

use std::time::Duration;

use crate::deck::Category;
use crate::games::SecretNo;
use crate::guesser::KnownFacts;
use crate::referee::fold;
use crate::time::Moment;

/// About what a quick person takes to read a clue and type a word.
const AFTER_CLUE: Duration = Duration::from_millis(1800);
/// The wait for another guess at the same clues. It grows with each, as ideas run out.
const BETWEEN_GUESSES: Duration = Duration::from_millis(2500);
const SLOWER_EACH_TIME: Duration = Duration::from_millis(500);
/// After this many guesses it waits for another clue, and does not work through the deck.
const MOST_GUESSES_A_CLUE: u32 = 8;
/// It would know another computer's clues at once, so it lets the people have all of them first.
const HEAD_START: Duration = Duration::from_secs(13);
const BETWEEN_COMPUTERS: Duration = Duration::from_millis(700);
/// It has had a whole turn to think about a steal, so it lets the people type first.
const AFTER_KEEPING_QUIET: Duration = Duration::from_millis(3500);
/// In a flood, the oldest clues and guesses are forgotten.
const MOST_REMEMBERED: usize = 200;

pub(super) struct Guessing {
    pub secret: SecretNo,
    known: KnownFacts,
    may_guess: bool,
    /// The wait between the first clue and the first guess.
    first_wait: Duration,
    /// Keeps it from speaking at the same instant as another computer.
    stagger: Duration,
    since_last_clue: u32,
    /// `None` until there is a clue to go on.
    due: Option<Moment>,
    is_thinking: bool,
}

impl Guessing {
    pub fn new(
        secret: SecretNo,
        category: Option<Category>,
        is_from_computer: bool,
        order: u32,
    ) -> Self {
        let wait = if is_from_computer { HEAD_START } else { AFTER_CLUE };
        let stagger = BETWEEN_COMPUTERS * order;
        Self {
            secret,
            known: KnownFacts { category, ..KnownFacts::default() },
            may_guess: false,
            first_wait: wait + stagger,
            stagger,
            since_last_clue: 0,
            due: None,
            is_thinking: false,
        }
    }

    /// If it has had to keep quiet, it does not answer the instant that it may.
    pub fn allow(&mut self, may_guess: bool, now: Moment) {
        if may_guess && !self.may_guess {
            self.due = self.due.map(|due| due.max(now + AFTER_KEEPING_QUIET + self.stagger / 2));
        }
        self.may_guess = may_guess;
    }

    pub fn hear_clue(&mut self, clue: &str, now: Moment) {
        remember(&mut self.known.clues, clue);
        self.due = Some(match self.due {
            None => now + self.first_wait,
            // More clues never put off a guess that it was about to make.
            Some(due) if self.since_last_clue == 0 => due,
            Some(_) => now + AFTER_CLUE,
        });
        self.since_last_clue = 0;
    }

    pub fn hear_guess(&mut self, guess: &str) {
        if !self.has_tried(guess) {
            remember(&mut self.known.tried, guess);
        }
    }

    pub fn deadline(&self) -> Option<Moment> {
        let has_ideas = self.since_last_clue < MOST_GUESSES_A_CLUE;
        self.due.filter(|_| self.may_guess && has_ideas && !self.is_thinking)
    }

    pub fn ask(&mut self) -> KnownFacts {
        self.is_thinking = true;
        self.known.clone()
    }

    /// The best guess that nobody has made while it was thinking.
    pub fn choose(&mut self, ranking: Vec<String>, now: Moment) -> Option<String> {
        self.is_thinking = false;
        self.due = Some(now + BETWEEN_GUESSES + SLOWER_EACH_TIME * self.since_last_clue);
        self.since_last_clue += 1;
        let guess = ranking.into_iter().find(|guess| self.may_guess && !self.has_tried(guess))?;
        self.hear_guess(&guess);
        Some(guess)
    }

    fn has_tried(&self, guess: &str) -> bool {
        let guess = fold(guess);
        self.known.tried.iter().any(|tried| fold(tried) == guess)
    }
}

fn remember(memory: &mut Vec<String>, text: &str) {
    memory.push(text.to_owned());
    memory.drain(..memory.len().saturating_sub(MOST_REMEMBERED));
}
