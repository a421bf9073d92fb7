//! The decks that are compiled into Parlour.

use std::sync::{Arc, OnceLock};

use super::Deck;
use crate::language::Language;

/// A deck from `config/decks`, which is unpacked only when a game first draws on it.
pub struct BuiltIn {
    pub name: &'static str,
    /// How many entries it has. Stating this lets decks be listed without reading them.
    pub size: usize,
    language: Language,
    /// Canonical CSV, as `parlour deck check --list` prints it.
    csv: &'static str,
    unpacked: OnceLock<Arc<Deck>>,
}

macro_rules! built_in {
    ($name:literal, $size:literal, $language:ident, $file:literal) => {
        BuiltIn {
            name: $name,
            size: $size,
            language: Language::$language,
            csv: include_str!(concat!("../../config/decks/", $file)),
            unpacked: OnceLock::new(),
        }
    };
}

/// In the order in which they are offered, with the standard deck first.
static BUILT_IN: [BuiltIn; 3] = [
    built_in!("standard", 3000, English, "standard.csv"),
    built_in!("kids", 600, English, "kids.csv"),
    built_in!("pop", 600, English, "pop.csv"),
];

/// What "standard" means in a game that is not in English.
static OTHER_STANDARDS: [BuiltIn; 4] = [
    built_in!("standard", 1200, Spanish, "standard-es.csv"),
    built_in!("standard", 1200, French, "standard-fr.csv"),
    built_in!("standard", 1200, German, "standard-de.csv"),
    built_in!("standard", 1200, Portuguese, "standard-pt.csv"),
];

impl BuiltIn {
    pub fn all() -> &'static [Self] {
        &BUILT_IN
    }

    pub fn standard(language: Language) -> &'static Self {
        OTHER_STANDARDS.iter().find(|deck| deck.language == language).unwrap_or(&BUILT_IN[0])
    }

    /// The decks that a game in this language is offered.
    pub fn offered(language: Language) -> impl Iterator<Item = &'static Self> {
        std::iter::once(Self::standard(language)).chain(&BUILT_IN[1..])
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        BUILT_IN.iter().find(|built_in| built_in.name == name)
    }

    #[expect(clippy::expect_used, reason = "the file is compiled in, and tests read it")]
    pub fn deck(&self) -> Arc<Deck> {
        let unpack = || {
            let deck = Deck::from_csv(self.csv).expect("a built-in deck is valid");
            Arc::new(deck.in_language(self.language))
        };
        Arc::clone(self.unpacked.get_or_init(unpack))
    }
}

impl Deck {
    /// The deck that a game in English draws on unless another is chosen.
    pub fn standard() -> Arc<Self> {
        BUILT_IN[0].deck()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::deck::{Category, read};
    use crate::referee::fold;

    #[test]
    fn each_deck_has_its_stated_size_shared_evenly_among_the_categories() {
        for built_in in BUILT_IN.iter().chain(&OTHER_STANDARDS) {
            let deck = built_in.deck();
            let counts = Category::ALL.map(|category| deck.count(Some(category)));
            assert_eq!(counts, [built_in.size / 6; 6], "{}", built_in.name);
            assert_eq!(deck.len(), built_in.size, "{}", built_in.name);
        }
    }

    #[test]
    fn each_file_is_canonical_and_draws_no_notes() {
        for built_in in BUILT_IN.iter().chain(&OTHER_STANDARDS) {
            let reading = read(built_in.csv.as_bytes()).unwrap();
            assert_eq!(reading.notes, [], "{}", built_in.name);
            let deck = reading.deck.in_language(built_in.language);
            assert_eq!(deck, *built_in.deck(), "{}", built_in.name);
            let canonical = deck.to_csv();
            canonical.lines().zip(built_in.csv.lines()).for_each(|(a, b)| assert_eq!(a, b));
        }
    }

    #[test]
    fn no_two_names_in_a_deck_are_alike_after_folding() {
        for built_in in BUILT_IN.iter().chain(&OTHER_STANDARDS) {
            let mut names = HashMap::<_, Vec<_>>::new();
            for name in built_in.deck().entries().flat_map(|e| e.also.into_iter().chain([e.text])) {
                names.entry(fold(&name)).or_default().push(name);
            }
            let alike: Vec<_> = names.values().filter(|alike| alike.len() > 1).collect();
            assert!(alike.is_empty(), "{}: {alike:?}", built_in.name);
        }
    }
}
