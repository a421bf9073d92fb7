//! One computer player. Like the games, it reads no clock and does no I/O.

use std::fmt;
use std::time::Duration;

use super::describing::Describing;
use super::guessing::Guessing;
use crate::games::{Move, Overheard, SeatView, SecretNo, Step};
use crate::guesser::KnownFacts;
use crate::time::Moment;

/// Time for the people to read what has just happened, and to reach for Fix score. A move that is
/// refused is tried again after as long.
const BEFORE_MOVING: Duration = Duration::from_secs(5);

/// Something that a person in the same seat could do.
#[derive(Clone, PartialEq)]
pub enum Act {
    /// It has seen its secret, so the clock may start.
    Look(SecretNo),
    /// Sent privately, so that the referee holds back a deck's careless clue at no cost.
    Clue(String),
    Guess(String),
    Play(Move),
}

pub(super) enum Intent {
    Act(Act),
    /// It wants the guesser's ranking, for [`Client::choose`].
    Ask(SecretNo, KnownFacts),
}

pub(super) struct Client {
    /// Its place among the table's computers, which keeps them from all speaking at once.
    order: u32,
    job: Option<Job>,
}

enum Job {
    Move { step: Step, play: Move, due: Moment },
    Describe(Describing),
    Guess(Guessing),
}

impl Client {
    pub fn new(order: u32) -> Self {
        Self { order, job: None }
    }

    /// It forgets all that it has heard when the secret changes.
    pub fn see(&mut self, view: SeatView<Move>, now: Moment) {
        self.job = Some(match (self.job.take(), view) {
            (Some(Job::Move { step: old, due, .. }), SeatView::ToMove { step, play })
                if old == step =>
            {
                Job::Move { step, play, due }
            }
            (_, SeatView::ToMove { step, play }) => {
                Job::Move { step, play, due: now + BEFORE_MOVING }
            }
            (job, SeatView::Describing { secret, clues, pass }) => {
                let mut describing = match job {
                    Some(Job::Describe(same)) if same.secret == secret => same,
                    Some(Job::Describe(last)) => last.followed_by(secret, clues, now),
                    _ => Describing::new(secret, clues, now),
                };
                describing.pass = pass;
                Job::Describe(describing)
            }
            (job, SeatView::Listening { secret, category, may_guess, is_from_computer }) => {
                let mut guessing = match job {
                    Some(Job::Guess(same)) if same.secret == secret => same,
                    _ => Guessing::new(secret, category, is_from_computer, self.order),
                };
                guessing.allow(may_guess, now);
                Job::Guess(guessing)
            }
        });
    }

    pub fn hear(&mut self, heard: &Overheard, now: Moment) {
        match (&mut self.job, heard) {
            (Some(Job::Describe(describing)), Overheard::Guess(_)) => describing.hear_guess(now),
            (Some(Job::Guess(guessing)), Overheard::Clue(clue)) => guessing.hear_clue(clue, now),
            (Some(Job::Guess(guessing)), Overheard::Guess(guess)) => guessing.hear_guess(guess),
            _ => {}
        }
    }

    /// When it next needs [`Self::wake`].
    pub fn deadline(&self) -> Option<Moment> {
        match self.job.as_ref()? {
            Job::Move { due, .. } => Some(*due),
            Job::Describe(describing) => describing.deadline(),
            Job::Guess(guessing) => guessing.deadline(),
        }
    }

    /// Call this only once the deadline has come.
    pub fn wake(&mut self, now: Moment) -> Option<Intent> {
        match self.job.as_mut()? {
            Job::Move { play, due, .. } => {
                *due = now + BEFORE_MOVING;
                Some(Intent::Act(Act::Play(*play)))
            }
            Job::Describe(describing) => describing.wake(now).map(Intent::Act),
            Job::Guess(guessing) => Some(Intent::Ask(guessing.secret, guessing.ask())),
        }
    }

    /// Takes the guesser's ranking, best first. One for an earlier secret is dropped.
    pub fn choose(&mut self, secret: SecretNo, ranking: Vec<String>, now: Moment) -> Option<Act> {
        match &mut self.job {
            Some(Job::Guess(guessing)) if guessing.secret == secret => {
                guessing.choose(ranking, now).map(Act::Guess)
            }
            _ => None,
        }
    }
}

/// Clues and guesses give entries away, so they stay out of the log.
impl fmt::Debug for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Look(secret) => write!(f, "Look({secret:?})"),
            Self::Clue(_) => f.write_str("Clue(..)"),
            Self::Guess(_) => f.write_str("Guess(..)"),
            Self::Play(play) => write!(f, "Play({play:?})"),
        }
    }
}
