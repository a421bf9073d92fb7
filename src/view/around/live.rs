//! The live board: recent turns, where everybody stands, and the call to whoever must act.

use super::terms::{self, Cast};
use super::{buttons, log};
use crate::games::around::{Around, Phase, Piece, Place, Race, Seat};
use crate::games::{Colour, Rules};
use crate::picture::{RaceScene, Scene};
use crate::protocol::Message;
use crate::view::Narrator;
use crate::view::text::{colour, escape, mentions};

/// With `pings` it is posted afresh; without, it is edited where it can be.
pub fn prompt(narrator: Narrator<'_>, game: &Around) -> Message {
    let cast = Cast { narrator, game };
    let standings = game.seats().iter().map(|seat| standing(cast, seat)).collect();
    let parts = [log::log(cast), standings, vec![call(cast)]];
    let parts = parts.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n"));
    Message {
        text: parts.collect::<Vec<_>>().join("\n\n"),
        pings: if game.is_over() { game.players() } else { game.awaited() },
        rows: buttons::controls(cast),
        picture: Some(picture(cast)),
        ..Message::default()
    }
}

fn standing(cast: Cast<'_>, seat: &Seat) -> String {
    let race = cast.game.race();
    let notes = [
        (race.is_resting(seat.colour), " · misses a turn"),
        (seat.absent, " · 💤 away"),
        (seat.auto_roll, " · auto-roll"),
    ];
    let notes: String =
        notes.iter().filter(|(applies, _)| *applies).map(|(_, note)| *note).collect();
    let (dot, name) = (terms::dot(seat.colour), escape(&cast.plain_name(seat.colour)));
    format!("-# {dot} {name}: {}{notes}", whereabouts(race, seat.colour))
}

fn whereabouts(race: &Race, seat: Colour) -> String {
    let position = race.position();
    let [medium, small] = Piece::pair(seat).map(|piece| {
        let place = match position.place(piece) {
            Place::Home => "at home".into(),
            Place::On(square) => format!("on {}", terms::level(square.level())),
            Place::Safe => "safe".into(),
        };
        let cover =
            position.pinned_by(piece).map(|top| format!(" under {}", terms::piece(top, seat)));
        place + &cover.unwrap_or_default()
    });
    if medium == small {
        format!("both {small}")
    } else {
        format!("medium {medium}, small {small}")
    }
}

fn call(cast: Cast<'_>) -> String {
    let (game, race) = (cast.game, cast.game.race());
    let Some(actor) = race.actor() else {
        let winner = race.position().winner().map(|winner| cast.name(winner)).unwrap_or_default();
        let everybody = mentions(&game.players());
        return format!(
            "🏆 {winner} wins, with both pyramids in the Safe House! Well played, {everybody}."
        );
    };
    let (dot, awaited) = (terms::dot(actor), game.awaited());
    if race.is_idle() {
        return "🎲 Rolling for a ⭐ to leave home…".into();
    }
    if game.plays_itself() {
        let doing = if race.wants_roll() { "rolling" } else { "choosing" };
        return format!("{dot} {} is {doing}…", cast.name(actor));
    }
    let you = if awaited.is_empty() { cast.name(actor) } else { mentions(&awaited) };
    let request = match race.phase() {
        Phase::Roll | Phase::Over => "your turn. Press **Roll**!".into(),
        Phase::Enter => "a ⭐ lets you out! **Roll** again to see where you go.".into(),
        Phase::Use(roll) => format!("you rolled {}. Which piece takes it?", terms::symbol(*roll)),
        Phase::Aim(card) => format!(
            "you drew **{}**: {}. Who gets it?",
            escape(&card.name),
            terms::order(card.effect)
        ),
        Phase::Obey(_, card) => {
            format!(
                "**{}** is on you: {}. Pick your move.",
                escape(&card.name),
                terms::order(card.effect)
            )
        }
    };
    format!("{dot} {you}, {request}")
}

fn picture(cast: Cast<'_>) -> Scene {
    let (seats, race) = (cast.game.seats(), cast.game.race());
    let name = |seat: &Seat| {
        seat.person().map_or("Computer", |who| cast.narrator.plain_name(who)).to_owned()
    };
    let places = seats
        .iter()
        .map(|seat| format!(" {}: {}.", colour(seat.colour), whereabouts(race, seat.colour)));
    let opening = "The Around & Around board: outer, middle and inner levels round the Safe House.";
    Scene::Race(RaceScene {
        race: race.clone(),
        names: seats.iter().map(|seat| (seat.colour, name(seat))).collect(),
        alt_text: format!("{opening}{}", places.collect::<String>()),
    })
}
