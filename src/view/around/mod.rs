//! The wording of Around & Around.

mod buttons;
mod live;
mod log;
pub mod picture;
mod terms;
#[cfg(test)]
mod tests;

pub use live::prompt;
pub use terms::dot;

use super::text::colour;
use super::{Narrator, Script};
use crate::games::around::{Around, Event, Refusal};
use crate::language::Language;
use crate::wording::say;

pub fn rules(language: Language) -> String {
    say!(language, "around-rules")
}

/// Names the pieces and the levels, as the live board will.
pub fn open(language: Language, script: &mut Script) {
    script.say(say!(language, "around-game-on"));
}

/// Moves are told by the live board. What is said here is posted above it, and stays.
pub fn narrate(narrator: Narrator<'_>, _: &Around, event: &Event, script: &mut Script) {
    let language = narrator.language;
    script.prompts = true;
    script.say(match *event {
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

pub fn refusal(narrator: Narrator<'_>, game: &Around, refusal: Refusal) -> String {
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
