//! What holds after any sequence of actions.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::sketch::Sitting;
use crate::games::around::*;
use crate::games::{Action, Colour, Occupant, Rules};
use crate::ids::person;
use crate::time::Moment;

fn colours() -> impl Strategy<Value = Vec<Colour>> {
    subsequence(Colour::ALL.to_vec(), 2..=4)
}

fn moves() -> Vec<Move> {
    (0..16).map(Move::Choose).chain([Move::Roll, Move::AutoRoll, Move::Back]).collect()
}

fn action() -> impl Strategy<Value = Action<Move>> {
    let anybody = || (0..5u64).prop_map(person);
    let colour = proptest::option::of(select(Colour::ALL.to_vec()));
    prop_oneof![
        8 => (anybody(), select(moves())).prop_map(|(by, play)| Action::Play { by, play }),
        8 => select(vec![Action::Wake, Action::Skip { by: person(1) }]),
        1 => select(vec![Action::halt(Moment(0)), Action::Resume]),
        1 => (anybody(), colour).prop_map(|(player, colour)| Action::Join { player, colour }),
        1 => anybody().prop_map(Action::Leave),
    ]
}

/// Whether the rules let `piece` aim for `onto`. Worked out from the grid, square by square,
/// and not by the code under test.
fn is_legal(race: &Race, piece: Piece, onto: Place) -> bool {
    let position = race.position();
    let corner = Place::On(position.corner(piece.colour).square());
    let from = position.place(piece);
    let climb = i16::from(onto.height()) - i16::from(from.height());
    let apart = |a: Square, b: Place| {
        let (a, b) = (a.cell(), b.square().map_or(a.cell(), Square::cell));
        (a.row.abs_diff(b.row), a.column.abs_diff(b.column))
    };
    let Some(at) = from.square() else {
        let medium = Piece { size: Size::Medium, ..piece };
        let is_first = from == Place::Home && (piece == medium || position.place(medium) != from);
        let lets_out = |card: &EffectCard| matches!(card.effect, Effect::Up | Effect::Out);
        return is_first
            && onto == corner
            && matches!(race.phase(), Phase::Obey(_, c) if lets_out(c));
    };
    let rival_there = onto.square().and_then(|square| position.stack(square).last());
    let rival_there = rival_there.is_some_and(|top| top.colour != piece.colour);
    let allowed = match race.phase() {
        Phase::Use(roll) => {
            let stop =
                (1..40).map(|n| at.along(n)).find(|square| square.symbol() == *roll).unwrap();
            let across = matches!(apart(stop, onto), (0, 0 | 1) | (1, 0));
            match roll {
                Symbol::Up => climb == 1 && across,
                Symbol::Down => climb == -1 && across,
                _ => onto == Place::On(stop),
            }
        }
        Phase::Obey(_, card) => match card.effect {
            Effect::Up => climb == 1 && matches!(apart(at, onto), (0..=1, 0..=1)),
            Effect::Down => climb == -1 && matches!(apart(at, onto), (0..=1, 0..=1)),
            Effect::Home => onto == Place::Home,
            Effect::Restart => onto == corner && from != corner,
            Effect::Along(steps) => onto == Place::On(at.along(steps)),
            Effect::Across => {
                onto.square().map(Square::cell).is_some_and(|Cell { column, row }| {
                    (column + at.cell().column, row + at.cell().row) == (9, 9)
                })
            }
            Effect::Pounce => climb == 0 && rival_there,
            Effect::Swap => climb == 1 && rival_there,
            Effect::Out | Effect::Again | Effect::Rest => false,
        },
        _ => false,
    };
    allowed && position.stack(at).last() == Some(piece)
}

