//! The call to whoever is awaited.

use super::controls::{controls, go};
use super::sides::{pile, side};
use super::{ask, awards, computers};
use crate::config::{Mode, Style};
use crate::games::Rules;
use crate::games::describe::{AllPlay, Describe, Move, Phase, Roster, Side, Stakes, Steal, Turn};
use crate::ids::{PlayerId, users};
use crate::language::Language;
use crate::protocol::{Delivery, Message, Post, Press, Tone};
use crate::view::controls::rows;
use crate::view::text::{list, seconds};
use crate::view::{Narrator, Script};
use crate::wording::say;

pub fn prompt(narrator: Narrator<'_>, game: &Describe) -> Message {
    let mut awaited = game.awaited();
    awaited.retain(|player| !player.is_computer());
    let language = narrator.language;
    let you = narrator.mentions(&awaited);
    let text = match (game.phase(), game.short_handed()) {
        (_, Some(short)) => short_handed(narrator, game, short, you),
        (Phase::Ready(turn), _) => turn_call(narrator, game, turn, you),
        (Phase::Called(all_play), _) => all_play_call(narrator, game, *all_play, you),
        (Phase::Timed(_) | Phase::Open(_), _) => return under_way(narrator, game),
        (Phase::Steal(steal), _) => return steal_call(narrator, game, steal),
        (Phase::Spinning { side: spinner, .. }, _) => {
            say!(language, "describe-spinning", side = side(narrator, game, *spinner))
        }
        (Phase::Spin(_), _) => say!(language, "describe-call-spin", players = you),
        (Phase::Steer { places, .. }, _) => {
            say!(language, "describe-call-steer", players = you, places = *places)
        }
        (Phase::Over { winners }, _) => result(narrator, game, winners),
    };
    let text = computers::call(narrator, game).unwrap_or(text);
    Message { text, rows: controls(narrator, game), pings: users(&awaited), ..Message::default() }
}

pub fn call_privately(narrator: Narrator<'_>, game: &Describe, script: &mut Script) {
    let channel = format!("<#{}>", narrator.channel);
    let opening = say!(narrator.language, "describe-opening-in-dm", channel = channel);
    let call = match (game.phase(), game.short_handed()) {
        _ if game.computer_describer().is_some() => return,
        (Phase::Ready(turn), None) => turn_call(narrator, game, turn, opening),
        (Phase::Called(all_play), None) => all_play_call(narrator, game, *all_play, opening),
        _ => return,
    };
    let message = Message { rows: rows([go(narrator)]), ..call.into() };
    let by_dm = users(&game.awaited())
        .into_iter()
        .filter(|&describer| (narrator.delivery)(describer) == Delivery::Dm);
    script.posts.extend(by_dm.map(|describer| Post::Direct(describer, message.clone())));
}

/// Whom the describers of `team` describe to.
pub fn audience(narrator: Narrator<'_>, game: &Describe, team: Side) -> String {
    let language = narrator.language;
    match game.options().mode {
        Mode::Teams => say!(language, "describe-audience-team", side = side(narrator, game, team)),
        Mode::FreeForAll | Mode::Together => say!(language, "describe-audience-everybody"),
    }
}

fn turn_call(narrator: Narrator<'_>, game: &Describe, turn: &Turn, opening: String) -> String {
    let (language, audience) = (narrator.language, audience(narrator, game, turn.side));
    let (category, time) = (pile(language, turn.pile), seconds(language, turn.left));
    if turn.has_begun() {
        say!(
            language,
            "describe-call-carry-on",
            opening = opening,
            audience = audience,
            category = category,
            time = time,
            entries = turn.answered()
        )
    } else if turn.bonus {
        say!(
            language,
            "describe-call-bonus-turn",
            opening = opening,
            audience = audience,
            category = category,
            time = time
        )
    } else {
        say!(
            language,
            "describe-call-turn",
            opening = opening,
            audience = audience,
            category = category,
            time = time
        )
    }
}

fn all_play_call(
    narrator: Narrator<'_>,
    game: &Describe,
    all_play: AllPlay,
    opening: String,
) -> String {
    let (language, side) = (narrator.language, side(narrator, game, all_play.side));
    match all_play.stakes {
        Stakes::Control => say!(language, "describe-call-all-play", opening = opening),
        Stakes::Final => say!(language, "describe-call-final", opening = opening, side = side),
    }
}

