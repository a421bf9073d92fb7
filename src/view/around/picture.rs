//! The labels and the alt text of the board.

use super::live::whereabouts;
use super::terms::Cast;
use crate::games::Colour;
use crate::games::around::{Phase, Race, Seat};
use crate::language::Language;
use crate::picture::Scene;
use crate::picture::around::{Board, PlayerLabels};
use crate::view::text::colour;
use crate::wording::say;

pub(super) fn scene(Cast { narrator, game }: Cast<'_>) -> Scene {
    let (language, race) = (narrator.language, game.race());
    let named = |seat: &Seat| match seat.person() {
        Some(person) => (seat.colour, narrator.plain_name(person).to_owned()),
        None => (seat.colour, say!(language, "around-picture-computer")),
    };
    let places = game.seats().iter().map(|seat| {
        format!(" {}: {}.", colour(language, seat.colour), whereabouts(language, race, seat.colour))
    });
    let alt_text = say!(language, "around-alt-board") + &places.collect::<String>();
    Scene::new(board(language, race, game.seats().iter().map(named)), alt_text)
}

pub fn board(
    language: Language,
    race: &Race,
    names: impl Iterator<Item = (Colour, String)>,
) -> Board {
    let player = |(seat, name)| {
        let (initial, status) = (initial(language, seat), status(language, race, seat));
        (seat, PlayerLabels { name, colour: colour(language, seat), initial, status })
    };
    Board {
        race: race.clone(),
        players: names.map(player).collect(),
        title: say!(language, "around-picture-title"),
        safe_house: [
            say!(language, "around-picture-safe-house-left"),
            say!(language, "around-picture-safe-house-right"),
        ],
    }
}

fn initial(language: Language, seat: Colour) -> String {
    let key = match seat {
        Colour::Red => "red",
        Colour::Blue => "blue",
        Colour::Green => "green",
        Colour::Yellow => "yellow",
    };
    say!(language, "around-picture-initial", colour = key)
}

fn status(language: Language, race: &Race, seat: Colour) -> String {
    let name = colour(language, seat);
    match race.phase() {
        Phase::Over if race.position().winner() == Some(seat) => {
            say!(language, "around-picture-wins", colour = name)
        }
        Phase::Over => name,
        _ if race.is_resting(seat) => say!(language, "around-picture-resting", colour = name),
        _ if race.actor() != Some(seat) => name,
        _ if race.wants_roll() => say!(language, "around-picture-to-roll", colour = name),
        _ => say!(language, "around-picture-to-choose", colour = name),
    }
}
