//! What people ask of a game, what comes of it, and why it may be refused.

use serde::{Deserialize, Serialize};

use crate::games::Colour;
use crate::ids::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Roll,
    /// Takes the choice with this number, counting from 1.
    Choose(u8),
    /// Switches the presser's auto-roll on or off.
    AutoRoll,
    /// An absent person is at the table again.
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The race moved on; its log says how.
    Played,
    /// The computer will play this person's steps until they are back.
    Absent(PlayerId),
    Back(PlayerId),
    AutoRoll {
        player: PlayerId,
        on: bool,
    },
    Seated {
        player: PlayerId,
        colour: Colour,
    },
    /// The computer has taken the seat over.
    Left {
        player: PlayerId,
        colour: Colour,
    },
    Won(Colour),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    NotSeated,
    /// Play is waiting for this colour.
    NotYourStep(Colour),
    ChooseFirst,
    NoSuchChoice,
    NotAbsent,
    AlreadySeated(Colour),
    NoFreeSeat,
    /// The computer does not hold this colour, though it holds another.
    ColourUnavailable(Colour),
}
