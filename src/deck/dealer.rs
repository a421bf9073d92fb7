//! Dealing entries that a server has not seen.

use std::collections::BTreeSet;

use rand::seq::SliceRandom;
use rand::{Rng, RngCore};

use super::draw_source::Candidates;
use super::packed::EntryRef;
use super::{Category, Deal, DrawSource, Entry, Pile, Seen, SeenChanges};

/// More entries of one category than a game is likely to deal from one deck of a mix.
const ENOUGH_FOR_A_GAME: usize = 100;

/// Deals from a game's decks what its server has not seen.
///
/// It keeps its draws to itself. They count as seen only once the changes from [`Self::finish`]
/// are [applied](Seen::apply), so a move that cannot be saved uses nothing up.
pub struct Dealer<'a> {
    source: &'a DrawSource,
    seen: &'a Seen,
    /// Keys of `seen` that may be dealt again.
    forgotten: BTreeSet<&'a str>,
    /// The keys dealt, in order.
    dealt: Vec<&'a str>,
}

impl<'a> Dealer<'a> {
    pub fn new(source: &'a DrawSource, seen: &'a Seen) -> Self {
        Self { source, seen, forgotten: BTreeSet::new(), dealt: Vec::new() }
    }

    pub fn finish(self) -> SeenChanges {
        SeenChanges {
            forgotten: self.forgotten.into_iter().map(str::to_owned).collect(),
            seen: self.dealt.into_iter().map(str::to_owned).collect(),
        }
    }

    /// An unseen entry that `suits`, starting those afresh if they are used up. `None` if nothing
    /// suits but the entry just dealt.
    fn draw(
        &mut self,
        mut decks: Vec<Candidates<'a>>,
        suits: fn(&EntryRef) -> bool,
        rng: &mut dyn RngCore,
    ) -> Option<EntryRef<'a>> {
        // Each deck gets an even chance whatever its size, so a few inside jokes do turn up.
        decks.shuffle(rng);
        let mut pick = |allows: &dyn Fn(&str) -> bool| {
            decks.iter().find_map(|deck| deck.pick(|entry| suits(entry) && allows(entry.key), rng))
        };
        if let Some(unseen) = pick(&|key| !self.has_seen(key)) {
            return Some(unseen);
        }
        let latest = self.dealt.last().copied().unwrap_or(self.seen.latest());
        let repeat = pick(&|key| key != latest)?;
        for entry in decks.iter().flat_map(Candidates::iter).filter(suits) {
            self.forget(entry.key);
        }
        Some(repeat)
    }

    fn has_seen(&self, key: &str) -> bool {
        (self.seen.contains(key) && !self.forgotten.contains(key)) || self.dealt.contains(&key)
    }

    fn forget(&mut self, key: &'a str) {
        self.dealt.retain(|&dealt| dealt != key);
        if self.seen.contains(key) {
            self.forgotten.insert(key);
        }
    }

    fn hand_out(&mut self, entry: EntryRef<'a>) -> Entry {
        self.dealt.push(entry.key);
        entry.to_entry()
    }
}

