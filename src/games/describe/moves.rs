//! What a player can do, and why they may be refused.

use serde::{Deserialize, Serialize};

use super::{CardNo, Fix, Side};
use crate::ids::PlayerId;

/// A move that names a card acts on that one or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Go,
    /// In an all-play, draws a new entry. Without a card, means the one in hand.
    Pass(Option<CardNo>),
    /// That side gave the answer aloud.
    GotIt(CardNo, Side),
    /// Two teams gave an all-play's answer aloud at once.
    Tie(CardNo),
    Foul,
    /// A foul that was heard while this card was in hand, and has taken a moment to confirm.
    FoulOn(CardNo),
    Spin,
    Forward,
    PushBack(Side),
    /// Opens Fix score on the play that ended with this card.
    Review(CardNo),
    /// The same, at a later page of corrections.
    ReviewPage(CardNo, u8),
    /// Corrects the last play, whichever that is.
    Fix(Fix),
    /// Corrects the play that ended with this card.
    Correct(CardNo, Fix),
    /// Has the server accept the guess that a describer accepted for this card.
    KeepAnswer(CardNo),
    /// Moves a player over to the short-handed side.
    Transfer(PlayerId),
    /// Takes the short-handed side out of the game.
    Drop,
    /// Seats a computer in place of somebody who has gone.
    TakeOver,
    /// A computer gives up a turn that cannot be played.
    SitOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotSeated,
    AlreadyOn(Side),
    NoSuchTeam,
    Full,
    /// The move is the describers' to make.
    NotDescribing,
    /// The move is this side's to make.
    NotYours(Side),
    /// The move has no place in this phase.
    NotNow,
    EntryGone,
    NoPassesLeft,
    TooSoonToRedraw,
    TimeIsUp,
    /// The tap was surely meant for the card before.
    JustArrived,
    /// A foul has only just been called, and this is taken for the same one.
    SameFoul,
    /// A pause would rob the rivals of their steal.
    Stealing,
    NothingToKeep,
    NobodyToTakeOver,
    /// This team is on FINISH, too late to switch to it.
    AtFinish(Side),
    NothingToFix,
    ShortHanded,
}
