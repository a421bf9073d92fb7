//! What a game says about its lobby.

use serde::{Deserialize, Serialize};

use super::{Colour, Context, ServerFacts};
use crate::config::{DeckChoice, Preferences};
use crate::deck::Category;
use crate::ids::PlayerId;

/// More would leave the people little to do but read.
pub const MOST_COMPUTERS: usize = 5;

/// The choices that are made before a game begins. This is the lobby's half of
/// [`Rules`](super::Rules).
pub trait SetupRules {
    type Game;
    /// One of the lobby's options. Its JSON rides in buttons, so no variant is ever renamed.
    type Change;

    fn seating(&self) -> Seating;

    /// Whether the game has no lobby and no seats. It begins as soon as it is started, and anybody
    /// in the channel may play it.
    fn is_open_to_all(&self) -> bool {
        false
    }

    /// Returns false if the change belongs to another game.
    fn change(&mut self, change: Self::Change, server: &ServerFacts) -> bool;

    /// The deck that was asked for by name, if any was.
    fn named_deck(&self) -> Option<&DeckChoice> {
        None
    }

    fn spoken_play(&self, _server: &ServerFacts) -> SpokenPlay {
        SpokenPlay::Never
    }

    /// The deck that the game would draw on, which [`ServerFacts::deck`] and the dealer then match.
    fn deck(&self, _server: &ServerFacts) -> Option<DeckChoice> {
        None
    }

    /// Whether that deck will do for these seats. The game does not begin unless it will.
    fn check_deck(
        &self,
        _seats: &[(Colour, Occupant)],
        _server: &ServerFacts,
    ) -> Result<(), MissingClues> {
        Ok(())
    }

    /// Takes whatever `/start` left unsaid from the server's settings.
    fn inherit(&mut self, _settings: &Preferences) {}

    /// Takes whatever should outlast a game from the setup that the channel last played.
    fn remember(&mut self, _last: &Self) {}

    /// Starts play, with `first` to move if it is given. The seats satisfy [`Self::seating`].
    fn begin(
        &self,
        seats: &[(Colour, Occupant)],
        first: Option<Colour>,
        context: &mut Context<'_>,
    ) -> Option<Self::Game>;

    /// Takes on any choices that changed during `game`, and returns the seats as it left them.
    /// The lobby finds a colour for a seat that has none.
    fn carry_over(&mut self, game: &Self::Game) -> Vec<(Option<Colour>, Occupant)>;
}

/// Whether a game has any use for listening in a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpokenPlay {
    Never,
    Possible,
    /// The players mean to talk, so the lobby offers to listen.
    Expected,
}

/// A game needs entries with clues, and its deck has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissingClues {
    pub deck: DeckChoice,
    /// The category that lacks them, if others have some.
    pub category: Option<Category>,
}

/// Who can sit where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    pub colours: Colours,
    pub fewest: usize,
    pub most: usize,
    pub allows_computers: bool,
}

/// What a seat's colour means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    /// Each colour in use is a team, and there must be two or more.
    Teams {
        smallest: usize,
    },
    /// Each colour has one seat.
    OneSeatEach,
    Unused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    Person(PlayerId),
    Computer,
}

impl Occupant {
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Self::Person(player) => Some(player),
            Self::Computer => None,
        }
    }

    pub fn player_mut(&mut self) -> Option<&mut PlayerId> {
        match self {
            Self::Person(player) => Some(player),
            Self::Computer => None,
        }
    }
}
