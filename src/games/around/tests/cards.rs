//! Whom each pile is played on, what each effect does, and what the computer makes of them.

use super::sketch::{Sketch, piece, square};
use crate::games::Colour::{self, Blue, Green, Red};
use crate::games::around::{Beat, CardPile, Choice, Effect, LogLine, Place, computer};

fn was_discarded(sketch: &Sketch) -> bool {
    let discards = |line: &LogLine| matches!(line, LogLine::Turn(_, beats) if beats.contains(&Beat::Discarded));
    sketch.race.log().lines().any(discards)
}

#[test]
fn a_plus_card_is_played_on_the_roller() {
    let sketch = Sketch::two("+  R  G  ^  +  v  o  ^  *  +").card(Effect::Along(3)).roll("+");
    assert_eq!(sketch.shows("+  o  G  ^  +  v  o  R  *  +").drawn_from(), Some(CardPile::Plus));
}

#[test]
fn a_circle_card_is_played_on_the_next_player_who_chooses_out_of_turn() {
    let sketch = Sketch::four("R  o  *  ^  +  B  o  ^  b  G");
    let sketch = sketch.card(Effect::Along(-2)).roll("o");
    assert_eq!((sketch.drawn_from(), sketch.race.actor()), (Some(CardPile::Circle), Some(Blue)));
    let sketch = sketch.moving('b').shows("+  R  *  ^  +  B  b  ^  *  G");
    assert_eq!((sketch.race.actor(), sketch.race.wants_roll()), (Some(Blue), true));
}

#[test]
fn a_star_card_is_played_on_anyone_the_roller_included() {
    let drawn =
        || Sketch::four("R  o  *  ^  +  v  o  ^  *  G    safe: r").card(Effect::Home).roll("*");
    assert_eq!(drawn().race.choices(), Colour::ALL.map(Choice::Target));
    drawn().choose(Choice::Target(Green)).shows("+  o  R  ^  +  v  o  ^  *  +    safe: r");
    drawn().choose(Choice::Target(Red)).shows("+  o  *  ^  +  v  o  ^  *  G    safe: r");
    assert!(was_discarded(&drawn().choose(Choice::Target(Blue))));
}

#[test]
fn a_star_card_that_nobody_could_obey_asks_nothing() {
    assert!(was_discarded(
        &Sketch::two("R  o  *  ^  +  v  o  ^  *  +    safe: r").card(Effect::Pounce).roll("*")
    ));
}

#[test]
fn a_card_moves_neither_a_pinned_piece_nor_a_safe_one() {
    let sketch =
        Sketch::two("R  G  *  ^  +  v  o  ^  *  +    safe: g").card(Effect::Home).roll("o");
    assert!(was_discarded(&sketch.shows("+  GR *  ^  +  v  o  ^  *  +    safe: g")));
}

#[test]
fn a_piece_moved_by_a_card_draws_no_card_and_sets_off_no_triangle() {
    let moved =
        |steps| Sketch::two("+  R  *  ^  +  v  o  ^  *  +").card(Effect::Along(steps)).roll("+");
    moved(1).shows("+  o  *  ^  +  R  o  ^  *  +");
    moved(4).shows("+  o  *  ^  +  v  o  ^  R  +");
}

#[test]
fn changing_level_by_card_offers_every_adjacent_square() {
    for (effect, row) in [(Effect::Up, 2), (Effect::Down, 0)] {
        let sketch = Sketch::two(
            "+  o  *  ^  +  v  o  ^  *  +
         *  R  v  +  o  ^  v  +  *  o    safe: r",
        )
        .card(effect)
        .roll("+");
        assert_eq!(sketch.offers(), [2, 3, 4].map(|c| (piece('R'), Place::On(square(row, c)))));
    }
}

#[test]
fn advancing_a_level_can_bring_a_piece_out_to_its_corner() {
    let sketch = Sketch::two("+  R  *  ^  +  v  o  ^  *  +").card(Effect::Up).roll("+");
    sketch.moving('r').shows("r  o  *  ^  R  v  o  ^  *  +");
}

#[test]
fn a_card_brings_the_medium_out_before_the_small() {
    let sketch = Sketch::two("R  o  *  ^  +  v  o  ^  *  +").card(Effect::Out).roll("o");
    let places = ['G', 'g'].map(|letter| sketch.race.position().place(piece(letter)));
    assert_eq!(places, [Place::On(square(9, 9)), Place::Home]);
}

#[test]
fn a_card_that_puts_a_medium_on_a_small_sends_it_home() {
    let sketch = Sketch::two("+  R  *  ^  +  v  o  g  *  +").card(Effect::Along(3)).roll("+");
    sketch.shows("+  o  *  ^  +  v  o  g  *  +");
}

