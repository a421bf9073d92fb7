//! Who plays for which side, and whose turn it is to describe.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::config::Mode;
use crate::games::Colour;
use crate::ids::PlayerId;

/// A piece's place in the order of play, which passes from each side to the next higher and round
/// again. [`Describe::owner`](super::Describe::owner) says whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Side(pub u8);

impl Side {
    /// Teams play in the order of their colours.
    pub fn of_team(colour: Colour) -> Self {
        Self(colour as u8)
    }
}

/// Whose piece a side is, which depends on the mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Team(Colour),
    /// They keep the piece even if they have left.
    Player(PlayerId),
    Everybody,
}

/// The index of the next describer in a side's line-up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rotation(usize);

/// A place in a line-up outlasts its player, so that the rotation holds and they can have it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Member {
    player: PlayerId,
    presence: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Presence {
    Here,
    Away,
    Switched,
    /// Away, and the computer with this number has their place.
    Covered(u32),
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

    pub fn members(&self, side: Side) -> impl Iterator<Item = PlayerId> {
        self.line_up(side)
            .iter()
            .filter(|member| member.presence == Presence::Here)
            .map(|member| member.player)
    }

    /// The first player to have sat on `side`, even if they have left.
    pub(super) fn first_member(&self, side: Side) -> Option<PlayerId> {
        self.line_up(side).first().map(|member| member.player)
    }

    pub fn size(&self, side: Side) -> usize {
        self.members(side).count()
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.0.keys().flat_map(|&side| self.members(side))
    }

    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        self.find(player, Presence::Here)
    }

    pub(super) fn side_left_by(&self, player: PlayerId) -> Option<Side> {
        let has_left = |member: &Member| {
            member.player == player
                && matches!(member.presence, Presence::Away | Presence::Covered(_))
        };
        self.all_sides().find(|&side| self.line_up(side).iter().any(has_left))
    }

    /// Whether somebody has left `side`, and no computer has taken their place.
    pub(super) fn has_leaver(&self, side: Side) -> bool {
        self.line_up(side).iter().any(|member| member.presence == Presence::Away)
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

    /// Puts `player` on `side`, and on no other. A computer that has their place there gives it up.
    pub fn seat(&mut self, player: PlayerId, side: Side) {
        self.take_back_place(player, side);
        self.mark(player, |_| true, Presence::Switched);
        let line_up = self.0.entry(side).or_default();
        match line_up.iter_mut().find(|member| member.player == player) {
            Some(member) => member.presence = Presence::Here,
            None => line_up.push(Member { player, presence: Presence::Here }),
        }
    }

    /// Seats a new computer on `side`, in the place of a leaver if there is one.
    pub(super) fn seat_computer(&mut self, side: Side) -> PlayerId {
        let numbers = self.0.values().flatten().filter_map(|member| match member.player {
            PlayerId::Computer(number) => Some(number),
            _ => None,
        });
        let number = numbers.max().unwrap_or(0).wrapping_add(1);
        let computer = Member { player: PlayerId::Computer(number), presence: Presence::Here };
        let line_up = self.0.entry(side).or_default();
        let last = match line_up.iter_mut().find(|member| member.presence == Presence::Away) {
            Some(place) => {
                Member { presence: Presence::Covered(number), ..std::mem::replace(place, computer) }
            }
            None => computer,
        };
        line_up.push(last);
        computer.player
    }

    fn take_back_place(&mut self, player: PlayerId, side: Side) -> Option<()> {
        let line_up = self.0.get_mut(&side)?;
        let own = line_up.iter().position(|member| member.player == player)?;
        let Presence::Covered(number) = line_up[own].presence else { return None };
        let place =
            line_up.iter().position(|member| member.player == PlayerId::Computer(number))?;
        line_up[place].presence = Presence::Switched;
        line_up.swap(own, place);
        Some(())
    }

    pub(super) fn unseat(&mut self, player: PlayerId) {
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

    /// The sides in the game, including any that everybody has left.
    pub(super) fn all_sides(&self) -> impl Iterator<Item = Side> {
        self.0.keys().copied()
    }

    pub(super) fn visit_players(&mut self, visit: &mut dyn FnMut(&mut PlayerId)) {
        self.0.values_mut().flatten().for_each(|member| visit(&mut member.player));
    }

    /// The side's members, from the one whose turn it is to describe.
    pub(super) fn in_line(&self, side: Side, Rotation(next): Rotation) -> Vec<PlayerId> {
        let line_up = self.line_up(side).iter();
        let from_next = line_up.clone().skip(next).chain(line_up.take(next));
        from_next
            .filter(|member| member.presence == Presence::Here)
            .map(|member| member.player)
            .collect()
    }

    pub(super) fn rotation_after(&self, side: Side, describer: PlayerId) -> Option<Rotation> {
        let line_up = self.line_up(side);
        let index = line_up.iter().position(|member| member.player == describer)?;
        Some(Rotation((index + 1) % line_up.len()))
    }

    fn line_up(&self, side: Side) -> &[Member] {
        self.0.get(&side).map_or(&[], Vec::as_slice)
    }

    fn find(&self, player: PlayerId, presence: Presence) -> Option<Side> {
        let sought = Member { player, presence };
        self.0.iter().find(|(_, line_up)| line_up.contains(&sought)).map(|(&side, _)| side)
    }

    fn mark(&mut self, player: PlayerId, was: impl Fn(Presence) -> bool, now: Presence) {
        for member in self.0.values_mut().flatten() {
            if member.player == player && was(member.presence) {
                member.presence = now;
            }
        }
    }
}
