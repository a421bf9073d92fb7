//! An entry from the moment it is dealt, and what became of it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::card_log::CardLog;
use super::{Refusal, Side};
use crate::deck::Entry;
use crate::games::unsaved::Unsaved;
use crate::ids::PlayerId;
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
    /// If `suspect` is the entry itself, heard in a call, when the describer stopped speaking.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) said_aloud: Option<Moment>,
}

impl Card {
    /// A clue or a tap that comes sooner than this after the entry changed was for the old one.
    const REACTION: Duration = Duration::from_secs(1);

    pub(super) fn could_prompt_clue_at(&self, stamped: Moment) -> bool {
        if self.follows {
            self.shown.is_some_and(|shown| stamped >= shown + Self::REACTION)
        } else {
            stamped >= self.dealt
        }
    }

    /// How long the describers had had it when an answer was given at `stamped`.
    pub(super) fn time_to(&self, stamped: Moment) -> Option<Duration> {
        self.shown.filter(|&shown| shown < stamped).map(|shown| stamped.since(shown))
    }

    pub(super) fn guessed(&self, by: PlayerId, side: Side, stamped: Moment) -> Fate {
        Fate::Guessed { by, side, took: self.time_to(stamped) }
    }
}

/// The describers and the entry in their hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    pub describers: Vec<PlayerId>,
    #[serde(rename = "hand")]
    pub card: Card,
    #[serde(skip)]
    pub log: Unsaved<CardLog>,
}

impl Hand {
    pub(super) fn new(describers: Vec<PlayerId>, card: Card) -> Self {
        Self { describers, card, log: Unsaved::default() }
    }

    /// Gives back the card that was in hand.
    pub(super) fn replace_card(&mut self, card: Card) -> Card {
        self.log = Unsaved::default();
        std::mem::replace(&mut self.card, card)
    }

    /// Whether `by` may act at this moment on `card`, or on whichever is in hand.
    pub(super) fn permits(
        &self,
        by: PlayerId,
        card: Option<CardNo>,
        at: Moment,
    ) -> Result<(), Refusal> {
        // A new card takes the place of the old one on the screen, and so catches a late tap.
        let is_surprise = self.card.follows && self.log.dealt_by != Some(by);
        let is_new = at < self.card.shown.unwrap_or(self.card.dealt) + Card::REACTION;
        if card.is_some_and(|card| card != self.card.no) {
            Err(Refusal::EntryGone)
        } else if !self.describers.contains(&by) {
            Err(Refusal::NotDescribing)
        } else if card.is_some() && is_surprise && is_new {
            Err(Refusal::JustArrived)
        } else {
            Ok(())
        }
    }

    pub(super) fn visit_players(&mut self, visit: &mut dyn FnMut(&mut PlayerId)) {
        self.log = Unsaved::default();
        self.describers.iter_mut().for_each(visit);
    }
}

/// A card that is out of play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub card: Card,
    pub until: Moment,
    pub fate: Fate,
    /// Who described it, if the turn has since changed hands.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) described_by: Option<Vec<PlayerId>>,
    /// Its fate in play, if that has since been corrected.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first_fate: Option<Fate>,
}

impl Played {
    pub(super) fn new(card: Card, until: Moment, fate: Fate) -> Self {
        Self { card, until, fate, described_by: None, first_fate: None }.without_echo()
    }

    /// Given back to the side that won it in play, a card is its guesser's again.
    pub(super) fn correct(&mut self, fate: Fate) {
        let first = self.first_fate.get_or_insert_with(|| self.fate.clone());
        let is_given_back = fate.winner().is_some() && fate.winner() == first.winner();
        self.fate = if is_given_back { first.clone() } else { fate };
    }

    pub(super) fn visit_players(&mut self, visit: &mut dyn FnMut(&mut PlayerId)) {
        for fate in [&mut self.fate].into_iter().chain(&mut self.first_fate) {
            match fate {
                Fate::Guessed { by, .. } | Fate::Stolen { by: Some(by), .. } => visit(by),
                Fate::Fouled(foul) => visit(foul.player_mut()),
                _ => {}
            }
        }
        self.described_by.iter_mut().flatten().for_each(visit);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Guessed {
        by: PlayerId,
        side: Side,
        took: Option<Duration>,
    },
    /// Answered aloud, on a describer's word.
    Spoken(Side),
    Awarded(Side),
    Passed,
    InHand,
    /// Guessed by a rival after time. Nobody is named if it was awarded.
    Stolen {
        by: Option<PlayerId>,
        side: Side,
    },
    Fouled(Foul),
    Struck,
    /// Retired by a pause, and never revealed.
    SetAside,
}

impl Fate {
    /// The side that has the card, whether it scored it or stole it.
    pub(super) fn winner(&self) -> Option<Side> {
        match *self {
            Self::Stolen { side, .. } => Some(side),
            _ => self.scorer(),
        }
    }

    /// The side whose answer counts towards the turn.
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
        describer: PlayerId,
        breach: Breach,
    },
    Called {
        by: PlayerId,
    },
}

impl Foul {
    pub(super) fn player_mut(&mut self) -> &mut PlayerId {
        match self {
            Self::Typed { describer: player, .. } | Self::Called { by: player } => player,
        }
    }
}
