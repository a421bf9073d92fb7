//! Leaving home, moving, triangles, stacks and winning.

use super::sketch::{Sketch, piece, square};
use crate::games::Colour::{self, Blue, Green, Red, Yellow};
use crate::games::around::{CardPile, Choice, Corner, Effect, Idle, LogLine, Phase, Place, Race};

#[test]
fn without_a_star_nobody_leaves_home_and_the_misses_share_one_line() {
    let sketch = Sketch::four("").roll("+o^v+o*").shows("");
    assert_eq!((sketch.race.actor(), sketch.race.phase()), (Some(Green), &Phase::Enter));
    assert_eq!(sketch.race.turns(), 6);
    let misses = Colour::ALL.map(|colour| (Idle::NoStar, colour)).into();
    assert_eq!(sketch.race.log().lines().next(), Some(&LogLine::Idle(misses)));
    assert_eq!(sketch.race.log().lines().count(), 2);
}

#[test]
fn a_batch_of_idle_turns_ends_even_if_no_star_comes() {
    assert!(Sketch::two("").roll("o").race.is_idle());
}

#[test]
fn the_star_that_lets_the_medium_out_draws_no_card_but_the_second_roll_does() {
    let sketch = Sketch::two("").roll("*");
    assert_eq!((sketch.drawn_from(), sketch.race.phase()), (None, &Phase::Enter));
    let sketch = sketch.card(Effect::Swap).roll("*").shows("+  o  R  ^  +  v  o  ^  *  +");
    assert_eq!(sketch.drawn_from(), Some(CardPile::Star));
}

#[test]
fn the_corner_is_the_first_square_that_a_piece_may_stop_on() {
    Sketch::two("").roll("*").card(Effect::Swap).roll("+").shows("R  o  *  ^  +  v  o  ^  *  +");
}

#[test]
fn a_red_triangle_on_the_second_roll_leads_straight_back_home() {
    let sketch = Sketch::two("+  o  *  ^  +  v  o  G  *  +").roll("*").roll("v");
    assert_eq!(sketch.race.position().place(piece('R')), Place::Home);
    assert_eq!(sketch.race.actor(), Some(Green));
}

#[test]
fn a_piece_moves_clockwise_to_the_next_square_with_the_symbol() {
    Sketch::two("+  R  *  ^  +  v  o  ^  *  +")
        .card(Effect::Down)
        .roll("o")
        .shows("+  o  *  ^  +  v  R  ^  *  +");
}

#[test]
fn a_piece_goes_round_past_its_own_corner() {
    Sketch::two(
        "+  o  *  ^  +  v  o  ^  *  +
         *  *  v  +  o  ^  v  +  *  o
         R  +  o  *  ^  +  v  o  v  *",
    )
    .card(Effect::Down)
    .roll("o")
    .shows(
        "+  R  *  ^  +  v  o  ^  *  +
         *  *  v  +  o  ^  v  +  *  o
         ^  +  o  *  ^  +  v  o  v  *",
    );
}

#[test]
fn the_piece_is_chosen_after_the_roll() {
    let sketch = Sketch::two(
        "R  o  *  ^  +  v  o  ^  *  +
         *  r  v  +  o  ^  v  +  *  o",
    )
    .roll("^");
    let (outer, middle) = (Place::On(square(1, 3)), Place::On(square(2, 5)));
    assert_eq!(sketch.offers(), [(piece('R'), outer), (piece('r'), middle)]);
    sketch.moving('r').shows(
        "R  o  *  ^  +  v  o  ^  *  +
         *  *  v  +  o  ^  v  +  *  o
         ^  +  o  *  ^  r  v  o  v  *",
    );
}

#[test]
fn a_star_moves_the_piece_on_the_board_or_lets_the_other_out() {
    let starred = || Sketch::two("+  o  *  ^  R  v  o  ^  *  +").card(Effect::Swap).roll("*");
    starred().moving('R').shows("+  o  *  ^  +  v  o  ^  R  +");
    starred().choose(Choice::LetOut(piece('r'))).roll("+").shows("r  o  *  ^  R  v  o  ^  *  +");
}

#[test]
fn a_blue_triangle_lifts_a_piece_a_level_and_draws_no_card() {
    Sketch::two(
        "R  o  *  ^  +  v  o  ^  *  +
         *  *  v  +  o  ^  v  +  *  o",
    )
    .roll("^")
    .shows(
        "+  o  *  ^  +  v  o  ^  *  +
         *  *  v  R  o  ^  v  +  *  o",
    );
}

