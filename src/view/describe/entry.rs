//! What describers see: the only place where an entry in play is written out.

use super::press;
use super::sides::{pile, plain_side};
use crate::config::Mode;
use crate::deck::Pile;
use crate::games::Rules;
use crate::games::describe::{Describe, Move, Phase, Stakes};
use crate::ids::{PlayerId, users};
use crate::protocol::{Button, Message, Post, Secret, Tone};
use crate::view::controls::rows;
use crate::view::text::{clip, escape, seconds};
use crate::view::{Narrator, Script};
use crate::wording::say;

/// `None` unless `player` is describing.
pub fn secret(narrator: Narrator<'_>, game: &Describe, player: PlayerId) -> Option<Secret> {
    let card = &game.hand().filter(|hand| hand.describers.contains(&player))?.card;
    let language = narrator.language;
    let left = game.time_left(narrator.now);
    let (drawn_from, state) = match game.phase() {
        Phase::Timed(timed) => {
            let (time, entries) = (seconds(language, left?), timed.turn.answered());
            (timed.turn.pile, say!(language, "describe-card-timed", time = time, entries = entries))
        }
        Phase::Open(open) if open.all_play.stakes == Stakes::Final => {
            (Pile::Spade, say!(language, "describe-card-final"))
        }
        _ => (Pile::Spade, say!(language, "describe-card-all-play")),
    };
    let category = pile(language, card.entry.category.map_or(drawn_from, Pile::Of));
    let mut text =
        format!("# {}\n{category} · {state} · <#{}>", escape(&card.entry.text), narrator.channel);
    if !card.entry.also.is_empty() {
        let answers = escape(&clip(&card.entry.also.join(", "), 600));
        text += &format!("\n{}", say!(language, "describe-card-also", answers = answers));
    }
    if !card.follows {
        text += &format!("\n-# {}", say!(language, "describe-card-how"));
    }
    let message =
        Message { text, rows: rows(buttons(narrator, game, player)), ..Message::default() };
    Some(Secret::new(message))
}

/// Each names its card, so the rules know when it is out of date.
pub fn buttons(narrator: Narrator<'_>, game: &Describe, player: PlayerId) -> Vec<Button> {
    let language = narrator.language;
    let is_all_play = matches!(game.phase(), Phase::Open(_));
    let names_side = is_all_play || game.options().mode == Mode::FreeForAll;
    let button = |play| {
        let (label, tone) = match play {
            Move::Pass(_) if is_all_play => {
                (say!(language, "describe-button-new-entry"), Tone::Plain)
            }
            Move::Pass(_) => (say!(language, "describe-button-pass"), Tone::Plain),
            Move::GotIt(_, side) if names_side => {
                let side = plain_side(narrator, game, side);
                (say!(language, "describe-button-side-got-it", side = side), Tone::Success)
            }
            Move::GotIt(..) => (say!(language, "describe-button-got-it"), Tone::Success),
            Move::Tie(_) => (say!(language, "describe-button-tie"), Tone::Plain),
            _ => return None,
        };
        Some(narrator.lasting_button(&label, tone, press(play)))
    };
    game.legal_actions(player).into_iter().filter_map(button).collect()
}

pub fn deal(narrator: Narrator<'_>, game: &Describe, script: &mut Script) {
    script.posts.push(Post::Hush(narrator.channel));
    let (channel, Some(ticket)) = (narrator.channel, narrator.ticket()) else { return };
    for to in users(&game.awaited()) {
        if let Some(secret) = secret(narrator, game, PlayerId::Person(to)) {
            let by = (narrator.delivery)(to);
            script.posts.push(Post::Entry { channel, to, by, ticket, secret });
        }
    }
}

pub fn whisper(
    narrator: Narrator<'_>,
    describers: &[PlayerId],
    message: &Message,
    script: &mut Script,
) {
    let post = |to| Post::Whisper {
        channel: narrator.channel,
        to,
        by: (narrator.delivery)(to),
        message: message.clone(),
    };
    script.posts.extend(users(describers).into_iter().map(post));
}
