//! The labels and the alt text of the board.

use super::live::seat_facts;
use super::terms::Cast;
use crate::games::Colour;
use crate::games::around::{Phase, Race, Seat};
use crate::language::Language;
use crate::picture::Scene;
use crate::picture::around::{AroundPicture, PlayerLabels};
use crate::view::text::{clip, colour, labelled};
use crate::wording::say;

/// Discord's limit.
const LONGEST_ALT_TEXT: usize = 1024;

pub(super) fn scene(cast: Cast<'_>) -> Scene {
    let Cast { narrator, game } = cast;
    let (language, race) = (narrator.language, game.race());
    let named = |seat: &Seat| match seat.person() {
        Some(person) => (seat.colour, narrator.plain_name(person).to_owned()),
        None => (seat.colour, say!(language, "around-picture-computer")),
    };
    Scene::new(board(language, race, game.seats().iter().map(named)), alt_text(cast))
}

/// The message's own standings, with what the picture says under each name.
fn alt_text(cast: Cast<'_>) -> String {
    let (language, race) = (cast.narrator.language, cast.game.race());
    let seats = cast.game.seats().iter().map(|seat| {
        let (name, status) = (cast.plain_name(seat.colour), status(language, race, seat.colour));
        let facts = seat_facts(cast, seat).join("; ");
        format!(" {}.", labelled(language, &format!("{name} ({status})"), &facts))
    });
    clip(&(say!(language, "around-alt-board") + &seats.collect::<String>()), LONGEST_ALT_TEXT)
}

pub fn board(
    language: Language,
    race: &Race,
    names: impl Iterator<Item = (Colour, String)>,
) -> AroundPicture {
    let player = |(seat, name)| {
        let (initial, status) = (initial(language, seat), status(language, race, seat));
        (seat, PlayerLabels { name, colour: colour(language, seat), initial, status })
    };
    AroundPicture {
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
        _ if race.actor() != Some(seat) || race.is_idle() => name,
        _ if race.wants_roll() => say!(language, "around-picture-to-roll", colour = name),
        _ => say!(language, "around-picture-to-choose", colour = name),
    }
}
