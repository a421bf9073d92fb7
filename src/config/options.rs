//! How a game of Describe is set up, and the layers of preference that decide it.

use serde::{Deserialize, Serialize};

use super::{DeckChoice, Describers, Length, Passes, Seconds};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    Teams,
    FreeForAll,
    Together,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Text,
    Voice,
}

/// What a foul forfeits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FoulCost {
    Turn,
    Entry,
}

/// A name for three options at once: the number of describers, the cost of a foul, and steals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RuleSet {
    Classic,
    Party,
}

impl RuleSet {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Party];

    pub fn preferences(self) -> Preferences {
        let (describers, foul, steals) = match self {
            Self::Classic => (Describers::MOST, FoulCost::Turn, false),
            Self::Party => (Describers::LEAST, FoulCost::Entry, true),
        };
        let (describers, foul, steals) = (Some(describers), Some(foul), Some(steals));
        Preferences { describers, foul, steals, ..Preferences::default() }
    }
}

/// Every option of one game, settled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub mode: Mode,
    pub style: Style,
    pub seconds: Seconds,
    pub length: Length,
    pub describers: Describers,
    pub passes: Passes,
    pub foul: FoulCost,
    /// Rivals may guess the card that is in hand when time runs out.
    #[serde(default)]
    pub steals: bool,
    pub deck: DeckChoice,
}

impl Options {
    /// `None` for a mix of the two. Without teams, only the cost of a foul tells them apart.
    pub fn rule_set(&self) -> Option<RuleSet> {
        RuleSet::ALL.into_iter().find(|rules| {
            let Preferences { describers, foul, steals, .. } = rules.preferences();
            let teams_agree = (describers, steals) == (Some(self.describers), Some(self.steals));
            foul == Some(self.foul) && (teams_agree || self.mode != Mode::Teams)
        })
    }
}

/// One layer of choices: a `/start`, a server's settings or the host's file. A gap is left to the
/// layer below.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preferences {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<Style>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<Seconds>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<Length>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub describers: Option<Describers>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub passes: Option<Passes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub foul: Option<FoulCost>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steals: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck: Option<DeckChoice>,
}

impl Preferences {
    pub fn over(self, below: Self) -> Self {
        Self {
            style: self.style.or(below.style),
            seconds: self.seconds.or(below.seconds),
            length: self.length.or(below.length),
            describers: self.describers.or(below.describers),
            passes: self.passes.or(below.passes),
            foul: self.foul.or(below.foul),
            steals: self.steals.or(below.steals),
            deck: self.deck.or(below.deck),
        }
    }

    /// The set of rules that this layer chooses whole, if it does.
    pub fn rule_set(&self) -> Option<RuleSet> {
        RuleSet::ALL.into_iter().find(|rules| rules.preferences().over(self.clone()) == *self)
    }
}

/// The bottom layer, which has no gaps.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defaults {
    style: Style,
    seconds: Option<Seconds>,
    length: Option<Length>,
    describers: Describers,
    passes: Passes,
    foul: FoulCost,
    steals: bool,
    pub deck: DeckChoice,
    text: Pace,
    voice: Pace,
}

/// The timer and the lengths that suit a style.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Pace {
    seconds: Seconds,
    length: Length,
    /// For three players, four, and so on to ten.
    free_for_all_lengths: [Length; 8],
}

impl Defaults {
    pub fn settle(&self, chosen: &Preferences, mode: Mode, players: usize) -> Options {
        let style = chosen.style.unwrap_or(self.style);
        let pace = match style {
            Style::Text => &self.text,
            Style::Voice => &self.voice,
        };
        let usual_length = match mode {
            Mode::FreeForAll => pace.free_for_all_lengths[players.clamp(3, 10) - 3],
            Mode::Teams | Mode::Together => pace.length,
        };
        Options {
            mode,
            style,
            seconds: chosen.seconds.or(self.seconds).unwrap_or(pace.seconds),
            length: chosen.length.or(self.length).unwrap_or(usual_length),
            describers: chosen.describers.unwrap_or(self.describers),
            passes: chosen.passes.unwrap_or(self.passes),
            foul: chosen.foul.unwrap_or(self.foul),
            steals: chosen.steals.unwrap_or(self.steals),
            deck: chosen.deck.clone().unwrap_or_else(|| self.deck.clone()),
        }
    }
}
