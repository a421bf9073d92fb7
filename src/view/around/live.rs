//! The live board: recent turns, where everybody stands, and the call to whoever must act.

use super::terms::{self, Cast};
use super::{buttons, log, picture};
use crate::games::around::{Around, Phase, Piece, Place, Race, Seat};
use crate::games::{Colour, Rules};
use crate::ids::{PlayerId, users};
use crate::language::Language;
use crate::protocol::Message;
use crate::view::Narrator;
use crate::view::text::{escape, labelled};
use crate::wording::say;

/// With `pings` it is posted afresh; without, it is edited where it can be. During a pause it
/// calls nobody, and has no buttons.
pub fn prompt(narrator: Narrator<'_>, game: &Around) -> Message {
    let cast = Cast { narrator, game };
    let standings = game.seats().iter().map(|seat| standing(cast, seat)).collect();
    let is_running = narrator.party.pause().is_none();
    let parts = [log::log(cast), standings, Vec::from_iter(is_running.then(|| call(cast)))];
    let parts = parts.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n"));
    let text = parts.collect::<Vec<_>>().join("\n\n");
    let board = Message { picture: Some(picture::scene(cast)), ..text.into() };
    if !is_running {
        return board;
    }
    Message {
        pings: users(&if game.is_over() { game.players() } else { game.awaited() }),
        rows: buttons::controls(cast),
        ..board
    }
}

pub fn advice(cast: Cast<'_>, player: PlayerId) -> String {
    let (language, game) = (cast.narrator.language, cast.game);
    let is_away = game.seats().iter().any(|seat| seat.absent && seat.person() == Some(player));
    match game.race().actor() {
        _ if is_away => say!(language, "around-advice-away"),
        Some(actor) if game.awaited() == [player] => request(cast, actor),
        Some(actor) if !game.plays_itself() => {
            say!(language, "around-refuse-not-your-step", player = cast.name(actor))
        }
        _ => say!(language, "around-advice-wait"),
    }
}

fn standing(cast: Cast<'_>, seat: &Seat) -> String {
    let (dot, name) = (terms::dot(seat.colour), escape(&cast.plain_name(seat.colour)));
    format!(
        "-# {dot} {}",
        labelled(cast.narrator.language, &name, &seat_facts(cast, seat).join(" · "))
    )
}

/// Where a seat's pieces are, and then any notes on its player.
pub(super) fn seat_facts(cast: Cast<'_>, seat: &Seat) -> Vec<String> {
    let (language, race) = (cast.narrator.language, cast.game.race());
    let facts = [
        Some(whereabouts(language, race, seat.colour)),
        race.is_resting(seat.colour).then(|| say!(language, "around-note-resting")),
        seat.absent.then(|| say!(language, "around-note-away")),
        seat.auto_roll.then(|| say!(language, "around-note-auto-roll")),
    ];
    facts.into_iter().flatten().collect()
}

fn whereabouts(language: Language, race: &Race, seat: Colour) -> String {
    let position = race.position();
    let [medium, small] = Piece::pair(seat).map(|piece| {
        let place = match position.place(piece) {
            Place::Home => say!(language, "around-at-home"),
            Place::On(square) => {
                say!(language, "around-on-level", level = terms::level_key(square.level()))
            }
            Place::Safe => say!(language, "around-safe"),
        };
        let Some(top) = position.pinned_by(piece) else { return place };
        say!(language, "around-pinned", place = place, other = terms::piece(language, top, seat))
    });
    if medium == small {
        say!(language, "around-pieces-together", place = small)
    } else {
        say!(language, "around-pieces-apart", medium = medium, small = small)
    }
}

fn call(cast: Cast<'_>) -> String {
    let (language, game, race) = (cast.narrator.language, cast.game, cast.game.race());
    let Some(actor) = race.actor() else {
        let winner = race.position().winner().map(|winner| cast.name(winner)).unwrap_or_default();
        let players = cast.narrator.mentions(&game.players());
        return say!(language, "around-won", winner = winner, players = players);
    };
    if race.is_idle() {
        return say!(language, "around-rolling-for-star");
    }
    let call = match (game.plays_itself(), race.wants_roll()) {
        (true, true) => say!(language, "around-rolling", player = cast.name(actor)),
        (true, false) => say!(language, "around-choosing", player = cast.name(actor)),
        (false, _) => request(cast, actor),
    };
    format!("{} {call}", terms::dot(actor))
}

fn request(cast: Cast<'_>, actor: Colour) -> String {
    let (language, awaited) = (cast.narrator.language, cast.game.awaited());
    let player =
        if awaited.is_empty() { cast.name(actor) } else { cast.narrator.mentions(&awaited) };
    match cast.game.race().phase() {
        Phase::Roll | Phase::Over => say!(language, "around-call-roll", player = player),
        Phase::Enter => say!(language, "around-call-enter", player = player),
        Phase::Use(roll) => {
            let symbol = terms::symbol(*roll).to_string();
            say!(language, "around-call-piece", player = player, symbol = symbol)
        }
        Phase::Aim(card) => {
            let (name, order) =
                (terms::card_name(language, card), terms::order(language, card.effect));
            say!(language, "around-call-aim", player = player, card = name, order = order)
        }
        Phase::Obey(_, card) => {
            let (name, order) =
                (terms::card_name(language, card), terms::order(language, card.effect));
            say!(language, "around-call-obey", player = player, card = name, order = order)
        }
    }
}
