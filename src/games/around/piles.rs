//! The three piles of cards, which have no order and are drawn from at random.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use rand::RngCore;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::{CardPile, Effect, EffectCard, Level};

#[expect(clippy::expect_used, reason = "compiled in, and read by every test of the game")]
static PILES: LazyLock<Piles> = LazyLock::new(|| {
    Piles::parse(include_str!("../../../config/around/cards.toml")).expect("a valid cards.toml")
});

/// Keeps a turn to a line or two of the log on a phone.
const LONGEST_NAME: usize = 24;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Piles {
    star: Vec<EffectCard>,
    plus: Vec<EffectCard>,
    circle: Vec<EffectCard>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
enum PileFlaw {
    #[error(transparent)]
    Syntax(#[from] toml::de::Error),
    #[error("the {0:?} pile is empty")]
    Empty(CardPile),
    #[error("{0:?} needs a name of its own, in plain words of up to {LONGEST_NAME} characters")]
    Name(String),
    #[error("{0:?} must move a piece, and by less than a lap of the inner level")]
    Distance(String),
    #[error("{0:?} gives another turn, which only a plus card can")]
    OutOfTurn(String),
}

impl Piles {
    fn parse(text: &str) -> Result<Self, PileFlaw> {
        let piles: Self = toml::from_str(text)?;
        let mut names = BTreeSet::new();
        for pile in CardPile::ALL {
            if piles.cards(pile).is_empty() {
                return Err(PileFlaw::Empty(pile));
            }
            for EffectCard { name, effect } in piles.cards(pile) {
                let plain = name.chars().all(|c| c.is_alphanumeric() || " ',-!?".contains(c));
                let fits = (1..=LONGEST_NAME).contains(&name.chars().count());
                if !(plain && fits && names.insert(name)) {
                    return Err(PileFlaw::Name(name.to_string()));
                }
                let lap = 4 * Level::Inner.side();
                match effect {
                    Effect::Along(steps) if !(1..lap).contains(&steps.unsigned_abs()) => {
                        return Err(PileFlaw::Distance(name.to_string()));
                    }
                    Effect::Again if pile != CardPile::Plus => {
                        return Err(PileFlaw::OutOfTurn(name.to_string()));
                    }
                    _ => {}
                }
            }
        }
        Ok(piles)
    }

    fn cards(&self, pile: CardPile) -> &[EffectCard] {
        match pile {
            CardPile::Star => &self.star,
            CardPile::Plus => &self.plus,
            CardPile::Circle => &self.circle,
        }
    }
}

/// The cards drawn since each pile was last shuffled, by their place in its list. Should the list
/// change under a saved game, the worst that follows is one uneven shuffle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Discards(BTreeMap<CardPile, BTreeSet<usize>>);

impl Discards {
    pub fn draw(&mut self, pile: CardPile, rng: &mut dyn RngCore) -> EffectCard {
        let (cards, drawn) = (PILES.cards(pile), self.0.entry(pile).or_default());
        if (0..cards.len()).all(|index| drawn.contains(&index)) {
            drawn.clear();
        }
        let index =
            (0..cards.len()).filter(|index| !drawn.contains(index)).choose(rng).unwrap_or(0);
        drawn.insert(index);
        cards[index].clone()
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    #[test]
    fn a_pile_is_reshuffled_from_its_own_discards_only_when_it_runs_out() {
        let (mut discards, mut rng) = (Discards::default(), StdRng::seed_from_u64(1));
        for pile in [CardPile::ALL, CardPile::ALL].concat() {
            let whole: BTreeSet<_> =
                PILES.cards(pile).iter().map(|card| card.name.clone()).collect();
            let drawn = whole.iter().map(|_| discards.draw(pile, &mut rng).name).collect();
            assert_eq!(whole, drawn);
        }
    }

    #[test]
    fn discards_from_a_longer_pile_do_no_harm() {
        let mut discards = Discards([(CardPile::Star, (0..99).collect())].into());
        let card = discards.draw(CardPile::Star, &mut StdRng::seed_from_u64(1));
        assert!(PILES.star.contains(&card));
    }

    #[test]
    fn a_flawed_card_is_named() {
        let flaw = |circle: &str| {
            let text = format!(
                "star = [{{ name = 'A', effect = 'up' }}]\n\
                 plus = [{{ name = 'B', effect = 'again' }}]\ncircle = [{circle}]"
            );
            Piles::parse(&text).err()
        };
        assert_eq!(flaw("{ name = 'C', effect.along = -3 }"), None);
        assert_eq!(flaw(""), Some(PileFlaw::Empty(CardPile::Circle)));
        assert_eq!(flaw("{ name = 'A', effect = 'up' }"), Some(PileFlaw::Name("A".into())));
        assert_eq!(flaw("{ name = '*C*', effect = 'up' }"), Some(PileFlaw::Name("*C*".into())));
        assert_eq!(flaw("{ name = 'C', effect.along = 20 }"), Some(PileFlaw::Distance("C".into())));
        assert_eq!(flaw("{ name = 'C', effect = 'again' }"), Some(PileFlaw::OutOfTurn("C".into())));
    }
}