impl Deal for Dealer<'_> {
    /// Gives a new game the group's own entries afresh, if they are in a mix. They would otherwise
    /// wait until the larger deck was used up too. A category that still has enough unseen entries
    /// for a game is left alone, so that a large deck does not repeat itself.
    fn begin_game(&mut self) {
        for own in self.source.own_in_mix() {
            if own.iter().filter(|entry| !self.has_seen(entry.key)).count() < ENOUGH_FOR_A_GAME {
                own.iter().for_each(|entry| self.forget(entry.key));
            }
        }
    }

    fn deal(&mut self, pile: Pile, rng: &mut dyn RngCore) -> Entry {
        let category = match pile {
            Pile::Of(category) => category,
            Pile::Spade => Category::ALL[rng.random_range(0..Category::ALL.len())],
        };
        let source = self.source;
        let entry = self
            .draw(source.serving(category), |_| true, rng)
            .or_else(|| self.draw(source.within(None), |_| true, rng))
            .unwrap_or_else(|| source.first());
        self.hand_out(entry)
    }

    fn deal_with_clues(
        &mut self,
        category: Option<Category>,
        rng: &mut dyn RngCore,
    ) -> Option<Entry> {
        let source = self.source;
        let only_one =
            || source.within(category).iter().flat_map(Candidates::iter).find(EntryRef::has_clues);
        let entry =
            self.draw(source.within(category), |entry| entry.has_clues(), rng).or_else(only_one)?;
        Some(self.hand_out(entry))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::deck::{Deck, Origin, read};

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
            self.commit(source, |dealer, rng| {
                (0..count).map(|_| dealer.deal(pile, rng).text).collect()
            })
        }

        fn commit<T>(
            &mut self,
            source: &DrawSource,
            act: impl FnOnce(&mut Dealer, &mut StdRng) -> T,
        ) -> T {
            let seen = self.stored.iter().cloned().collect();
            let mut dealer = Dealer::new(source, &seen);
            let outcome = act(&mut dealer, &mut self.rng);
            let changes = dealer.finish();
            self.stored.retain(|key| !changes.forgotten.contains(key));
            self.stored.extend(changes.seen);
            outcome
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
        DrawSource::new(deck(counts), Origin::Own)
    }

    fn mix(own: &[(&str, usize)]) -> DrawSource {
        source(own).mixed_with(DrawSource::new(deck(&[("world", 500)]), Origin::BuiltIn))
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
        let source = mix(&[("", 60), ("person", 9)]);
        let hand = Server::new().deal(&source, WORLD, 560);
        let own = hand[..100].iter().filter(|text| !text.starts_with("world")).count();
        assert!((38..=60).contains(&own), "{own}");
        assert_eq!(distinct(&hand).len(), 560);
        assert!(!hand.iter().any(|text| text.starts_with("person")));
    }

    #[test]
    fn each_game_of_a_mix_has_the_groups_own_entries_afresh() {
        let (mut server, source) = (Server::new(), mix(&[("", 5)]));
        let mut built_in = Vec::new();
        for _ in 0..3 {
            server.commit(&source, |dealer, _| dealer.begin_game());
            let (theirs, ours): (Vec<_>, Vec<_>) =
                server.deal(&source, WORLD, 40).into_iter().partition(|it| it.starts_with("world"));
            assert_eq!((ours.len(), distinct(&ours).len()), (5, 5));
            built_in.extend(theirs);
        }
        assert_eq!(distinct(&built_in).len(), built_in.len());
    }

    #[test]
    fn a_new_game_forgets_nothing_of_a_large_deck_or_one_played_alone() {
        for source in [mix(&[("", 300)]), source(&[("", 50)])] {
            let mut server = Server::new();
            server.deal(&source, WORLD, 40);
            server.commit(&source, |dealer, _| dealer.begin_game());
            assert_eq!(server.stored.len(), 40);
        }
    }

    #[test]
    fn entries_count_as_seen_only_once_the_changes_are_applied() {
        let (source, mut seen) = (source(&[("person", 2)]), Seen::default());
        let deal = |seen: &Seen| {
            let mut dealer = Dealer::new(&source, seen);
            (dealer.deal(PERSON, &mut StdRng::seed_from_u64(1)).text, dealer.finish())
        };
        let (first, changes) = deal(&seen);
        assert_eq!(deal(&seen).0, first);
        seen.apply(&changes);
        let (second, changes) = deal(&seen);
        assert_ne!(second, first);
        seen.apply(&changes);
        assert_eq!(deal(&seen).0, first);
    }

    #[test]
    fn only_entries_with_clues_are_dealt_for_a_quiz() {
        let csv =
            "category,entry,clues\nworld,Peru,Lima\nworld,Chad,\nperson,Cher,Believe\nobject,Pram,";
        let source = DrawSource::new(Arc::new(read(csv.as_bytes()).unwrap().deck), Origin::Own);
        let hand = |category| -> Vec<_> {
            Server::new().commit(&source, |dealer, rng| {
                (0..4).filter_map(|_| Some(dealer.deal_with_clues(category, rng)?.text)).collect()
            })
        };
        assert_eq!(distinct(&hand(None)), ["Cher", "Peru"]);
        assert_eq!(hand(Some(Category::World)), ["Peru"; 4]);
        assert!(hand(Some(Category::Object)).is_empty());
        assert!(
            source.facts().has_clues(None) && !source.facts().has_clues(Some(Category::Object))
        );
    }

    #[test]
    fn a_source_lists_each_entry_of_a_category_once() {
        let source = mix(&[("world", 2), ("", 1), ("person", 4)]);
        assert_eq!(source.entries(Some(Category::World)).count(), 501);
        assert_eq!(source.entries(None).count(), 505);
    }
}