#[test]
fn a_red_triangle_drops_a_piece_a_level_or_home() {
    Sketch::two(
        "+  o  *  ^  +  v  o  ^  *  +
         *  *  v  R  o  ^  v  +  *  o",
    )
    .roll("v")
    .shows(
        "+  o  *  ^  +  v  R  ^  *  +
         *  *  v  +  o  ^  v  +  *  o",
    );
    Sketch::two("R  o  *  ^  +  v  o  ^  *  +").roll("v").shows("+  o  *  ^  +  v  o  ^  *  +");
}

#[test]
fn triangles_do_not_chain() {
    Sketch::two(
        "+  o  *  ^  +  v  o  ^  *  +
         *  *  v  +  o  ^  v  +  *  o
         ^  +  R  *  ^  +  v  o  v  *",
    )
    .roll("v")
    .shows(
        "+  o  *  ^  +  v  o  ^  *  +
         *  *  v  +  o  ^  R  +  *  o
         ^  +  o  *  ^  +  v  o  v  *",
    );
}

#[test]
fn a_medium_passes_through_a_triangle_that_a_small_stands_on() {
    Sketch::two(
        "R  o  *  g  +  v  o  ^  *  +
         *  *  v  +  o  ^  v  +  *  o",
    )
    .roll("^")
    .shows(
        "+  o  *  g  +  v  o  ^  *  +
         *  *  v  R  o  ^  v  +  *  o",
    );
}

#[test]
fn a_piece_lands_on_top_of_a_stack_its_owners_included() {
    let sketch = Sketch::four("+  o  r  ^  +  v  RBg ^  *  +").card(Effect::Down).roll("o");
    sketch.shows("+  o  *  ^  +  v  RBgr ^  *  +");
}

#[test]
fn a_pinned_piece_stays_until_it_is_uncovered() {
    let sketch = Sketch::two("RG o  *  ^  +  v  o  ^  *  +    safe: r").roll("^");
    let passed = LogLine::Idle([(Idle::Pinned, Red)].into());
    assert_eq!(sketch.race.log().lines().last(), Some(&passed));
    sketch.roll("v").roll("^").shows(
        "+  o  *  ^  +  v  o  ^  *  +
         *  *  v  R  o  ^  v  +  *  o    safe: r",
    );
}

#[test]
fn a_medium_that_would_land_on_a_small_goes_home_and_draws_no_card() {
    Sketch::two("+  o  R  ^  +  v  g  ^  *  +").roll("o").shows("+  o  *  ^  +  v  g  ^  *  +");
    Sketch::two(
        "R  o  *  ^  +  v  o  ^  *  +
         *  *  v  g  o  ^  v  +  *  o",
    )
    .roll("^")
    .shows(
        "+  o  *  ^  +  v  o  ^  *  +
         *  *  v  g  o  ^  v  +  *  o",
    );
}

#[test]
fn a_safe_piece_is_never_moved() {
    Sketch::two(
        "+  o  *  ^  +  v  o  ^  *  +
         *  *  v  +  o  ^  v  +  *  o
         ^  +  R  *  ^  +  v  o  v  *",
    )
    .roll("^")
    .roll("v")
    .shows("safe: R");
}

#[test]
fn the_second_piece_in_the_safe_house_wins() {
    let race = Sketch::two(
        "+  o  *  ^  +  v  o  ^  *  +
         *  *  v  +  o  ^  v  +  *  o
         ^  +  r  *  ^  +  v  o  v  *    safe: R",
    )
    .roll("^")
    .race;
    assert_eq!((race.position().winner(), race.actor()), (Some(Red), None));
}

#[test]
fn play_goes_clockwise_among_the_colours_seated() {
    let position = Race::new(&[Red, Blue, Yellow], Red, false).position;
    assert_eq!([Red, Blue, Yellow].map(|colour| position.after(colour)), [Blue, Yellow, Red]);
}

#[test]
fn two_players_sit_opposite_each_other_whatever_their_colours() {
    for first in Colour::ALL {
        for second in Colour::ALL.into_iter().filter(|&second| second != first) {
            let position = Race::new(&[first, second], first, false).position;
            assert_eq!(position.corner(first), position.corner(second).opposite());
        }
    }
}

#[test]
fn a_quick_start_puts_each_medium_on_its_corner_square() {
    let position = Race::new(&Colour::ALL, Red, true).position;
    for (letter, corner) in "RBGY".chars().zip(Corner::CLOCKWISE) {
        assert_eq!(position.place(piece(letter)), Place::On(corner.square()));
        assert_eq!(position.place(piece(letter.to_ascii_lowercase())), Place::Home);
    }
}
