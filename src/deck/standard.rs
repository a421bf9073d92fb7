use std::sync::{Arc, LazyLock};

use super::Deck;
use super::read::read_text;

const CSV: &str = include_str!("../../config/decks/standard.csv");

impl Deck {
    /// The built-in deck.
    pub fn standard() -> Arc<Self> {
        #[expect(clippy::expect_used, reason = "the file is compiled in, and tests read it")]
        static STANDARD: LazyLock<Arc<Deck>> =
            LazyLock::new(|| Arc::new(read_text(CSV).expect("the standard deck is valid").deck));
        Arc::clone(&STANDARD)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::deck::Category;
    use crate::referee::fold;

    #[test]
    fn each_category_has_500_entries() {
        let deck = Deck::standard();
        assert_eq!(Category::ALL.map(|category| deck.count(Some(category))), [500; 6]);
        assert_eq!(deck.count(None), 0);
    }

    #[test]
    fn the_file_is_canonical_and_draws_no_notes() {
        let reading = read_text(CSV).unwrap();
        assert_eq!(reading.notes, []);
        assert!(reading.deck.to_csv().lines().eq(CSV.lines()));
    }

    #[test]
    fn no_two_answers_are_alike_after_folding() {
        let mut answers = HashMap::<_, Vec<_>>::new();
        for answer in Deck::standard().entries().flat_map(|e| e.also.into_iter().chain([e.text])) {
            answers.entry(fold(&answer)).or_default().push(answer);
        }
        let alike: Vec<_> = answers.values().filter(|alike| alike.len() > 1).collect();
        assert!(alike.is_empty(), "{alike:?}");
    }
}