#[test]
fn squares_that_all_send_the_medium_home_are_one_outcome_and_no_choice() {
    let sketch = Sketch::four(
        "+  o  b  g  y  v  o  ^  *  +
         *  R  v  +  o  ^  v  +  *  o    safe: r",
    );
    sketch.card(Effect::Down).roll("+").shows(
        "+  o  b  g  y  v  o  ^  *  +
         *  *  v  +  o  ^  v  +  *  o    safe: r",
    );
}

#[test]
fn a_card_can_win_the_game_for_someone_whose_turn_it_is_not() {
    let race = Sketch::two(
        "R  o  *  ^  +  v  o  ^  *  +
         *  *  v  +  o  ^  v  +  *  o
         ^  +  g  *  ^  +  v  o  v  *    safe: G",
    )
    .card(Effect::Up)
    .roll("o")
    .race;
    assert_eq!((race.position().winner(), race.actor()), (Some(Green), None));
}

#[test]
fn restart_and_across_go_to_the_corner_and_to_the_far_side() {
    let obeyed = |effect| {
        Sketch::two(
            "+  o  *  ^  +  v  o  ^  *  +
         *  R  v  +  o  ^  v  +  *  o",
        )
        .card(effect)
        .roll("+")
    };
    obeyed(Effect::Restart).shows(
        "R  o  *  ^  +  v  o  ^  *  +
         *  *  v  +  o  ^  v  +  *  o",
    );
    assert_eq!(obeyed(Effect::Across).race.position().place(piece('R')), Place::On(square(8, 6)));
}

#[test]
fn a_pounce_pins_a_rival_on_the_same_level() {
    let sketch = Sketch::two(
        "G  R  *  ^  +  v  o  ^  *  +
         *  *  v  +  g  ^  v  +  *  o",
    )
    .card(Effect::Pounce)
    .roll("+");
    sketch.shows(
        "GR o  *  ^  +  v  o  ^  *  +
         *  *  v  +  g  ^  v  +  *  o",
    );
}

#[test]
fn a_swap_trades_places_with_a_rival_one_level_in() {
    let sketch = Sketch::two(
        "+  R  *  ^  +  v  o  ^  *  +
         *  *  v  +  o  ^  v  g  *  o
         ^  +  o  G  ^  +  v  o  v  *",
    )
    .card(Effect::Swap)
    .roll("+");
    sketch.shows(
        "+  o  *  ^  g  v  o  ^  *  +
         *  *  v  +  o  ^  v  R  *  o
         ^  +  o  G  ^  +  v  o  v  *",
    );
}

#[test]
fn a_medium_swapped_onto_a_small_goes_home() {
    let sketch = Sketch::four(
        "+  R  *  ^  +  v  o  ^  *  +
         *  *  v  +  o  ^  v  bg *  o",
    )
    .card(Effect::Swap)
    .roll("+");
    sketch.shows(
        "+  o  *  ^  g  v  o  ^  *  +
         *  *  v  +  o  ^  v  b  *  o",
    );
}

#[test]
fn another_turn_keeps_the_die_and_a_missed_turn_passes_it_once() {
    let board = || Sketch::two("R  o  *  ^  +  v  o  ^  *  G");
    assert_eq!(board().card(Effect::Again).roll("+").race.actor(), Some(Red));
    let rested = board().card(Effect::Rest).roll("o");
    assert_eq!(rested.race.actor(), Some(Red));
    assert_eq!(rested.roll("^").race.actor(), Some(Green));
}

#[test]
fn the_computer_gives_a_red_triangle_to_the_piece_with_less_to_lose() {
    let sketch = Sketch::two(
        "r  o  *  ^  +  v  o  ^  *  +
         *  *  v  +  o  ^  v  +  *  o
         ^  +  R  *  ^  +  v  o  v  *",
    )
    .roll("v");
    let choice = computer::choose(&sketch.race).unwrap();
    sketch.choose(choice).shows(
        "+  o  *  ^  +  v  o  ^  *  +
         *  *  v  +  o  ^  v  +  *  o
         ^  +  R  *  ^  +  v  o  v  *",
    );
}

#[test]
fn the_computer_keeps_a_good_star_card_and_plays_a_bad_one_on_the_leader() {
    let aim = |effect| {
        let sketch = Sketch::four(
            "R  o  *  ^  +  v  o  ^  *  B
         *  *  v  +  o  ^  v  +  *  o
         ^  +  G  *  ^  +  v  o  v  *    safe: rg",
        );
        computer::choose(&sketch.card(effect).roll("*").race)
    };
    assert_eq!(aim(Effect::Up), Some(Choice::Target(Red)));
    assert_eq!(aim(Effect::Down), Some(Choice::Target(Green)));
}
