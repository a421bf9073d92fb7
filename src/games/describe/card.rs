//! An entry from the moment it is dealt, and what became of it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Side;
use crate::deck::Entry;
use crate::ids::UserId;
use crate::referee::Breach;
use crate::time::Moment;

/// Counts the entries dealt in a game, so that a button acts only on the one it came with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CardNo(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub no: CardNo,
    pub entry: Entry,
    /// The stamp of the action that dealt it. Guesses count from then.
    pub dealt: Moment,
    /// When it first reached a describer.
    pub shown: Option<Moment>,
    /// It took the place of another while its describers were talking.
    pub follows: bool,
    /// A word that may have been a foul, for the players to settle.
    pub suspect: Option<String>,
}

impl Card {
    /// A clue sent sooner than this after the entry changed was written for the old one.
    const REACTION: Duration = Duration::from_secs(1);

    pub(super) fn could_prompt_clue_at(&self, stamped: Moment) -> bool {
        if self.follows {
            self.shown.is_some_and(|shown| stamped >= shown + Self::REACTION)
        } else {
            stamped >= self.dealt
        }
    }

    pub(super) fn guessed(&self, by: UserId, side: Side, stamped: Moment) -> Fate {
        let took = self.shown.filter(|&shown| shown < stamped).map(|shown| stamped.since(shown));
        Fate::Guessed { by, side, took }
    }
}

/// The describers and the entry in their hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Desk {
    pub describers: Vec<UserId>,
    /// The describers who are giving clues by DM, and so need the guesses brought to them.
    pub in_dm: Vec<UserId>,
    pub hand: Card,
}

/// A card that is out of play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub card: Card,
    pub until: Moment,
    pub fate: Fate,
    /// Who described it, if the turn has since changed hands.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) described_by: Option<Vec<UserId>>,
    /// Its fate in play, if that has since been corrected.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first_fate: Option<Fate>,
}

impl Played {
    pub(super) fn new(card: Card, until: Moment, fate: Fate) -> Self {
        Self { card, until, fate, described_by: None, first_fate: None }
    }

    /// Given back to the side that won it in play, a card is its guesser's again.
    pub(super) fn correct(&mut self, fate: Fate) {
        let first = self.first_fate.get_or_insert_with(|| self.fate.clone());
        let is_given_back = fate.scorer().is_some() && fate.scorer() == first.scorer();
        self.fate = if is_given_back { first.clone() } else { fate };
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Guessed {
        by: UserId,
        side: Side,
        took: Option<Duration>,
    },
    /// Answered aloud, on a describer's word.
    Spoken(Side),
    Awarded(Side),
    Passed,
    InHand,
    Fouled(Foul),
    Struck,
    /// Retired by a pause, and never revealed.
    SetAside,
}

impl Fate {
    pub fn scorer(&self) -> Option<Side> {
        match *self {
            Self::Guessed { side, .. } | Self::Spoken(side) | Self::Awarded(side) => Some(side),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Foul {
    /// Found by the referee in a typed clue.
    Typed {
        describer: UserId,
        breach: Breach,
    },
    Called {
        by: UserId,
    },
}
