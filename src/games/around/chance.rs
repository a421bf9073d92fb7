//! The die and the draw, behind a seam so that a test can say what comes next.

use rand::{Rng, RngCore};

use super::piles::Discards;
use super::{CardPile, EffectCard, Symbol};

pub trait Chance {
    fn roll(&mut self) -> Symbol;

    fn draw(&mut self, pile: CardPile, discards: &mut Discards) -> EffectCard;
}

impl<R: RngCore> Chance for R {
    fn roll(&mut self) -> Symbol {
        Symbol::ALL[self.random_range(0..Symbol::ALL.len())]
    }

    fn draw(&mut self, pile: CardPile, discards: &mut Discards) -> EffectCard {
        discards.draw(pile, self)
    }
}
