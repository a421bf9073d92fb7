//! Sample boards, each the first of its kind to turn up in seeded play.

use super::AroundPicture;
use crate::games::around::tests::sketch::{Sitting, Sketch};
use crate::games::around::{Choice, Effect, Phase, Place, Race};
use crate::games::{Colour, Occupant};
use crate::language::Language;
use crate::picture::Drawing;
use crate::picture::Scene;
use crate::picture::gallery::AWKWARD_NAMES;
use crate::view;

const NAMES: [&str; 4] = ["Amara", "Ben", "Chloé", "Computer"];

fn board(race: Race, names: &[&str]) -> AroundPicture {
    let names = Colour::ALL.into_iter().zip(names.iter().map(|&name| name.to_owned()));
    view::around::picture::board(Language::default(), &race, names)
}

/// Every state in which someone could be looking at the board, over many games.
fn states(players: usize) -> impl Iterator<Item = Race> {
    let colours = Colour::ALL.into_iter().take(players);
    let seats: Vec<_> = colours.map(|colour| (colour, Occupant::Computer)).collect();
    (0..).flat_map(move |seed| Sitting::new(&seats, false, seed).unwrap().steps())
}

fn is_busy(race: &Race) -> bool {
    let places: Vec<_> = race.position().pieces().map(|(_, place)| place).collect();
    places.iter().filter(|place| place.square().is_some()).count() >= 6
        && places.contains(&Place::Safe)
        && race.position().pieces().any(|(piece, _)| race.position().pinned_by(piece).is_some())
}

pub fn samples() -> Vec<(String, Scene)> {
    let first = |players, wanted: fn(&Race) -> bool| states(players).find(wanted).unwrap();
    let boards = [
        ("start", first(2, |_| true)),
        (
            "moved",
            first(4, |race| {
                is_busy(race)
                    && race.wants_roll()
                    && race.log().last_move().iter().filter(|hop| hop.from.height() > 0).count()
                        == 2
            }),
        ),
        ("piece", first(4, |race| is_busy(race) && matches!(race.phase(), Phase::Use(_)))),
        ("square", first(4, |race| race.choices().len() >= 6)),
        ("target", first(3, |race| matches!(race.phase(), Phase::Aim(_)) && race.turns() > 30)),
        (
            "warning",
            first(4, |race| {
                race.choices().into_iter().flat_map(Choice::hops).any(|hop| hop.bounces())
            }),
        ),
        (
            "bounced",
            first(4, |race| {
                race.wants_roll() && race.log().last_move().iter().any(|hop| hop.bounces())
            }),
        ),
        ("won", first(4, |race| race.actor().is_none())),
    ];
    let boards = boards.map(|(name, race)| (name, board(race, &NAMES)));
    let named = |(name, board)| (format!("around-{name}"), Scene::new(board, String::new()));
    boards.into_iter().chain([("heap", heap())]).map(named).collect()
}

/// Seven pieces on one square, under awkward names.
fn heap() -> AroundPicture {
    let sketch = Sketch::four(".\n. . . . . . R\n. . . . . . . BGYrbgy").card(Effect::Up).roll("+");
    board(sketch.race, &AWKWARD_NAMES)
}

#[test]
fn a_crowded_board_is_a_png_under_200_kb() {
    assert!(heap().draw().unwrap().len() < 200_000);
}

#[test]
fn every_choice_has_a_numbered_marker_and_nothing_else_has() {
    for race in states(4).take(400) {
        let choices = race.choices().len();
        let document = board(race, &NAMES).svg().document();
        let parsed = resvg::usvg::roxmltree::Document::parse(&document).unwrap();
        let texts = parsed.descendants().filter(|node| node.is_text());
        let numbers = texts.filter_map(|node| node.text()?.parse::<usize>().ok());
        assert!(numbers.eq(1..=choices) && !document.contains("NaN"));
    }
}
