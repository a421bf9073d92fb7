//! The Describe board: a ring of segments, the pieces on it and the standings beneath.

mod emblem;
mod pieces;
mod ring;
mod standings;

use std::cmp::Reverse;

use super::Look;
use super::svg::Svg;
use crate::games::describe::Segment;
use emblem::Emblem;
use ring::Ring;

const WIDTH: u16 = 800;
const MOST_PIECES: usize = 10;
const LONGEST_NAME: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct TrackScene {
    /// From 10 to 98.
    pub finish: Segment,
    /// One to ten, in any order.
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub look: Look,
    /// Users' text, as they typed it.
    pub name: String,
    /// May lie past FINISH.
    pub at: Segment,
    /// Where the last move began, if this piece made one.
    pub from: Option<Segment>,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Waiting,
    Next,
    Winner,
}

impl TrackScene {
    pub(super) fn svg(&self) -> Svg {
        let ranked = self.ranked();
        let ring = Ring::new(self.finish);
        let mut svg = Svg::new(WIDTH, WIDTH + standings::height(ranked.len()));
        ring.draw(&mut svg);
        pieces::draw(&mut svg, &ring, &ranked);
        standings::draw(&mut svg, self.finish, &ranked);
        svg
    }

    pub(super) fn alt_text(&self) -> String {
        let opening = format!("The Describe board, with FINISH at {}.", self.finish.0);
        let pieces = self.ranked().into_iter().map(|piece| piece.in_words(self.finish));
        [opening].into_iter().chain(pieces).collect::<Vec<_>>().join(" ")
    }

    /// The leader first.
    fn ranked(&self) -> Vec<&Piece> {
        let mut ranked: Vec<_> = self.pieces.iter().take(MOST_PIECES).collect();
        ranked.sort_by_key(|piece| Reverse((piece.standing == Standing::Winner, piece.at)));
        ranked
    }
}

impl Piece {
    /// Segments gained in the last move, or lost.
    fn gain(&self) -> i32 {
        self.from.map_or(0, |from| i32::from(self.at.0) - i32::from(from.0))
    }

    fn in_words(&self, finish: Segment) -> String {
        let name: String =
            self.name.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
        let category = Emblem::of(self.at.pile()).name;
        let place = match self.at {
            Segment::START => format!("on START ({category})"),
            at if at == finish => "on FINISH".to_owned(),
            at if at > finish => format!("{} past FINISH", at.0 - finish.0),
            at => format!("on {} ({category})", at.0),
        };
        let moved = match self.gain() {
            0 => String::new(),
            gain @ 1.. => format!(", forward {gain}"),
            loss => format!(", back {}", -loss),
        };
        let standing = match self.standing {
            Standing::Waiting => "",
            Standing::Next => ", plays next",
            Standing::Winner => ", wins",
        };
        format!("{name}: {place}{moved}{standing}.")
    }
}
