//! Any of the games, behind the one set of [`Rules`].

use serde::{Deserialize, Serialize};

use super::around::{self, Around};
use super::describe::{self, Describe};
use super::{Action, Context, Rules, Score, Step};
use crate::ids::UserId;
use crate::time::Moment;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    #[default]
    Describe,
    Around,
}

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Describe, Self::Around];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Game {
    Describe(Box<Describe>),
    Around(Box<Around>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Describe(describe::Move),
    Around(around::Move),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Describe(describe::Event),
    Around(around::Event),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Describe(describe::Refusal),
    Around(around::Refusal),
    /// The move belongs to another game.
    WrongGame,
}

macro_rules! each_game {
    ($self:ident, $game:ident => $body:expr) => {
        match $self {
            Game::Describe($game) => $body,
            Game::Around($game) => $body,
        }
    };
}

impl Move {
    /// It puts an earlier result right, and so need not wait for play to resume.
    pub fn is_correction(self) -> bool {
        matches!(self, Self::Describe(describe::Move::Review(_) | describe::Move::Fix(_)))
    }

    /// A choice within a step, such as which piece to move.
    pub fn is_choice(self) -> bool {
        match self {
            Self::Describe(play) => play.is_choice(),
            Self::Around(play) => play.is_choice(),
        }
    }
}

impl Game {
    pub fn describe(&self) -> Option<&Describe> {
        match self {
            Self::Describe(game) => Some(game),
            Self::Around(_) => None,
        }
    }

    /// The move that Go stands for, in a game that has one.
    pub fn go(&self) -> Option<Move> {
        self.describe().map(|_| Move::Describe(describe::Move::Go))
    }

    /// A timer that the players can see is running, so nobody needs a nudge.
    pub fn is_racing(&self) -> bool {
        self.describe().is_some_and(|game| game.turn_ends().is_some())
    }

    /// Nobody is watching, though the game could go on by itself.
    pub fn is_deserted(&self) -> bool {
        matches!(self, Self::Around(game) if game.is_deserted())
    }
}

impl Rules for Game {
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(
        &mut self,
        action: Action<Move>,
        context: &mut Context<'_>,
    ) -> Result<Vec<Event>, Refusal> {
        macro_rules! apply {
            ($game:ident as $kind:ident) => {{
                let own = action
                    .try_map(|play| if let Move::$kind(play) = play { Some(play) } else { None });
                let events =
                    $game.apply(own.ok_or(Refusal::WrongGame)?, context).map_err(Refusal::$kind)?;
                Ok(events.into_iter().map(Event::$kind).collect())
            }};
        }
        match self {
            Self::Describe(game) => apply!(game as Describe),
            Self::Around(game) => apply!(game as Around),
        }
    }

    fn legal_actions(&self, player: UserId) -> Vec<Move> {
        match self {
            Self::Describe(game) => {
                game.legal_actions(player).into_iter().map(Move::Describe).collect()
            }
            Self::Around(game) => {
                game.legal_actions(player).into_iter().map(Move::Around).collect()
            }
        }
    }

    fn awaited(&self) -> Vec<UserId> {
        each_game!(self, game => game.awaited())
    }

    fn deadline(&self) -> Option<Moment> {
        each_game!(self, game => game.deadline())
    }

    fn step(&self) -> Step {
        each_game!(self, game => game.step())
    }

    fn players(&self) -> Vec<UserId> {
        each_game!(self, game => game.players())
    }

    fn is_over(&self) -> bool {
        each_game!(self, game => game.is_over())
    }

    fn scores(&self) -> Vec<Score> {
        each_game!(self, game => game.scores())
    }
}
