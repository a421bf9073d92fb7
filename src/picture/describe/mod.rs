//! The Describe board: a ring of segments, the pieces on it and the standings beneath.

mod emblem;
#[cfg(test)]
pub mod gallery;
mod look;
mod pieces;
mod ring;
mod spinner;
mod standings;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::sync::Arc;

pub use look::Look;
pub use spinner::Spinner;

use super::svg::Svg;
use super::{DrawError, Drawing, raster};
use crate::deck::Pile;
use crate::games::describe::Segment;
use ring::Ring;

const WIDTH: u16 = 800;
const MOST_PIECES: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct DescribePicture {
    /// From 10 to 98.
    pub finish: Segment,
    /// One to ten, in any order.
    pub pieces: Vec<DrawnPiece>,
    pub labels: Labels,
}

/// Every word on the board but the names of its pieces.
#[derive(Clone, Debug, PartialEq)]
pub struct Labels {
    pub start: String,
    pub finish: String,
    pub piles: Vec<PileLabels>,
    /// Marks who plays next, where there is no room to name their category.
    pub next: String,
    pub next_at_finish: String,
    pub winner: String,
    /// What each [`Look`] is called. It stands in for a name that the font cannot draw.
    pub looks: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PileLabels {
    pub pile: Pile,
    pub name: String,
    /// For a piece that plays next, from this pile.
    pub next: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DrawnPiece {
    pub look: Look,
    /// Users' text, as they typed it.
    pub name: String,
    /// May lie past FINISH.
    pub at: Segment,
    /// Where the last move began, if this piece made one.
    pub from: Option<Segment>,
    pub state: PieceState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceState {
    Waiting,
    Next,
    Winner,
}

impl Drawing for DescribePicture {
    fn draw(&self) -> Result<Arc<[u8]>, DrawError> {
        raster::png(&self.svg())
    }
}

impl DescribePicture {
    fn svg(&self) -> Svg {
        let ranked = self.ranked();
        let ring = Ring::new(self.finish);
        let mut svg = Svg::new(WIDTH, WIDTH + standings::height(ranked.len()));
        ring.draw(&mut svg, &self.labels);
        pieces::draw(&mut svg, &ring, &ranked);
        standings::draw(&mut svg, self, &ranked);
        svg
    }

    /// The leader first.
    pub fn ranked(&self) -> Vec<&DrawnPiece> {
        let mut ranked: Vec<_> = self.pieces.iter().take(MOST_PIECES).collect();
        ranked.sort_by_key(|piece| Reverse((piece.state == PieceState::Winner, piece.at)));
        ranked
    }
}

impl DrawnPiece {
    /// Segments gained in the last move, or lost.
    pub fn gain(&self) -> i32 {
        self.from.map_or(0, |from| i32::from(self.at.0) - i32::from(from.0))
    }
}

impl Labels {
    fn of(&self, pile: Pile) -> Option<&PileLabels> {
        self.piles.iter().find(|labels| labels.pile == pile)
    }
}
