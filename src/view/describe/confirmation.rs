//! The moves that are asked about first, since one stray tap would cost too much.

use super::press;
use super::sides::side;
use crate::config::FoulCost;
use crate::games::describe::{Describe, Move, Phase};
use crate::protocol::Message;
use crate::view::Narrator;
use crate::wording::say;

pub fn confirmation(narrator: Narrator<'_>, game: &Describe, play: Move) -> Option<Message> {
    let language = narrator.language;
    match play {
        Move::Foul => {
            let cost = match (game.phase(), game.options().foul) {
                (Phase::Open(_), _) => "all-play",
                (_, FoulCost::Turn) => "turn",
                (_, FoulCost::Entry) => "card",
            };
            let side = side(narrator, game, game.side_in_play()?);
            let text = say!(language, "describe-ask-foul", cost = cost, side = side);
            let foul = press(Move::FoulOn(game.hand()?.card.no));
            Some(narrator.ask(text, &say!(language, "describe-button-yes-foul"), foul))
        }
        Move::Drop => {
            let text = if game.drop_would_unite() {
                say!(language, "describe-ask-unite")
            } else {
                let side = side(narrator, game, game.short_handed()?);
                say!(language, "describe-ask-drop", side = side)
            };
            Some(narrator.ask(text, &say!(language, "describe-button-yes-drop"), press(play)))
        }
        _ => None,
    }
}
