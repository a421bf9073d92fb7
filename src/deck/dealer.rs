use rand::seq::SliceRandom;
use rand::{Rng, RngCore};

use super::cards::EntryRef;
use super::draw_source::Stack;
use super::{Category, Deal, DrawSource, Entry, Pile, Seen, SeenChanges};

/// Deals from a game's shoe what its server has not seen.
pub struct Dealer<'a> {
    source: &'a DrawSource,
    seen: &'a mut Seen,
    changes: SeenChanges,
}

impl<'a> Dealer<'a> {
    pub fn new(source: &'a DrawSource, seen: &'a mut Seen) -> Self {
        Self { source, seen, changes: SeenChanges::default() }
    }

    pub fn finish(self) -> SeenChanges {
        self.changes
    }

    /// An unseen card, starting these stacks afresh if they are used up. `None` if they hold
    /// nothing but the card just dealt.
    fn draw(&mut self, mut stacks: Vec<Stack<'a>>, rng: &mut dyn RngCore) -> Option<EntryRef<'a>> {
        // Each deck gets an even chance whatever its size, so a few inside jokes do turn up.
        stacks.shuffle(rng);
        let mut pick = |allows: &dyn Fn(&EntryRef) -> bool| {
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
        let source = self.source;
        let card = self
            .draw(source.stacks_for(category), rng)
            .or_else(|| self.draw(source.whole_decks(), rng))
            .unwrap_or_else(|| source.first());
        self.seen.insert(card.key, &mut self.changes);
        card.to_entry()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::sync::Arc;

    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::deck::{Deck, read};

    const PERSON: Pile = Pile::Of(Category::Person);
    const WORLD: Pile = Pile::Of(Category::World);

    /// A server that restarts before every hand, and so knows only what it stored.
    struct Server {
        stored: Vec<String>,
        rng: StdRng,
    }

    impl Server {
        fn new() -> Self {
            Self { stored: Vec::new(), rng: StdRng::seed_from_u64(1) }
        }

        fn deal(&mut self, source: &DrawSource, pile: Pile, count: usize) -> Vec<String> {
            let mut seen = self.stored.iter().cloned().collect();
            let mut dealer = Dealer::new(source, &mut seen);
            let hand = (0..count).map(|_| dealer.deal(pile, &mut self.rng).text).collect();
            let changes = dealer.finish();
            self.stored.retain(|key| !changes.forgotten.contains(key));
            self.stored.extend(changes.seen);
            hand
        }
    }

    /// For each category, that many entries: "person0", "person1"…
    fn deck(counts: &[(&str, usize)]) -> Arc<Deck> {
        let rows = counts.iter().flat_map(|&(category, count)| {
            (0..count).map(move |number| format!("{category},{category}{number}\n"))
        });
        let csv = format!("category,entry\n{}", rows.collect::<String>());
        Arc::new(read(csv.as_bytes()).unwrap().deck)
    }

    fn source(counts: &[(&str, usize)]) -> DrawSource {
        DrawSource::new(deck(counts), None)
    }

    fn distinct(hand: &[String]) -> Vec<&str> {
        BTreeSet::from_iter(hand.iter().map(String::as_str)).into_iter().collect()
    }

    #[test]
    fn each_lap_deals_every_entry_once_and_none_comes_straight_back() {
        for size in [2, 3, 50] {
            let (mut server, source) = (Server::new(), source(&[("person", size), ("world", 4)]));
            let dealt: Vec<_> =
                (0..150).flat_map(|hand| server.deal(&source, PERSON, 1 + hand % 5)).collect();
            assert!(dealt.chunks(size).all(|lap| distinct(lap).len() == size));
            assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
            assert_eq!(server.stored.len(), size);
        }
    }

    #[test]
    fn only_the_pile_that_is_used_up_is_forgotten() {
        let (mut server, source) = (Server::new(), source(&[("person", 2), ("world", 9)]));
        let mut expected = server.deal(&source, WORLD, 5);
        server.deal(&source, PERSON, 2);
        expected.extend(server.deal(&source, PERSON, 1));
        assert_eq!(server.stored, expected);
    }

    #[test]
    fn what_was_seen_stays_seen_after_an_edit() {
        let mut server = Server::new();
        server.deal(&source(&[("person", 20)]), PERSON, 20);
        let hand = server.deal(&source(&[("world", 3), ("PERSON", 22)]), PERSON, 2);
        assert_eq!(distinct(&hand), ["PERSON20", "PERSON21"]);
    }

    #[test]
    fn entries_without_a_category_serve_on_any_segment() {
        let hand = Server::new().deal(&source(&[("person", 5), ("world", 1), ("", 2)]), WORLD, 30);
        assert_eq!(distinct(&hand), ["0", "1", "world0"]);
    }

    #[test]
    fn a_missing_category_draws_on_the_other_entries() {
        let hand = Server::new().deal(&source(&[("person", 2), ("", 1)]), WORLD, 3);
        assert_eq!(distinct(&hand), ["0", "person0", "person1"]);
    }

    #[test]
    fn a_category_of_one_borrows_rather_than_repeat_itself() {
        let hand = Server::new().deal(&source(&[("person", 1), ("world", 1)]), WORLD, 3);
        assert_eq!(hand, ["world0", "person0", "world0"]);
    }

    #[test]
    fn a_deck_of_one_never_runs_dry() {
        assert_eq!(Server::new().deal(&source(&[("person", 1)]), WORLD, 3), ["person0"; 3]);
    }

    #[test]
    fn a_spade_picks_a_category_whatever_its_size() {
        let counts = Category::ALL.map(|c| (c.name(), if c == Category::World { 500 } else { 20 }));
        let hand = Server::new().deal(&source(&counts), Pile::Spade, 600);
        for (name, _) in counts {
            let dealt = hand.iter().filter(|text| text.starts_with(name)).count();
            assert!((70..130).contains(&dealt), "{dealt} of {name}");
        }
    }

    #[test]
    fn a_small_deck_in_a_mix_gets_half_the_draws_until_it_is_used_up() {
        let source =
            DrawSource::new(deck(&[("", 60), ("person", 9)]), Some(deck(&[("world", 500)])));
        let hand = Server::new().deal(&source, WORLD, 560);
        let own = hand[..100].iter().filter(|text| !text.starts_with("world")).count();
        assert!((38..=60).contains(&own), "{own}");
        assert_eq!(distinct(&hand).len(), 560);
        assert!(!hand.iter().any(|text| text.starts_with("person")));
    }
}
