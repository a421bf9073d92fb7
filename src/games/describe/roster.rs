//! Who plays for which side, and whose turn it is to describe.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::config::Mode;
use crate::games::Colour;
use crate::ids::UserId;

/// Whoever owns a piece. Play passes from each side to the next higher, and round again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Side(pub u8);

impl From<Colour> for Side {
    fn from(colour: Colour) -> Self {
        Self(colour as u8)
    }
}

impl Side {
    /// Meaningful only for a team.
    pub fn colour(self) -> Colour {
        Colour::ALL[usize::from(self.0) % Colour::ALL.len()]
    }
}

/// Whereabouts in a side's line-up the next describer is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rotation(usize);

/// A place in a line-up outlasts its player, so that the rotation holds and they can have it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Member {
    player: UserId,
    presence: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Presence {
    Here,
    Away,
    Switched,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster(BTreeMap<Side, Vec<Member>>);

impl Roster {
    /// Enough for a crowd, and few enough for the line-ups to fit in a message.
    pub const MAX_PLAYERS: usize = 40;
    pub const MIN_TEAM: usize = 2;
    pub const MIN_FREE_FOR_ALL: usize = 3;
    pub const MAX_FREE_FOR_ALL: usize = 10;

    /// The sides that have anybody on them, in order of play.
    pub fn sides(&self) -> impl Iterator<Item = Side> {
        self.0.keys().copied().filter(|&side| self.size(side) > 0)
    }

    pub fn members(&self, side: Side) -> impl Iterator<Item = UserId> {
        self.line_up(side)
            .iter()
            .filter(|member| member.presence == Presence::Here)
            .map(|member| member.player)
    }

    /// Whose piece this is in a free-for-all, even if they have left.
    pub fn founder(&self, side: Side) -> Option<UserId> {
        self.line_up(side).first().map(|member| member.player)
    }

    pub fn size(&self, side: Side) -> usize {
        self.members(side).count()
    }

    pub fn players(&self) -> impl Iterator<Item = UserId> {
        self.0.keys().flat_map(|&side| self.members(side))
    }

    pub fn side_of(&self, player: UserId) -> Option<Side> {
        self.find(player, Presence::Here)
    }

    pub(super) fn side_left_by(&self, player: UserId) -> Option<Side> {
        self.find(player, Presence::Away)
    }

    pub(super) fn has(&self, side: Side) -> bool {
        self.0.contains_key(&side)
    }

    pub(super) fn after(&self, side: Side) -> Side {
        self.sides().find(|&next| next > side).or(self.sides().next()).unwrap_or(side)
    }

    pub(super) fn smallest(&self, except: Option<Side>) -> Option<Side> {
        self.0
            .keys()
            .copied()
            .filter(|&side| Some(side) != except)
            .min_by_key(|&side| self.size(side))
    }

    /// The side that stops play until it has more players or is dropped.
    pub fn short_handed(&self, mode: Mode) -> Option<Side> {
        let smallest = self.smallest(None)?;
        let is_short = match mode {
            Mode::Teams | Mode::Together => self.size(smallest) < Self::MIN_TEAM,
            Mode::FreeForAll => self.sides().count() < Self::MIN_FREE_FOR_ALL,
        };
        is_short.then_some(smallest)
    }

    /// Puts `player` on `side`, and on no other.
    pub fn seat(&mut self, player: UserId, side: Side) {
        self.mark(player, |_| true, Presence::Switched);
        let line_up = self.0.entry(side).or_default();
        match line_up.iter_mut().find(|member| member.player == player) {
            Some(member) => member.presence = Presence::Here,
            None => line_up.push(Member { player, presence: Presence::Here }),
        }
    }

    pub(super) fn unseat(&mut self, player: UserId) {
        self.mark(player, |presence| presence == Presence::Here, Presence::Away);
    }

    /// Takes `side` out of the game, and shares its players among the smallest of the others.
    pub(super) fn dissolve(&mut self, side: Side) {
        for player in self.members(side).collect::<Vec<_>>() {
            if let Some(smallest) = self.smallest(Some(side)) {
                self.seat(player, smallest);
            }
        }
        self.0.remove(&side);
    }

    /// Puts everybody on `side`.
    pub(super) fn unite(&mut self, side: Side) {
        for player in self.players().collect::<Vec<_>>() {
            self.seat(player, side);
        }
        self.0.retain(|&kept, _| kept == side);
    }

    /// Empty sides included.
    pub(super) fn side_count(&self) -> usize {
        self.0.len()
    }

    /// Up to `most` describers, always leaving someone to guess where the side has two players.
    pub(super) fn describers(
        &self,
        side: Side,
        Rotation(next): Rotation,
        most: usize,
    ) -> Vec<UserId> {
        let line_up = self.line_up(side).iter();
        let from_next = line_up.clone().skip(next).chain(line_up.take(next));
        from_next
            .filter(|member| member.presence == Presence::Here)
            .map(|member| member.player)
            .take(most.min(self.size(side).saturating_sub(1)).max(1))
            .collect()
    }

    pub(super) fn rotation_after(&self, side: Side, describer: UserId) -> Option<Rotation> {
        let line_up = self.line_up(side);
        let index = line_up.iter().position(|member| member.player == describer)?;
        Some(Rotation((index + 1) % line_up.len()))
    }

    fn line_up(&self, side: Side) -> &[Member] {
        self.0.get(&side).map_or(&[], Vec::as_slice)
    }

    fn find(&self, player: UserId, presence: Presence) -> Option<Side> {
        let sought = Member { player, presence };
        self.0.iter().find(|(_, line_up)| line_up.contains(&sought)).map(|(&side, _)| side)
    }

    fn mark(&mut self, player: UserId, was: impl Fn(Presence) -> bool, now: Presence) {
        for member in self.0.values_mut().flatten() {
            if member.player == player && was(member.presence) {
                member.presence = now;
            }
        }
    }
}
