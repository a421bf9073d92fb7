//! The ways in which a roll can be used or a card obeyed.

use super::{Effect, Hop, Piece, Place, Position, Square, Symbol};
use crate::games::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Go(Hop),
    /// The chooser's piece, then the rival's that takes its place.
    Swap(Hop, Hop),
    /// Spends a star on leaving home; another roll says where to.
    LetOut(Piece),
    /// Plays the star card in hand on this player.
    Target(Colour),
    Again,
    Rest,
}

impl Choice {
    /// The chooser's own piece first.
    pub fn hops(self) -> impl Iterator<Item = Hop> {
        let hops = match self {
            Self::Go(hop) => [Some(hop), None],
            Self::Swap(own, rival) => [Some(own), Some(rival)],
            Self::LetOut(_) | Self::Target(_) | Self::Again | Self::Rest => [None, None],
        };
        hops.into_iter().flatten()
    }
}

impl Position {
    pub(super) fn uses_of(&self, roll: Symbol, colour: Colour) -> Vec<Choice> {
        let moves = self.free(colour).map(|(piece, at)| self.rolled(piece, at.along(1), roll));
        let let_out = self.next_out(colour).filter(|_| roll == Symbol::Star);
        moves.map(Choice::Go).chain(let_out.map(Choice::LetOut)).collect()
    }

    /// Where `roll` takes `piece`, if `first` is the first square that it may stop on.
    pub(super) fn rolled(&self, piece: Piece, first: Square, roll: Symbol) -> Hop {
        let square = first.seek(roll);
        let (level, beyond) = match roll {
            Symbol::Up => (square.level().up(), Place::Safe),
            Symbol::Down => (square.level().down(), Place::Home),
            Symbol::Star | Symbol::Plus | Symbol::Circle => {
                return self.hop(piece, Place::On(square));
            }
        };
        let onto = level.map_or(beyond, |level| Place::On(square.facing(level)));
        Hop { via: Some(square), ..self.hop(piece, onto) }
    }

    /// One choice for each different outcome; none if the card cannot be obeyed.
    pub(super) fn ways_to_obey(&self, effect: Effect, colour: Colour) -> Vec<Choice> {
        match effect {
            Effect::Again => return vec![Choice::Again],
            Effect::Rest => return vec![Choice::Rest],
            Effect::Swap => return self.swaps(colour),
            _ => {}
        }
        let moves = self.free(colour).flat_map(|(piece, at)| {
            let places = self.reach(effect, colour, at).into_iter();
            places.filter(move |&onto| onto != Place::On(at)).map(move |onto| self.hop(piece, onto))
        });
        let entry = self
            .next_out(colour)
            .filter(|_| matches!(effect, Effect::Up | Effect::Out))
            .map(|piece| self.hop(piece, Place::On(self.corner(colour).square())));
        let mut hops: Vec<Hop> = Vec::new();
        for hop in moves.chain(entry) {
            if !hops.iter().any(|other| (other.piece, other.end()) == (hop.piece, hop.end())) {
                hops.push(hop);
            }
        }
        hops.into_iter().map(Choice::Go).collect()
    }

    /// Where a card can send `colour`'s piece that stands `at` a square.
    fn reach(&self, effect: Effect, colour: Colour, at: Square) -> Vec<Place> {
        let change_level = |level: Option<_>, beyond| {
            level.map_or(vec![beyond], |level| at.neighbours(level).map(Place::On).collect())
        };
        match effect {
            Effect::Up => change_level(at.level().up(), Place::Safe),
            Effect::Down => change_level(at.level().down(), Place::Home),
            Effect::Home => vec![Place::Home],
            Effect::Restart => vec![Place::On(self.corner(colour).square())],
            Effect::Along(steps) => vec![Place::On(at.along(steps))],
            Effect::Across => vec![Place::On(at.opposite())],
            Effect::Pounce => self
                .rivals(colour)
                .filter(|(_, square)| square.level() == at.level())
                .map(|(_, square)| Place::On(square))
                .collect(),
            Effect::Out | Effect::Swap | Effect::Again | Effect::Rest => Vec::new(),
        }
    }

    fn swaps(&self, colour: Colour) -> Vec<Choice> {
        let replace = |piece, other, square| Hop {
            meets: self.stack(square).rfind(|&beneath| beneath != other),
            ..self.hop(piece, Place::On(square))
        };
        self.free(colour)
            .flat_map(|(own, here)| {
                self.rivals(colour)
                    .filter(move |(_, there)| here.level().up() == Some(there.level()))
                    .map(move |(rival, there)| {
                        Choice::Swap(replace(own, rival, there), replace(rival, own, here))
                    })
            })
            .collect()
    }

    /// The other players' uncovered pieces.
    fn rivals(&self, colour: Colour) -> impl Iterator<Item = (Piece, Square)> {
        self.colours_from(colour).skip(1).flat_map(|other| self.free(other))
    }
}
