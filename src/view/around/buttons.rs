//! The buttons under the live board.

use std::cmp::Ordering;

use super::offers::{Offer, offer};
use super::terms::{self, Cast};
use crate::games::around::{Choice, Move};
use crate::games::{self, Colour, GameKind, Rules};
use crate::party::PartyAction;
use crate::protocol::{Button, Press, Row, Tone};
use crate::view::controls::rows;
use crate::wording::say;

fn press(play: Move) -> Press {
    Press::Do(PartyAction::Play(games::Move::Around(play)))
}

pub fn controls(cast: Cast<'_>) -> Vec<Row> {
    let Cast { narrator, game } = cast;
    let language = narrator.language;
    let Some(seat) = game.race().actor().and_then(|actor| game.seat(actor)) else {
        return rows([narrator.rematch_button(Tone::Success)]);
    };
    let (mut choices, mut others) = (Vec::new(), Vec::new());
    if seat.person().is_some() {
        choices = choice_buttons(cast, seat.colour);
    }
    if game.race().wants_roll() && !game.plays_itself() {
        let label = say!(language, "around-button-roll");
        others.push(narrator.button(&label, Tone::Success, press(Move::Roll)));
    }
    if game.players().iter().any(|&player| game.legal_actions(player).contains(&Move::Back)) {
        let label = say!(language, "around-button-back");
        others.push(narrator.lasting_button(&label, Tone::Primary, press(Move::Back)));
    }
    let label = say!(language, "around-button-auto-roll");
    others.push(narrator.lasting_button(&label, Tone::Plain, press(Move::AutoRoll)));
    let label = say!(language, "around-button-rules");
    others.push(narrator.lasting_button(&label, Tone::Plain, Press::Rules(GameKind::Around)));
    [rows(choices), rows(others)].concat()
}

/// Choices that would read the same are told apart by a sign.
fn choice_buttons(cast: Cast<'_>, chooser: Colour) -> Vec<Button> {
    let offers = || cast.game.numbered_choices().map(|(_, choice)| offer(cast, chooser, choice));
    let all_words: Vec<_> = offers().map(|offer| offer.words).collect();
    let buttons =
        cast.game.numbered_choices().zip(offers()).map(|((number, choice), mut offer)| {
            let has_twin = all_words.iter().filter(|&words| *words == offer.words).count() > 1;
            if let Some(sign) = sign(choice).filter(|_| has_twin) {
                offer.words = format!("{sign} {}", capitalised(&offer.words));
            }
            button(cast, number, offer)
        });
    buttons.collect()
}

/// A player's colour, or the way that a piece goes across the picture.
fn sign(choice: Choice) -> Option<String> {
    use Ordering::{Equal, Greater, Less};

    if let Choice::Target(target) = choice {
        return Some(terms::dot(target).into());
    }
    let hop = choice.hops().next()?;
    let (from, to) = (hop.from.square()?.cell(), hop.onto.square()?.cell());
    let arrow = match (to.row.cmp(&from.row), to.column.cmp(&from.column)) {
        (Less, Less) => "↖️",
        (Less, Equal) => "⬆️",
        (Less, Greater) => "↗️",
        (Equal, Less) => "⬅️",
        (Equal, Equal) => return None,
        (Equal, Greater) => "➡️",
        (Greater, Less) => "↙️",
        (Greater, Equal) => "⬇️",
        (Greater, Greater) => "↘️",
    };
    Some(arrow.into())
}

fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn button(cast: Cast<'_>, number: u8, Offer { words, tone }: Offer) -> Button {
    let warning = if tone == Tone::Danger { "⚠️ " } else { "" };
    let label = format!("{number} · {warning}{}", capitalised(&words));
    cast.narrator.button(&label, tone, press(Move::Choose(number)))
}
