//! The wording of Around & Around.

use super::text::mentions;
use super::{Narrator, Script, controls};
use crate::games::around::{Around, Event, Refusal};
use crate::games::{Move, Rules};
use crate::party::Deed;
use crate::protocol::{Message, Press, Tone};

/// Lines said here are posted above the live board, and stay when it moves on.
pub fn narrate(_: Narrator<'_>, _: &Around, _: &Event, script: &mut Script) {
    script.prompts = true;
}

/// The live board. With `pings` it is posted afresh; without, it is edited where it can be.
pub fn prompt(narrator: Narrator<'_>, game: &Around) -> Message {
    let pings = game.awaited();
    let moves = pings.first().map(|&player| game.legal_actions(player)).unwrap_or_default();
    let button = |play| {
        narrator.button(
            &format!("{play:?}"),
            Tone::Primary,
            Press::Do(Deed::Play(Move::Around(play))),
        )
    };
    let rows = controls::rows(moves.into_iter().map(button));
    Message {
        text: format!("Around & Around {}", mentions(&pings)),
        pings,
        rows,
        ..Message::default()
    }
}

pub fn refusal(_: Narrator<'_>, _: &Around, refusal: Refusal) -> String {
    format!("{refusal:?}")
}

pub fn rules() -> String {
    "Bring both your pyramids to the Safe House.".into()
}
