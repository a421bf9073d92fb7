//! Where the pieces stand, and which lie on which.

use serde::{Deserialize, Serialize};

use super::{Corner, Square};
use crate::games::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Size {
    Medium,
    Small,
}

impl Size {
    /// In the order that they leave home.
    pub const ALL: [Self; 2] = [Self::Medium, Self::Small];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Piece {
    pub colour: Colour,
    pub size: Size,
}

impl Piece {
    pub fn pair(colour: Colour) -> [Self; 2] {
        Size::ALL.map(|size| Self { colour, size })
    }

    fn may_rest_on(self, other: Self) -> bool {
        self.size == Size::Small || other.size == Size::Medium
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Home,
    On(Square),
    Safe,
}

impl Place {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::On(square) => Some(square),
            Self::Home | Self::Safe => None,
        }
    }

    /// Levels climbed: 0 at home, 4 in the Safe House.
    pub fn height(self) -> u8 {
        match self {
            Self::Home => 0,
            Self::On(square) => 1 + square.level() as u8,
            Self::Safe => 4,
        }
    }
}

/// One piece's journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hop {
    pub piece: Piece,
    pub from: Place,
    /// The triangle that it passes through.
    pub via: Option<Square>,
    pub onto: Place,
    /// The top piece that it finds there.
    pub meets: Option<Piece>,
}

impl Hop {
    /// A medium cannot pin a small, and goes home instead.
    pub fn bounces(self) -> bool {
        self.meets.is_some_and(|other| !self.piece.may_rest_on(other))
    }

    pub fn end(self) -> Place {
        if self.bounces() { Place::Home } else { self.onto }
    }
}

/// Every piece in order of arrival, so that of two on one square the later is on top.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position(Vec<(Piece, Place)>);

impl FromIterator<(Piece, Place)> for Position {
    fn from_iter<I: IntoIterator<Item = (Piece, Place)>>(pieces: I) -> Self {
        Self(pieces.into_iter().collect())
    }
}

impl Position {
    /// Lower pieces before those on top of them.
    pub fn pieces(&self) -> impl DoubleEndedIterator<Item = (Piece, Place)> {
        self.0.iter().copied()
    }

    /// The colours in play, clockwise.
    pub fn colours(&self) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().filter(|&colour| self.has(colour))
    }

    pub fn has(&self, colour: Colour) -> bool {
        self.pieces().any(|(piece, _)| piece.colour == colour)
    }

    /// The colours in play, clockwise from `first`.
    pub fn colours_from(&self, first: Colour) -> impl Iterator<Item = Colour> {
        let mut colours = Colour::ALL;
        colours.rotate_left(first as usize);
        colours.into_iter().filter(|&colour| self.has(colour))
    }

    /// The player on `colour`'s left.
    pub fn after(&self, colour: Colour) -> Colour {
        self.colours_from(colour).nth(1).unwrap_or(colour)
    }

    /// Each colour has a corner of its own, except that two players sit opposite each other.
    pub fn corner(&self, colour: Colour) -> Corner {
        let own = |colour| Corner::CLOCKWISE[colour as usize];
        match self.colours().next() {
            Some(first) if first != colour && self.colours().count() == 2 => own(first).opposite(),
            _ => own(colour),
        }
    }

    pub fn place(&self, piece: Piece) -> Place {
        self.pieces().find(|&(other, _)| other == piece).map_or(Place::Home, |(_, place)| place)
    }

    /// From the bottom up.
    pub fn stack(&self, square: Square) -> impl DoubleEndedIterator<Item = Piece> {
        self.pieces().filter(move |&(_, place)| place == Place::On(square)).map(|(piece, _)| piece)
    }

    /// The piece that lies directly on this one.
    pub fn pinned_by(&self, piece: Piece) -> Option<Piece> {
        self.stack(self.place(piece).square()?).skip_while(|&other| other != piece).nth(1)
    }

    /// `colour`'s pieces that are on the board and uncovered.
    pub fn free(&self, colour: Colour) -> impl Iterator<Item = (Piece, Square)> {
        Piece::pair(colour)
            .into_iter()
            .filter(|&piece| self.pinned_by(piece).is_none())
            .filter_map(|piece| Some((piece, self.place(piece).square()?)))
    }

    /// The piece that would be next to leave `colour`'s home.
    pub fn next_out(&self, colour: Colour) -> Option<Piece> {
        Piece::pair(colour).into_iter().find(|&piece| self.place(piece) == Place::Home)
    }

    pub fn winner(&self) -> Option<Colour> {
        self.colours().find(|&colour| {
            Piece::pair(colour).iter().all(|&piece| self.place(piece) == Place::Safe)
        })
    }

    /// What would come of sending `piece` to `onto`.
    pub(super) fn hop(&self, piece: Piece, onto: Place) -> Hop {
        let meets = onto.square().and_then(|square| self.stack(square).rfind(|&top| top != piece));
        Hop { piece, from: self.place(piece), via: None, onto, meets }
    }

    pub(super) fn make(&mut self, hop: Hop) {
        self.0.retain(|&(piece, _)| piece != hop.piece);
        self.0.push((hop.piece, hop.end()));
    }

    /// Whether two to four colours have one piece of each size, and no medium lies on a small.
    pub(super) fn is_sound(&self) -> bool {
        let mut pieces: Vec<_> = self.pieces().map(|(piece, _)| piece).collect();
        pieces.sort();
        self.colours().count() >= 2
            && pieces.iter().copied().eq(self.colours().flat_map(Piece::pair))
            && pieces.iter().all(|&low| self.pinned_by(low).is_none_or(|top| top.may_rest_on(low)))
    }
}
