use rand::RngCore;

use super::{Category, Deal, Entry, Pile};

/// For rule tests: deals "Entry1", "Entry2"… in the category asked for, and ♠ entries as Random.
#[derive(Clone, Debug, Default)]
pub struct Numbered {
    dealt: usize,
}

impl Deal for Numbered {
    fn deal(&mut self, pile: Pile, _: &mut dyn RngCore) -> Entry {
        self.dealt += 1;
        let category = match pile {
            Pile::Of(category) => category,
            Pile::Spade => Category::Random,
        };
        Entry { text: format!("Entry{}", self.dealt), category: Some(category), ..Entry::default() }
    }

    fn deal_with_clues(
        &mut self,
        category: Option<Category>,
        rng: &mut dyn RngCore,
    ) -> Option<Entry> {
        let clues = ["Hard", "Middling", "Easy"].map(String::from).into();
        Some(Entry { clues, ..self.deal(category.map_or(Pile::Spade, Pile::Of), rng) })
    }
}
