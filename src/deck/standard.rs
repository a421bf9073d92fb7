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