fn assert_choices_are_the_legal_ones(race: &Race) {
    let position = race.position();
    let swapping = matches!(race.phase(), Phase::Obey(_, card) if card.effect == Effect::Swap);
    let outcome = |piece: Piece, onto: Place| {
        let top = onto.square().and_then(|at| position.stack(at).rev().nth(swapping.into()));
        let bounces = piece.size == Size::Medium && top.is_some_and(|top| top.size == Size::Small);
        let end = if bounces { Place::Home } else { onto };
        (piece, end.height(), end.square())
    };
    let places = || Square::all().map(Place::On).chain([Place::Home, Place::Safe]);
    let legal: BTreeSet<_> = Piece::pair(race.actor().unwrap())
        .into_iter()
        .flat_map(|piece| places().map(move |onto| (piece, onto)))
        .filter(|&(piece, onto)| is_legal(race, piece, onto))
        .map(|(piece, onto)| outcome(piece, onto))
        .collect();
    let hops = race.choices().into_iter().filter_map(|choice| choice.hops().next());
    let offered = hops.map(|hop| (hop.piece, hop.end().height(), hop.end().square())).collect();
    assert_eq!(legal, offered, "{race:?}");
    assert!(race.choices().len() >= 2, "a step with one outcome plays itself");
}

/// Plays the moves that the log has gained over again, checking each. Returns where they lead.
fn replay(before: &Race, after: &Race) -> Position {
    let beats = |race: &Race| -> Vec<_> {
        let turns = race.log().lines().rev().filter_map(|line| match line {
            LogLine::Turn(_, beats) => Some(beats.clone()),
            LogLine::Idle(_) | LogLine::Handover(..) => None,
        });
        turns.collect()
    };
    // A step adds to one turn, and may then open another with a star that lets a piece out.
    let turns = beats(after);
    let opened = after.phase() == &Phase::Enter && after.turns() != before.turns();
    let turn = turns.get(usize::from(opened)).filter(|_| !before.is_idle());
    let known = if before.phase() == &Phase::Roll { 0 } else { beats(before)[0].len() };
    let (mut position, mut previous) = (before.position().clone(), None::<Hop>);
    for beat in turn.into_iter().flatten().skip(known) {
        let Beat::Moved(hop) = *beat else { continue };
        assert_eq!(hop.from, position.place(hop.piece));
        assert_ne!(hop.from, Place::Safe, "a safe piece moved");
        // In a swap, the first piece takes the second's place without landing on it.
        let swapped = previous.is_some_and(|p| p.onto == hop.from && p.meets != Some(hop.piece));
        assert!(swapped || position.pinned_by(hop.piece).is_none(), "a pinned piece moved");
        position.make(hop);
        previous = Some(hop);
    }
    position
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_race_played_at_random_keeps_to_the_rules_and_ends(
        colours in colours(), quick_start: bool, seed: u64,
    ) {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut race = Race::new(&colours, colours[0], quick_start);
        while race.actor().is_some() {
            let before = race.clone();
            match race.choices().choose(&mut rng) {
                Some(&choice) => {
                    assert_choices_are_the_legal_ones(&race);
                    race.choose(choice, &mut rng);
                }
                None => race.roll(&mut rng),
            }
            prop_assert_eq!(&replay(&before, &race), race.position());
            // Pieces are conserved, and no medium rests on a small.
            prop_assert!(race.is_sound() && race.position().colours().eq(colours.clone()));
            prop_assert!(race.turns() < 10_000);
        }
    }

    #[test]
    fn a_game_accepts_exactly_its_legal_actions_and_can_always_go_on(
        colours in colours(), seed: u64, actions in prop::collection::vec(action(), 0..80),
    ) {
        let people = (0..).map(|n| if n == 1 { Occupant::Computer } else { Occupant::Person(person(n)) });
        let seats: Vec<_> = colours.into_iter().zip(people).collect();
        let mut sitting = Sitting::new(&seats, true, seed).unwrap();
        for action in actions {
            let before = sitting.game.clone();
            sitting.now = before.deadline().unwrap_or(sitting.now);
            let outcome = sitting.apply(action.clone());
            let game = &sitting.game;
            if let Action::Play { by, play } = action {
                prop_assert_eq!(outcome.is_ok(), before.legal_actions(by).contains(&play));
            }
            prop_assert!(outcome.is_ok() || *game == before);
            // A change of seat is noted in the log, and is no move.
            let mut race = game.race().clone();
            race.log = before.race().log().clone();
            prop_assert!(race == *before.race() || game.step().0 > before.step().0);
            prop_assert_eq!(game.deadline().is_none(), game.is_over());
            let saved = serde_json::to_string(game).unwrap();
            prop_assert_eq!(&serde_json::from_str::<Around>(&saved).unwrap(), game);
        }
    }
}
