//! The buttons under a call, which come from the awaited players' legal moves.

use super::sides::{plain_side, segment};
use super::{ask, press};
use crate::games::describe::{Describe, Move, Phase};
use crate::games::{AcceptedAnswer, Rules};
use crate::party::PartyAction;
use crate::protocol::{Button, Press, Row, Tone};
use crate::view::Narrator;
use crate::view::controls::{add_menus, rows};
use crate::wording::say;

pub fn controls(narrator: Narrator<'_>, game: &Describe) -> Vec<Row> {
    let language = narrator.language;
    let moves = game
        .awaited()
        .into_iter()
        .chain(game.players())
        .find(|player| !player.is_computer())
        .map(|player| game.legal_actions(player));
    let moves = moves.unwrap_or_default();
    let mut buttons = vec![];
    if game.is_over() {
        buttons.push(narrator.rematch_button(Tone::Success));
    } else if game.short_handed().is_some() {
        buttons.push(narrator.lasting_button(
            &say!(language, "describe-button-join"),
            Tone::Primary,
            Press::Do(PartyAction::Join(None)),
        ));
        buttons.push(narrator.button(
            &say!(language, "describe-button-end"),
            Tone::Danger,
            Press::Ask(PartyAction::End),
        ));
    }
    buttons.extend(moves.iter().filter_map(|&play| button(narrator, game, play)));

    let transfers = moves.iter().filter_map(|&play| match play {
        Move::Transfer(player) => Some((narrator.plain_name(player), press(play))),
        _ => None,
    });
    let answers = moves.iter().filter_map(|&play| keep_button(narrator, game, play));
    let mut rows = [rows(buttons), rows(answers.take(Row::MAX_BUTTONS))].concat();
    add_menus(
        &mut rows,
        &say!(language, "describe-transfer-menu"),
        narrator.stamp(),
        &transfers.collect::<Vec<_>>(),
    );
    rows
}

fn keep_button(narrator: Narrator<'_>, game: &Describe, play: Move) -> Option<Button> {
    let Move::KeepAnswer(card) = play else { return None };
    let AcceptedAnswer { entry, answer } = game.near_miss(card)?;
    let label = say!(narrator.language, "describe-button-keep", guess = answer, entry = entry);
    Some(narrator.lasting_button(&label, Tone::Plain, press(play)))
}

pub fn go(narrator: Narrator<'_>) -> Button {
    narrator.button(
        &say!(narrator.language, "describe-button-go"),
        Tone::Success,
        Press::Do(PartyAction::Go),
    )
}

fn button(narrator: Narrator<'_>, game: &Describe, play: Move) -> Option<Button> {
    let language = narrator.language;
    let (label, tone) = match (play, game.phase()) {
        (Move::Review(_), _) => {
            return Some(narrator.lasting_button(
                &say!(language, "describe-button-fix"),
                Tone::Plain,
                press(play),
            ));
        }
        (Move::Go, _) => return Some(go(narrator)),
        (Move::TakeOver, _) => (say!(language, "computer-button-take-over"), Tone::Plain),
        (Move::Spin, _) => (say!(language, "describe-button-spin"), Tone::Success),
        (Move::Forward, &Phase::Steer { side, places }) => {
            let to = segment(language, game, game.reach(side, places));
            (say!(language, "describe-button-forward", segment = to), Tone::Success)
        }
        (Move::PushBack(rival), &Phase::Steer { places, .. }) => {
            let to = segment(language, game, game.segment_of(rival).back(places));
            let rival = plain_side(narrator, game, rival);
            (say!(language, "describe-button-push-back", side = rival, segment = to), Tone::Danger)
        }
        (Move::Drop, _) if game.drop_would_unite() => {
            (say!(language, "describe-button-unite"), Tone::Plain)
        }
        (Move::Drop, _) => {
            let short = plain_side(narrator, game, game.short_handed()?);
            (say!(language, "describe-button-drop", side = short), Tone::Plain)
        }
        _ => return None,
    };
    Some(narrator.button(&label, tone, if play == Move::Drop { ask(play) } else { press(play) }))
}
