//! What describers see: the only place where an entry in play is written out.

use super::press;
use super::sides::{pile, plain_side};
use crate::config::Mode;
use crate::deck::Pile;
use crate::games::Rules;
use crate::games::describe::{Describe, Move, Phase, Stakes};
use crate::ids::UserId;
use crate::protocol::{Button, Message, Post, Secret, Ticket, Tone};
use crate::view::controls::rows;
use crate::view::text::{clip, escape, seconds};
use crate::view::{Narrator, Script};
use crate::wording::say;

/// `None` unless `player` is describing.
pub fn secret(narrator: Narrator<'_>, game: &Describe, player: UserId) -> Option<(Ticket, Secret)> {
    let hand = &game.desk().filter(|desk| desk.describers.contains(&player))?.hand;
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
    let category = pile(language, hand.entry.category.map_or(drawn_from, Pile::Of));
    let mut text =
        format!("# {}\n{category} · {state} · <#{}>", escape(&hand.entry.text), narrator.channel);
    if !hand.entry.also.is_empty() {
        let answers = escape(&clip(&hand.entry.also.join(", "), 600));
        text += &format!("\n{}", say!(language, "describe-card-also", answers = answers));
    }
    if !hand.follows {
        text += &format!("\n-# {}", say!(language, "describe-card-how"));
    }
    let message =
        Message { text, rows: rows(buttons(narrator, game, player)), ..Message::default() };
    Some((Ticket { game: narrator.party.id(), card: hand.no }, Secret::new(message)))
}

/// Each names its card, so the rules know when it is out of date.
pub fn buttons(narrator: Narrator<'_>, game: &Describe, player: UserId) -> Vec<Button> {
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
    for to in game.awaited() {
        if let Some((ticket, secret)) = secret(narrator, game, to) {
            script.posts.push(Post::Entry {
                channel: narrator.channel,
                to,
                by: (narrator.delivery)(to),
                ticket,
                secret,
            });
        }
    }
}

pub fn whisper(
    narrator: Narrator<'_>,
    describers: &[UserId],
    message: &Message,
    script: &mut Script,
) {
    let post = |&to| Post::Whisper {
        channel: narrator.channel,
        to,
        by: (narrator.delivery)(to),
        message: message.clone(),
    };
    script.posts.extend(describers.iter().map(post));
}
