//! All that a game tells a computer player.

use super::{SecretNo, Step};
use crate::deck::Category;

/// What a computer's seat may see just now, and may do about it.
///
/// A game never hands over an entry. A describer gets its clues, and a guesser gets nothing of it.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub enum SeatView<Move> {
    /// Play is waiting for this move, and no person is there to make it.
    ToMove { step: Step, play: Move },
    Describing {
        secret: SecretNo,
        /// Hardest first.
        clues: Vec<String>,
        /// The move that gives the secret up for another, while that is allowed.
        pass: Option<Move>,
    },
    Listening {
        secret: SecretNo,
        /// The category that everybody has been told, if there is one.
        category: Option<Category>,
        may_guess: bool,
        /// The clues are the deck's own, which a computer would know at once.
        is_from_computer: bool,
    },
}

/// Something said in the open about the secret in play.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub enum Overheard {
    Clue(String),
    Guess(String),
}

impl<Move> SeatView<Move> {
    pub(super) fn map<Any>(self, any: fn(Move) -> Any) -> SeatView<Any> {
        match self {
            Self::ToMove { step, play } => SeatView::ToMove { step, play: any(play) },
            Self::Describing { secret, clues, pass } => {
                SeatView::Describing { secret, clues, pass: pass.map(any) }
            }
            Self::Listening { secret, category, may_guess, is_from_computer } => {
                SeatView::Listening { secret, category, may_guess, is_from_computer }
            }
        }
    }
}
