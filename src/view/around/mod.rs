//! The wording of Around & Around.

mod buttons;
mod live;
mod log;
mod terms;
#[cfg(test)]
mod tests;

pub use live::prompt;
pub use terms::dot;

use super::text::colour;
use super::{Narrator, Script};
use crate::games::around::{Around, Event, Refusal};

pub fn rules() -> String {
    include_str!("rules.md").into()
}

/// Names the pieces and the levels, as the live board will.
pub fn open(script: &mut Script) {
    script.say(
        "🎉 **Game on!** Get both your pyramids, the medium and the small, from home to the **Safe House**. \
        🔼 takes one up a level (outer, middle, inner), and 🔻 takes it down.",
    );
}

/// Moves are told by the live board. What is said here is posted above it, and stays.
pub fn narrate(narrator: Narrator<'_>, _: &Around, event: &Event, script: &mut Script) {
    script.prompts = true;
    script.say(match *event {
        Event::Absent(player) => {
            format!("💤 I'll play for {} until they press **I'm back**.", narrator.name(player))
        }
        Event::Seated { player, colour: seat } => {
            format!("👋 {} takes over {} from the computer.", narrator.name(player), colour(seat))
        }
        Event::Left { colour: seat, .. } => format!("🤖 The computer takes over {}.", colour(seat)),
        Event::Played | Event::Back(_) | Event::AutoRoll { .. } | Event::Won(_) => return,
    });
}

pub fn refusal(narrator: Narrator<'_>, game: &Around, refusal: Refusal) -> String {
    match refusal {
        Refusal::Over => "That game is over. Press **Rematch**, or `/start` a new one.".into(),
        Refusal::NotSeated => "You're not in this game. `/join` takes a computer's seat.".into(),
        Refusal::NotYourStep(actor) => format!(
            "It's up to {} just now. I'll call you when you're needed.",
            terms::Cast { narrator, game }.name(actor)
        ),
        Refusal::ChooseFirst => {
            "You have a choice to make first. Press a numbered button; `/board` shows them.".into()
        }
        Refusal::NoSuchChoice => "That isn't on offer now. `/board` shows what you can do.".into(),
        Refusal::NotAbsent => "That's for players marked as away. I know you're here!".into(),
        Refusal::AlreadySeated(seat) => {
            format!("You're already playing {}. I'll call you when you're needed.", colour(seat))
        }
        Refusal::NoFreeSeat => {
            "People hold every seat. You can `/join` if one leaves, or `/start` in another channel."
                .into()
        }
        Refusal::ColourUnavailable(wanted) => {
            format!("{} isn't free. `/join` without a colour takes a seat that is.", colour(wanted))
        }
    }
}
