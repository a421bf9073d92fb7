//! Seeded games by the ten thousand, held against the targets that the board and cards are tuned to.

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::{Choice, Phase, Piece, Race, computer};
use crate::games::Colour;

const GAMES: u32 = 10_000;
/// A game this long is taken never to end.
const ENDLESS: u32 = 5_000;

#[derive(Clone, Copy, Debug)]
enum Strategy {
    Computer,
    Random,
    /// Takes whatever most improves its lead in levels climbed, and tosses up between equals.
    Greedy,
}

impl Strategy {
    fn choose(self, race: &Race, rng: &mut StdRng) -> Option<Choice> {
        let mut choices = race.choices();
        match self {
            Self::Computer => return computer::choose(race),
            Self::Random => {}
            Self::Greedy => {
                let gain = |choice: &Choice| gain(race, *choice, race.actor().unwrap());
                let most = choices.iter().map(gain).max();
                choices.retain(|choice| Some(gain(choice)) == most);
            }
        }
        choices.choose(rng).copied()
    }
}

/// The levels that a choice wins for `colour` and costs its rivals.
fn gain(race: &Race, choice: Choice, colour: Colour) -> i32 {
    let signed = |piece: Piece, levels: i32| if piece.colour == colour { levels } else { -levels };
    match (choice, race.phase()) {
        (Choice::Target(target), Phase::Aim(card)) => {
            let ways = race.ways_to_obey(card.effect, target).into_iter();
            ways.max_by_key(|&way| gain(race, way, target)).map_or(0, |way| gain(race, way, colour))
        }
        (Choice::LetOut(piece), _) => signed(piece, 1),
        _ => choice
            .hops()
            .map(|hop| {
                signed(hop.piece, i32::from(hop.end().height()) - i32::from(hop.from.height()))
            })
            .sum(),
    }
}

#[derive(Default)]
struct Totals {
    turns: Vec<u32>,
    wins: [u32; 4],
    choices: u32,
    /// Choices of nothing more than a square for one piece.
    of_square: u32,
    thinking: Duration,
    slowest: Duration,
}

impl Totals {
    fn of(seats: &[(Colour, Strategy)], quick_start: bool) -> Self {
        let colours: Vec<_> = seats.iter().map(|&(colour, _)| colour).collect();
        let mut tally = Self::default();
        for seed in 0..GAMES {
            let mut rng = StdRng::seed_from_u64(seed.into());
            let first = *colours.choose(&mut rng).unwrap();
            tally.play(Race::new(&colours, first, quick_start), seats, &mut rng);
        }
        tally.turns.sort_unstable();
        tally
    }

    fn play(&mut self, mut race: Race, seats: &[(Colour, Strategy)], rng: &mut StdRng) {
        while let Some(&(_, player)) = seats.iter().find(|seat| Some(seat.0) == race.actor()) {
            assert!(race.turns() < ENDLESS, "this game does not end: {race:?}");
            if race.wants_roll() {
                race.roll(rng);
                continue;
            }
            let asked = Instant::now();
            let choice = player.choose(&race, rng).unwrap();
            self.thinking += asked.elapsed();
            self.slowest = self.slowest.max(asked.elapsed());
            self.choices += 1;
            let mover = |choice: Choice| choice.hops().next().map(|hop| hop.piece);
            let same = |other| mover(other).is_some() && mover(other) == mover(choice);
            self.of_square += u32::from(race.choices().into_iter().all(same));
            race.choose(choice, rng);
        }
        self.turns.push(race.turns());
        self.wins[race.position().winner().unwrap() as usize] += 1;
    }

    fn turns_at(&self, percentile: usize) -> u32 {
        self.turns[(self.turns.len() - 1) * percentile / 100]
    }

    fn win_rate(&self, colour: Colour) -> f64 {
        100.0 * f64::from(self.wins[colour as usize]) / f64::from(GAMES)
    }
}

#[test]
#[ignore = "plays 60,000 games"]
fn games_are_of_a_good_length_and_fair_to_every_home() {
    for (quick_start, players) in [false, true].into_iter().flat_map(|q| [(q, 2), (q, 3), (q, 4)]) {
        let colours = &Colour::ALL[..players];
        let seats: Vec<_> = colours.iter().map(|&colour| (colour, Strategy::Computer)).collect();
        let tally = Totals::of(&seats, quick_start);
        let rates: Vec<_> = colours.iter().map(|&colour| tally.win_rate(colour)).collect();
        println!(
            "{players} players, quick start {quick_start}: turns {:?} (10th, 50th, 90th, 100th \
             percentile), {:.1} choices each ({:.1} only of a square), wins {rates:.1?}, a choice takes {:.1?} (worst {:.1?})",
            [10, 50, 90, 100].map(|percentile| tally.turns_at(percentile)),
            f64::from(tally.choices) / f64::from(GAMES) / players as f64,
            f64::from(tally.of_square) / f64::from(GAMES) / players as f64,
            tally.thinking / tally.choices,
            tally.slowest,
        );
        assert!(rates.iter().all(|rate| (rate - 100.0 / players as f64).abs() <= 2.0));
        assert!(quick_start || (40..=150).contains(&tally.turns_at(50)));
    }
}

#[test]
#[ignore = "plays 30,000 games"]
fn the_computer_beats_a_random_player_and_holds_its_own_against_a_greedy_one() {
    let win_rate = |player, rival| {
        let seats = [(Colour::Red, player), (Colour::Green, rival)];
        let rate = Totals::of(&seats, false).win_rate(Colour::Red);
        println!("{player:?} beats {rival:?} in {rate:.1}% of games");
        rate
    };
    let against_random = win_rate(Strategy::Computer, Strategy::Random);
    assert!(against_random >= win_rate(Strategy::Greedy, Strategy::Random).max(72.0));
    assert!(win_rate(Strategy::Computer, Strategy::Greedy) >= 50.0);
}
