use rand::seq::SliceRandom;
use rand::{Rng, RngCore};

use super::cards::Card;
use super::shoe::Stack;
use super::{Category, Deal, Entry, Pile, Seen, SeenChanges, Shoe};

/// Deals from a game's shoe what its server has not seen.
pub struct Dealer<'a> {
    shoe: &'a Shoe,
    seen: &'a mut Seen,
    changes: SeenChanges,
}

impl<'a> Dealer<'a> {
    pub fn new(shoe: &'a Shoe, seen: &'a mut Seen) -> Self {
        Self { shoe, seen, changes: SeenChanges::default() }
    }

    pub fn finish(self) -> SeenChanges {
        self.changes
    }

    /// An unseen card, starting these stacks afresh if they are used up. `None` if they hold
    /// nothing but the card just dealt.
    fn draw(&mut self, mut stacks: Vec<Stack<'a>>, rng: &mut dyn RngCore) -> Option<Card<'a>> {
        // Each deck gets an even chance whatever its size, so a few inside jokes do turn up.
        stacks.shuffle(rng);
        let mut pick = |allows: &dyn Fn(&Card) -> bool| {
            stacks.iter().find_map(|stack| stack.pick(allows, rng))
        };
        if let Some(unseen) = pick(&|card| !self.seen.contains(card.key)) {
            return Some(unseen);
        }
        let repeat = pick(&|card| !self.seen.is_latest(card.key))?;
        for card in stacks.iter().flat_map(Stack::cards) {
            self.seen.forget(card.key, &mut self.changes);
        }
        Some(repeat)
    }
}

impl Deal for Dealer<'_> {
    fn deal(&mut self, pile: Pile, rng: &mut dyn RngCore) -> Entry {
        let category = match pile {
            Pile::Of(category) => category,
            Pile::Spade => Category::ALL[rng.random_range(0..Category::ALL.len())],
        };
        let shoe = self.shoe;
        let card = self
            .draw(shoe.stacks_for(category), rng)
            .or_else(|| self.draw(shoe.whole_decks(), rng))
            .unwrap_or_else(|| shoe.first());
        self.seen.insert(card.key, &mut self.changes);
        card.to_entry()
    }
}