/// Calls the guessers, or the describers if they have yet to see the entry.
pub fn under_way(narrator: Narrator<'_>, game: &Describe) -> Message {
    let (language, describers) = (narrator.language, game.awaited());
    let show = narrator.lasting_button(
        &say!(language, "describe-button-show-entry"),
        Tone::Plain,
        Press::ShowEntry,
    );
    if game.hand().is_some_and(|hand| hand.card.shown.is_none()) {
        let text = say!(language, "describe-call-unseen", players = narrator.mentions(&describers));
        return Message {
            text,
            pings: users(&describers),
            rows: rows([show]),
            ..Message::default()
        };
    }
    let (sides, occasion): (Vec<_>, _) = match game.phase() {
        Phase::Timed(timed) => (
            game.guessing_sides(timed.turn.side),
            format!("🗣️ **{}**", pile(language, timed.turn.pile)),
        ),
        Phase::Open(open) if open.all_play.stakes == Stakes::Final => {
            (game.roster().sides().collect(), say!(language, "describe-occasion-final"))
        }
        _ => (game.roster().sides().collect(), say!(language, "describe-occasion-all-play")),
    };
    let members = sides.into_iter().flat_map(|side| game.roster().members(side));
    let guessers: Vec<PlayerId> =
        members.filter(|player| !describers.contains(player) && !player.is_computer()).collect();
    let message = Message {
        text: say!(
            language,
            "describe-under-way",
            occasion = occasion.as_str(),
            count = describers.len(),
            describers = narrator.names(&describers),
            style = if game.options().style == Style::Voice { "voice" } else { "text" },
            guessers = narrator.mentions(&guessers),
        ),
        pings: users(&guessers),
        rows: rows([
            show,
            narrator.button(&say!(language, "describe-button-foul"), Tone::Plain, ask(Move::Foul)),
        ]),
        countdown: game.countdown(),
        ..Message::default()
    };
    computers::adapt_opening(narrator, game, occasion, &guessers, message)
}

fn steal_call(narrator: Narrator<'_>, game: &Describe, steal: &Steal) -> Message {
    let (side, players) =
        (side(narrator, game, steal.turn.side), narrator.mentions(&steal.guessers));
    Message {
        pings: users(&steal.guessers),
        countdown: game.countdown(),
        ..say!(narrator.language, "describe-call-steal", side = side, players = players).into()
    }
}

fn short_handed(narrator: Narrator<'_>, game: &Describe, short: Side, players: String) -> String {
    let language = narrator.language;
    match game.options().mode {
        Mode::Teams => say!(
            language,
            "describe-short-team",
            players = players,
            side = side(narrator, game, short)
        ),
        Mode::FreeForAll => {
            let least = Roster::MIN_FREE_FOR_ALL;
            say!(language, "describe-short-free-for-all", players = players, least = least)
        }
        Mode::Together => say!(language, "describe-short-together", players = players),
    }
}

fn result(narrator: Narrator<'_>, game: &Describe, winners: &[Side]) -> String {
    let language = narrator.language;
    let names = list(language, winners.iter().map(|&winner| side(narrator, game, winner)));
    let headline = match (game.options().mode, winners) {
        (Mode::Together, _) => together_result(language, game),
        (Mode::Teams, &[team]) => {
            let members = narrator.names(&game.roster().members(team).collect::<Vec<_>>());
            say!(language, "describe-team-wins", side = names, players = members)
        }
        _ => say!(language, "describe-players-win", players = names, count = winners.len()),
    };
    [vec![headline], awards::awards(narrator, game)].concat().join("\n")
}

fn together_result(language: Language, game: &Describe) -> String {
    let Some(run) = game.turns_to_finish() else {
        return say!(language, "describe-together-finished");
    };
    let verdict = match game.to_beat() {
        None => say!(language, "describe-best-first"),
        Some(best) if run < best => say!(language, "describe-best-beaten", best = best),
        Some(best) if run == best => say!(language, "describe-best-equalled"),
        Some(best) => say!(language, "describe-best-stands", best = best),
    };
    say!(language, "describe-together-finished-in", turns = run, verdict = verdict)
}
