//! The wording of Around & Around.

mod buttons;
mod live;
mod lobby;
mod log;
mod offers;
pub mod picture;
mod terms;
#[cfg(test)]
mod tests;

use super::lobby::LobbyView;
use super::text::colour;
use super::{GameView, Narrator, Script};
use crate::games::around::{Around, Event, Refusal, Setup};
use crate::ids::PlayerId;
use crate::language::Language;
use crate::protocol::Message;
use crate::wording::say;

impl GameView for Around {
    const HAS_LIVE_BOARD: bool = true;

    fn title(language: Language) -> String {
        say!(language, "around-title")
    }

    fn blurb(language: Language) -> String {
        say!(language, "around-blurb")
    }

    fn rules(language: Language) -> String {
        say!(language, "around-rules")
    }

    fn lobby(setup: &Setup, narrator: Narrator<'_>) -> LobbyView {
        lobby::lobby(setup, narrator)
    }

    fn open(&self, narrator: Narrator<'_>, script: &mut Script) {
        script.say(say!(narrator.language, "around-game-on"));
    }

    fn narrate(&self, narrator: Narrator<'_>, event: &Event, script: &mut Script) {
        narrate(narrator, event, script);
    }

    fn prompt(&self, narrator: Narrator<'_>) -> Message {
        live::prompt(narrator, self)
    }

    fn advice(&self, narrator: Narrator<'_>, player: PlayerId) -> String {
        live::advice(terms::Cast { narrator, game: self }, player)
    }

    fn refusal(&self, narrator: Narrator<'_>, why: &Refusal) -> String {
        refusal(narrator, self, *why)
    }
}

/// Moves are told by the live board. What is said here is posted above it, and stays.
fn narrate(narrator: Narrator<'_>, event: &Event, script: &mut Script) {
    let language = narrator.language;
    script.prompts = true;
    script.say(match *event {
        // With everybody away the game has paused instead, which the party announces.
        Event::Absent(_) if narrator.party.pause().is_some() => return,
        Event::Absent(player) => say!(language, "around-absent", player = narrator.name(player)),
        Event::Seated { player, colour: seat } => say!(
            language,
            "around-seated",
            player = narrator.name(player),
            colour = colour(language, seat)
        ),
        Event::Left { colour: seat, .. } => {
            say!(language, "around-vacated", colour = colour(language, seat))
        }
        Event::Played | Event::Back(_) | Event::AutoRoll { .. } | Event::Won(_) => return,
    });
}

fn refusal(narrator: Narrator<'_>, game: &Around, refusal: Refusal) -> String {
    let language = narrator.language;
    match refusal {
        Refusal::Over => say!(language, "around-refuse-over"),
        Refusal::NotSeated => say!(language, "around-refuse-not-seated"),
        Refusal::NotYourStep(actor) => {
            let player = terms::Cast { narrator, game }.name(actor);
            say!(language, "around-refuse-not-your-step", player = player)
        }
        Refusal::ChooseFirst => say!(language, "around-refuse-choose-first"),
        Refusal::NoSuchChoice => say!(language, "around-refuse-no-such-choice"),
        Refusal::NotAbsent => say!(language, "around-refuse-not-absent"),
        Refusal::AlreadySeated(seat) => {
            say!(language, "around-refuse-already-seated", colour = colour(language, seat))
        }
        Refusal::NoFreeSeat => say!(language, "around-refuse-no-free-seat"),
        Refusal::ColourUnavailable(wanted) => {
            say!(language, "around-refuse-colour-taken", colour = colour(language, wanted))
        }
    }
}
