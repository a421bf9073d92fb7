//! What describers see: the only place where an entry in play is written out.

use super::sides::{pile, plain_side};
use super::{foul, press};
use crate::config::Mode;
use crate::deck::Pile;
use crate::games::Rules;
use crate::games::describe::{CardLine, Describe, Fate, LineKind, Move, Phase, Stakes, Turn};
use crate::ids::{PlayerId, UserId, users};
use crate::protocol::{Button, Delivery, Mark, Message, Post, Secret, Ticket, Tone};
use crate::view::controls::rows;
use crate::view::text::{bold, clip, escape, labelled, seconds};
use crate::view::{Narrator, Script};
use crate::wording::say;

/// Leaves room for the countdown.
const LONGEST_CARD: usize = Message::MAX_CHARS - 40;
const LONGEST_GUESS: usize = 80;

/// `None` unless `player` is describing.
pub fn secret(narrator: Narrator<'_>, game: &Describe, player: PlayerId) -> Option<Secret> {
    let hand = game.hand().filter(|hand| hand.describers.contains(&player))?;
    let (card, language) = (&hand.card, narrator.language);
    let (turn, state) = match game.phase() {
        Phase::Timed(timed) => (
            Some(&timed.turn),
            say!(language, "describe-card-timed", entries = timed.turn.answered()),
        ),
        Phase::Open(open) if open.all_play.stakes == Stakes::Final => {
            (None, say!(language, "describe-card-final"))
        }
        _ => (None, say!(language, "describe-card-all-play")),
    };
    let drawn_from = turn.map_or(Pile::Spade, |turn| turn.pile);
    let category = pile(language, card.entry.category.map_or(drawn_from, Pile::Of));
    let mut lines = vec![
        format!("# {}", escape(&card.entry.text)),
        format!("{category} · {state} · <#{}>", narrator.channel),
    ];
    if !card.entry.also.is_empty() {
        let answers = escape(&clip(&card.entry.also.join(", "), 400));
        lines.push(say!(language, "describe-card-also", answers = answers));
    }
    let is_by_dm = player.user().is_some_and(|user| (narrator.delivery)(user) == Delivery::Dm);
    let notes = [
        turn.filter(|_| card.follows).and_then(|turn| last_card(narrator, turn)),
        turn.map(|turn| say!(language, "describe-card-drawn", time = seconds(language, turn.left))),
        (!card.follows).then(|| say!(language, "describe-card-how")),
        turn.filter(|turn| !card.follows && turn.passes_left(game.options()) > 0)
            .map(|_| say!(language, "describe-card-how-to-pass")),
        (!card.follows && is_by_dm).then(|| say!(language, "describe-card-here")),
    ];
    let notes: Vec<_> = notes.into_iter().flatten().collect();
    lines.extend((!notes.is_empty()).then(|| format!("-# {}", notes.join(" "))));
    let said = hand.log.shown_to(player).into_iter();
    lines.extend(said.map(|CardLine { by, text, kind, .. }| {
        format!("> {}", quote(narrator, *by, &clip(text, LONGEST_GUESS), *kind))
    }));
    Some(Secret::new(Message {
        text: clip(&lines.join("\n"), LONGEST_CARD),
        rows: rows(buttons(narrator, game, player)),
        countdown: game.time_left(narrator.now).map(|left| narrator.now + left),
        ..Message::default()
    }))
}

/// What became of the card before.
fn last_card(narrator: Narrator<'_>, turn: &Turn) -> Option<String> {
    let (language, last) = (narrator.language, turn.played.last()?);
    let entry = bold(&last.card.entry.text);
    match &last.fate {
        Fate::Guessed { by, .. } => Some(say!(
            language,
            "describe-card-last-guessed",
            player = narrator.name(*by),
            entry = entry
        )),
        Fate::Spoken(_) => Some(say!(language, "describe-card-last-spoken", entry = entry)),
        Fate::Passed => Some(say!(language, "describe-card-last-passed", entry = entry)),
        Fate::Fouled(foul) => {
            let cause = foul::cause(narrator, foul);
            Some(say!(language, "describe-entry-forfeited", cause = cause, entry = entry))
        }
        _ => None,
    }
}

/// A guess or a clue, under its writer's name.
pub fn quote(narrator: Narrator<'_>, by: PlayerId, text: &str, kind: LineKind) -> String {
    let line = labelled(narrator.language, &narrator.name(by), &escape(text));
    match kind {
        LineKind::Wrong(_) | LineKind::Chatter => line,
        LineKind::Close(_) => format!("{line} {}", Mark::Close.emoji()),
        LineKind::Clue => format!("💬 {line}"),
    }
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
    let channel = narrator.channel;
    script.posts.push(Post::Hush(channel));
    for (to, ticket, secret) in cards(narrator, game) {
        script.posts.push(Post::Entry { channel, to, by: (narrator.delivery)(to), ticket, secret });
    }
}

pub fn update(narrator: Narrator<'_>, game: &Describe, script: &mut Script) {
    for (to, ticket, secret) in cards(narrator, game) {
        script.posts.push(Post::EntryUpdate { channel: narrator.channel, to, ticket, secret });
    }
}

/// Each describer's copy of the card in hand.
fn cards(narrator: Narrator<'_>, game: &Describe) -> Vec<(UserId, Ticket, Secret)> {
    let card = |to| Some((to, narrator.ticket()?, secret(narrator, game, PlayerId::Person(to))?));
    users(&game.awaited()).into_iter().filter_map(card).collect()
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
