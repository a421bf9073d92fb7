//! Boards drawn as text, and a die and piles that do as they are told.
//!
//! A drawing is the board from the top, for as many rows as matter. A square shows its symbol
//! (`* + o ^ v`) or its pieces from the bottom up: `R` is red's medium and `r` its small. Pieces
//! after `safe:` are in the Safe House, and the rest are at home.

use std::collections::VecDeque;

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::deck::{self, Deal, Entry};
use crate::games::around::chance::Chance;
use crate::games::around::piles::Discards;
use crate::games::around::*;
use crate::games::{Action, Colour, Context, Occupant, Rules, ServerFacts};
use crate::time::Moment;

pub fn piece(letter: char) -> Piece {
    let colour = Colour::ALL["rbgy".find(letter.to_ascii_lowercase()).unwrap()];
    Piece { colour, size: if letter.is_uppercase() { Size::Medium } else { Size::Small } }
}

fn symbol(mark: char) -> Option<Symbol> {
    "*+o^v".find(mark).map(|index| Symbol::ALL[index])
}

pub fn square(row: u8, column: u8) -> Square {
    Square::all().find(|square| square.cell() == Cell { column, row }).unwrap()
}

fn position(colours: &[Colour], drawing: &str) -> Position {
    let (rows, safe) = drawing.split_once("safe:").unwrap_or((drawing, ""));
    let mut placed: Vec<_> = safe.trim().chars().map(|c| (piece(c), Place::Safe)).collect();
    for (row, line) in (0..).zip(rows.trim().lines()) {
        for (column, marks) in (0..).zip(line.split_whitespace()).filter(|&(_, m)| m != ".") {
            let square = square(row, column);
            for mark in marks.chars() {
                match symbol(mark) {
                    Some(drawn) => assert_eq!(drawn, square.symbol(), "row {row}, column {column}"),
                    None => placed.push((piece(mark), Place::On(square))),
                }
            }
        }
    }
    let mut at_home: Vec<_> = colours.iter().copied().flat_map(Piece::pair).collect();
    at_home.retain(|&piece| placed.iter().all(|&(other, _)| other != piece));
    let position: Position = at_home.into_iter().map(|p| (p, Place::Home)).chain(placed).collect();
    assert!(position.is_sound());
    position
}

#[derive(Default)]
struct Script {
    rolls: VecDeque<Symbol>,
    card: Option<Effect>,
    drawn_from: Option<CardPile>,
}

impl Chance for Script {
    /// Once the script runs out, nobody rolls a star.
    fn roll(&mut self) -> Symbol {
        self.rolls.pop_front().unwrap_or(Symbol::Circle)
    }

    fn draw(&mut self, pile: CardPile, _: &mut Discards) -> EffectCard {
        self.drawn_from = Some(pile);
        EffectCard { name: "Wild Card".into(), effect: self.card.take().expect("no card was due") }
    }
}

/// A race with red to roll.
pub struct Sketch {
    pub race: Race,
    script: Script,
}

impl Sketch {
    pub fn two(drawing: &str) -> Self {
        Self::of(&[Colour::Red, Colour::Green], drawing)
    }

    pub fn four(drawing: &str) -> Self {
        Self::of(&Colour::ALL, drawing)
    }

    pub fn of(colours: &[Colour], drawing: &str) -> Self {
        let mut race = Race::new(colours, Colour::Red, false);
        race.position = position(colours, drawing);
        Self { race, script: Script::default() }
    }

    /// Sets the next card to be drawn. Drawing any other fails the test.
    pub fn card(mut self, effect: Effect) -> Self {
        self.script.card = Some(effect);
        self
    }

    /// Rolls once. Any faces after the first go to the idle turns that follow.
    pub fn roll(mut self, faces: &str) -> Self {
        assert!(self.race.wants_roll());
        self.script.rolls = faces.chars().map(|face| symbol(face).unwrap()).collect();
        self.race.roll(&mut self.script);
        self
    }

    pub fn choose(mut self, choice: Choice) -> Self {
        assert!(self.race.choices().contains(&choice));
        self.race.choose(choice, &mut self.script);
        self
    }

    /// Takes the first choice that moves this piece.
    pub fn moving(self, letter: char) -> Self {
        let moves_it = |choice: &Choice| choice.hops().any(|hop| hop.piece == piece(letter));
        let choice = self.race.choices().into_iter().find(moves_it).unwrap();
        self.choose(choice)
    }

    /// Each piece that could move now, and where it would end up.
    pub fn offers(&self) -> Vec<(Piece, Place)> {
        let hops = self.race.choices().into_iter().flat_map(Choice::hops);
        hops.map(|hop| (hop.piece, hop.end())).collect()
    }

    pub fn drawn_from(&self) -> Option<CardPile> {
        self.script.drawn_from
    }

    #[track_caller]
    pub fn shows(self, drawing: &str) -> Self {
        let actual = self.race.position();
        let colours: Vec<_> = actual.colours().collect();
        let expected = position(&colours, drawing);
        for (piece, place) in actual.pieces() {
            assert_eq!(place, expected.place(piece), "{piece:?}");
            assert_eq!(actual.pinned_by(piece), expected.pinned_by(piece), "on top of {piece:?}");
        }
        self
    }

    /// The same race, with these occupants in its seats, clockwise.
    pub fn seating(self, occupants: &[Occupant]) -> Sitting {
        let seats: Vec<_> = self.race.position().colours().zip(occupants.iter().copied()).collect();
        let mut sitting = Sitting::new(&seats, false, 1).unwrap();
        sitting.game.race = self.race;
        sitting
    }
}

pub struct NoDeck;

impl Deal for NoDeck {
    fn deal(&mut self, _: deck::Pile, _: &mut dyn rand::RngCore) -> Entry {
        panic!("Around & Around has no entries")
    }
}

/// A game with a clock and a seeded die.
pub struct Sitting {
    pub game: Around,
    pub now: Moment,
    rng: StdRng,
}

impl Sitting {
    pub fn new(seats: &[(Colour, Occupant)], quick_start: bool, seed: u64) -> Option<Self> {
        let (now, mut rng) = (Moment(0), StdRng::seed_from_u64(seed));
        let mut context = Context {
            now,
            stamped: now,
            rng: &mut rng,
            dealer: &mut NoDeck,
            server: ServerFacts::built_in(),
        };
        let game = Around::new(seats, Some(Colour::Red), quick_start, &mut context)?;
        Some(Self { game, now, rng })
    }

    pub fn apply(&mut self, action: Action<Move>) -> Result<Vec<Event>, Refusal> {
        let Self { game, now, rng } = self;
        game.apply(
            action,
            &mut Context {
                now: *now,
                stamped: *now,
                rng,
                dealer: &mut NoDeck,
                server: ServerFacts::built_in(),
            },
        )
    }

    /// Jumps the clock to the deadline.
    pub fn wake(&mut self) -> Vec<Event> {
        self.now = self.game.deadline().unwrap();
        self.apply(Action::Wake).unwrap()
    }

    /// The race as it stands and after each step to its end, with the computer choosing.
    pub fn steps(self) -> impl Iterator<Item = Race> {
        let Self { game, mut rng, .. } = self;
        std::iter::successors(Some(game.race), move |race| {
            let mut race = race.actor().map(|_| race.clone())?;
            match computer::choose(&race) {
                Some(choice) => race.choose(choice, &mut rng),
                None => race.roll(&mut rng),
            }
            Some(race)
        })
    }

    pub fn seconds_left(&self) -> u64 {
        self.game.deadline().unwrap().since(self.now).as_secs()
    }
}
