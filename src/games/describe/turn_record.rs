//! What has happened so far in a turn.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Card, CardNo, Event, Fate, Foul, Played, Side};
use crate::config::Options;
use crate::deck::{Entry, Pile};
use crate::ids::PlayerId;
use crate::time::Moment;

/// A foul called this soon after another is the same one, heard by somebody else.
const SAME_FOUL: Duration = Duration::from_secs(3);

/// The record of a turn, which grows as it is played and is then settled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub side: Side,
    pub pile: Pile,
    /// Earned by winning the side's own all-play.
    pub bonus: bool,
    /// Empty until the first Go.
    pub describers: Vec<PlayerId>,
    pub played: Vec<Played>,
    /// What was on the timer when play last stopped.
    pub left: Duration,
    /// The foul that forfeited the turn.
    pub foul: Option<Foul>,
    /// The rivals were offered its last card.
    #[serde(default)]
    pub had_steal: bool,
}

impl Turn {
    pub(super) fn new(side: Side, pile: Pile, options: &Options) -> Self {
        let left = Duration::from_secs(options.seconds.get().into());
        Self {
            side,
            pile,
            bonus: false,
            describers: vec![],
            played: vec![],
            left,
            foul: None,
            had_steal: false,
        }
    }

    pub fn has_begun(&self) -> bool {
        !self.describers.is_empty()
    }

    /// Entries answered, whether or not a foul has since forfeited them.
    pub fn answered(&self) -> u16 {
        self.count(|fate| fate.scorer().is_some())
    }

    /// How far it moves its own side.
    pub(super) fn scored(&self) -> u16 {
        if self.foul.is_some() { 0 } else { self.answered() }
    }

    pub fn passes_left(&self, options: &Options) -> u16 {
        options.passes.get().saturating_sub(self.count(|fate| *fate == Fate::Passed))
    }

    pub(super) fn count(&self, counts: impl Fn(&Fate) -> bool) -> u16 {
        let count = self.played.iter().filter(|played| counts(&played.fate)).count();
        count.try_into().unwrap_or(u16::MAX)
    }

    pub fn describers_of<'a>(&'a self, played: &'a Played) -> &'a [PlayerId] {
        played.described_by.as_ref().unwrap_or(&self.describers)
    }

    /// How many of the entries that score were described by each of the turn's describers.
    pub(super) fn described(&self) -> BTreeMap<PlayerId, u32> {
        let mut described = BTreeMap::new();
        for played in &self.played {
            let scores = self.foul.is_none() && played.fate.scorer().is_some();
            for &describer in self.describers_of(played) {
                *described.entry(describer).or_default() += u32::from(scores);
            }
        }
        described
    }

    pub(super) fn visit_players(&mut self, visit: &mut dyn FnMut(&mut PlayerId)) {
        self.played.iter_mut().for_each(|played| played.visit_players(visit));
        self.describers.iter_mut().chain(self.foul.as_mut().map(Foul::player_mut)).for_each(visit);
    }

    pub(super) fn has_just_fouled(&self, at: Moment) -> bool {
        self.played
            .last()
            .is_some_and(|last| matches!(last.fate, Fate::Fouled(_)) && at < last.until + SAME_FOUL)
    }

    pub(super) fn hand_to(&mut self, describers: &[PlayerId]) {
        if self.describers != describers {
            let relieved = std::mem::replace(&mut self.describers, describers.to_vec());
            for played in &mut self.played {
                played.described_by.get_or_insert_with(|| relieved.clone());
            }
        }
    }

    /// Holds a foul against an entry that is out of play, unless one already has been.
    pub(super) fn forfeit(&mut self, card: CardNo, foul: Foul) -> Option<Event> {
        let played = self
            .played
            .iter_mut()
            .find(|played| played.card.no == card && !matches!(played.fate, Fate::Fouled(_)))?;
        played.fate = Fate::Fouled(foul.clone());
        Some(Event::Forfeited(played.card.entry.clone(), foul))
    }

    pub(super) fn answer_before(&self, card: &Card) -> Option<&Entry> {
        let before = self.played.iter().take_while(|played| played.card.no != card.no).last()?;
        before.fate.scorer().map(|_| &before.card.entry)
    }
}
