//! What every game offers, and all that the rest of the bot knows about one.

use rand::RngCore;
use serde::{Deserialize, Serialize};

use super::{Colour, Score};
use crate::deck::Deal;
use crate::ids::UserId;
use crate::time::Moment;

/// A game's rules, with no clock, I/O or wording of their own.
pub trait Rules {
    type Move;
    type Event;
    type Refusal;

    /// A refusal leaves the game as it was.
    fn apply(
        &mut self,
        action: Action<Self::Move>,
        context: &mut Context<'_>,
    ) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// The people whom play is waiting for.
    fn awaited(&self) -> Vec<UserId>;

    /// The buttons of this step: `apply` accepts each from `player`, who may be anyone.
    fn legal_actions(&self, player: UserId) -> Vec<Self::Move>;

    /// When the game next needs [`Action::Wake`].
    fn deadline(&self) -> Option<Moment>;

    /// Changes whenever play starts waiting for something new, and never returns to an old value.
    fn step(&self) -> Step;

    /// The people now seated.
    fn players(&self) -> Vec<UserId>;

    fn is_over(&self) -> bool;

    /// What the game so far adds to each person's record.
    fn scores(&self) -> Vec<Score>;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action<Move> {
    Play {
        by: UserId,
        play: Move,
    },
    /// Takes a seat in a game under way, or returns to one.
    Join {
        player: UserId,
        colour: Option<Colour>,
    },
    Leave(UserId),
    /// Moves play on without whoever is awaited.
    Skip,
    /// The deadline may have come. Harmless if it has not.
    Wake,
    /// Play stopped at `since`: a pause, a restart or a lost connection. Never refused.
    Halt {
        since: Moment,
    },
    /// Play goes on after a halt, with fresh time-outs. Never refused.
    Resume,
}

impl<Move> Action<Move> {
    pub(super) fn try_map<Own>(self, own: impl FnOnce(Move) -> Option<Own>) -> Option<Action<Own>> {
        Some(match self {
            Self::Play { by, play } => Action::Play { by, play: own(play)? },
            Self::Join { player, colour } => Action::Join { player, colour },
            Self::Leave(player) => Action::Leave(player),
            Self::Skip => Action::Skip,
            Self::Wake => Action::Wake,
            Self::Halt { since } => Action::Halt { since },
            Self::Resume => Action::Resume,
        })
    }
}

/// Everything that an action may draw on from outside the game.
pub struct Context<'a> {
    pub now: Moment,
    /// When the player acted, by Discord's stamp. No later than `now`.
    pub stamped: Moment,
    pub rng: &'a mut dyn RngCore,
    pub dealer: &'a mut dyn Deal,
}

/// Numbers what a game is waiting for, so that an old button can be told from a current one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step(pub u32);

impl Step {
    pub fn advance(&mut self) {
        self.0 = self.0.wrapping_add(1);
    }
}
