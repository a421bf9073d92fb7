//! The call to whoever is awaited. Its buttons come from their legal moves.

use super::sides::{pile, plain_side, segment, side};
use super::{awards, press};
use crate::config::{Mode, Style};
use crate::games::Rules;
use crate::games::describe::{AllPlay, Describe, Move, Phase, Roster, Side, Stakes, Turn};
use crate::ids::UserId;
use crate::party::PartyAction;
use crate::protocol::{Button, Delivery, Message, Post, Press, Row, Tone};
use crate::view::controls::{add_menus, rows};
use crate::view::text::{count, list, mentions, seconds};
use crate::view::{Narrator, Script};

pub fn prompt(narrator: Narrator<'_>, game: &Describe) -> Message {
    let awaited = game.awaited();
    let you = mentions(&awaited);
    let text = match (game.phase(), game.short_handed()) {
        (_, Some(short)) => format!("⏸️ {you}, {}", short_handed(narrator, game, short)),
        (Phase::Ready(turn), _) => format!("{you}, {}", turn_call(narrator, game, turn)),
        (Phase::Called(all_play), _) => {
            format!("{you}, {}", all_play_call(narrator, game, *all_play))
        }
        (Phase::Timed(_) | Phase::Open(_), _) => return under_way(narrator, game),
        (Phase::Spin(_), _) => format!("🌀 {you}, you've earned a spin. Press **Spin**!"),
        (Phase::Steer { places, .. }, _) => {
            format!("{you}, go forward {places}, or push a rival back {places}?")
        }
        (Phase::Over { winners }, _) => result(narrator, game, winners),
    };
    Message { text, rows: controls(narrator, game), pings: awaited, ..Message::default() }
}

pub fn call_privately(narrator: Narrator<'_>, game: &Describe, script: &mut Script) {
    let call = match (game.phase(), game.short_handed()) {
        (Phase::Ready(turn), None) => turn_call(narrator, game, turn),
        (Phase::Called(all_play), None) => all_play_call(narrator, game, *all_play),
        _ => return,
    };
    let message = Message {
        rows: rows([go(narrator)]),
        ..format!("In <#{}>, {call}", narrator.channel).into()
    };
    let by_dm = game
        .awaited()
        .into_iter()
        .filter(|&describer| (narrator.delivery)(describer) == Delivery::Dm);
    script.posts.extend(by_dm.map(|describer| Post::Direct(describer, message.clone())));
}

fn turn_call(narrator: Narrator<'_>, game: &Describe, turn: &Turn) -> String {
    let audience = match game.options().mode {
        Mode::Teams => format!("for {}", side(narrator, game, turn.side)),
        Mode::FreeForAll | Mode::Together => "to everybody".into(),
    };
    let (category, time) = (pile(turn.pile), seconds(turn.left));
    if turn.has_begun() {
        let so_far = turn.answered();
        return format!(
            "carry on describing {audience}: **{category}**, {time} left, {so_far} so far. Press **Go** for a fresh entry."
        );
    }
    let occasion = if turn.bonus { " in a bonus turn" } else { "" };
    format!(
        "you're describing {audience}{occasion}. The category is **{category}**. Press **Go** to start your {time}."
    )
}

fn all_play_call(narrator: Narrator<'_>, game: &Describe, all_play: AllPlay) -> String {
    let team = side(narrator, game, all_play.side);
    match all_play.stakes {
        Stakes::Control => "it's a ♠ **all-play**: describe one entry to everybody, and the first team to answer plays next. Press **Go**.".into(),
        Stakes::Final => format!("it's the 🏁 **final**: describe one entry to everybody, and if {team} answers first, you win. Press **Go**."),
    }
}

/// Calls the guessers, or the describers if they have yet to see the entry.
pub fn under_way(narrator: Narrator<'_>, game: &Describe) -> Message {
    let describers = game.awaited();
    let show = narrator.lasting_button("Show my entry", Tone::Plain, Press::ShowEntry);
    if game.desk().is_some_and(|desk| desk.hand.shown.is_none()) {
        let text = format!(
            "{}, the clock is waiting for you to see your entry. Press **Show my entry**.",
            mentions(&describers)
        );
        return Message { text, pings: describers, rows: rows([show]), ..Message::default() };
    }
    let (sides, occasion): (Vec<_>, _) = match game.phase() {
        Phase::Timed(timed) => {
            (game.guessing_sides(timed.turn.side), format!("🗣️ **{}**", pile(timed.turn.pile)))
        }
        Phase::Open(open) if open.all_play.stakes == Stakes::Final => {
            (game.roster().sides().collect(), "🏁 **The final**".into())
        }
        _ => (game.roster().sides().collect(), "♠ **All-play**".into()),
    };
    let members = sides.into_iter().flat_map(|side| game.roster().members(side));
    let guessers: Vec<UserId> = members.filter(|player| !describers.contains(player)).collect();
    let verb = if describers.len() == 1 { "is" } else { "are" };
    let how = if game.options().style == Style::Voice { "call out or type" } else { "type" };
    Message {
        text: format!(
            "{occasion}: {} {verb} describing. {}, {how} your guesses!",
            narrator.names(&describers),
            mentions(&guessers)
        ),
        pings: guessers,
        rows: rows([show, narrator.button("Call a foul", Tone::Plain, press(Move::Foul))]),
        countdown: game.turn_ends(),
        ..Message::default()
    }
}

fn short_handed(narrator: Narrator<'_>, game: &Describe, short: Side) -> String {
    let cause = match game.options().mode {
        Mode::Teams => format!("{} needs two players", side(narrator, game, short)),
        Mode::FreeForAll => format!("a free-for-all needs {} players", Roster::MIN_FREE_FOR_ALL),
        Mode::Together => "it takes two to play".into(),
    };
    format!("we're paused: {cause}. Wait for somebody to **Join**, or choose below.")
}

fn result(narrator: Narrator<'_>, game: &Describe, winners: &[Side]) -> String {
    let names = list(winners.iter().map(|&winner| side(narrator, game, winner)));
    let headline = match (game.options().mode, winners) {
        (Mode::Together, _) => together_result(game),
        (Mode::Teams, &[team]) => format!(
            "{names} wins! Well played, {}.",
            narrator.names(&game.roster().members(team).collect::<Vec<_>>())
        ),
        (_, [_]) => format!("{names} wins!"),
        _ => format!("{names} share the win!"),
    };
    [format!("🏆 {headline}")]
        .into_iter()
        .chain(awards::awards(narrator, game))
        .collect::<Vec<_>>()
        .join("\n")
}

fn together_result(game: &Describe) -> String {
    let Some(run) = game.run() else { return "You made it to FINISH!".into() };
    let verdict = match game.to_beat() {
        None => "That's the score to beat here.".into(),
        Some(best) if run < best => format!("A new best! The old one was {best}."),
        Some(best) if run == best => "That equals the best here.".into(),
        Some(best) => format!("The best here is {best}."),
    };
    format!("You made it to FINISH in **{}**! {verdict}", count(run, "turn", "turns"))
}

fn controls(narrator: Narrator<'_>, game: &Describe) -> Vec<Row> {
    let moves = game
        .awaited()
        .into_iter()
        .chain(game.players())
        .next()
        .map(|player| game.legal_actions(player));
    let moves = moves.unwrap_or_default();
    let mut buttons = vec![];
    if game.is_over() {
        buttons.push(narrator.lasting_button("Rematch", Tone::Success, Press::Rematch));
    } else if game.short_handed().is_some() {
        buttons.push(narrator.lasting_button(
            "Join",
            Tone::Primary,
            Press::Do(PartyAction::Join(None)),
        ));
        buttons.push(narrator.button("End the game", Tone::Danger, Press::Do(PartyAction::End)));
    } else if matches!(game.phase(), Phase::Ready(_) | Phase::Called(_)) {
        // Even while Fix score holds it back, since nothing is posted when the hold ends.
        buttons.push(go(narrator));
    }
    buttons.extend(moves.iter().filter_map(|&play| button(narrator, game, play)));

    let transfers = moves.iter().filter_map(|&play| match play {
        Move::Transfer(player) => Some((narrator.plain_name(player).to_owned(), press(play))),
        _ => None,
    });
    let mut rows = rows(buttons);
    add_menus(&mut rows, "Move a player over", narrator.stamp(), &transfers.collect::<Vec<_>>());
    rows
}

fn go(narrator: Narrator<'_>) -> Button {
    narrator.button("Go", Tone::Success, Press::Do(PartyAction::Go))
}

fn button(narrator: Narrator<'_>, game: &Describe, play: Move) -> Option<Button> {
    let (label, tone) = match (play, game.phase()) {
        (Move::Review(_), _) => {
            return Some(narrator.lasting_button("Fix score", Tone::Plain, press(play)));
        }
        (Move::Spin, _) => ("Spin".into(), Tone::Success),
        (Move::Forward, &Phase::Steer { side, places }) => {
            (format!("Forward to {}", segment(game, game.reach(side, places))), Tone::Success)
        }
        (Move::PushBack(rival), &Phase::Steer { places, .. }) => {
            let to = segment(game, game.segment_of(rival).back(places));
            (format!("Push {} back to {to}", plain_side(narrator, game, rival)), Tone::Danger)
        }
        (Move::Drop, _) if game.drop_would_unite() => ("Carry on as one team".into(), Tone::Plain),
        (Move::Drop, _) => {
            (format!("Drop {}", plain_side(narrator, game, game.short_handed()?)), Tone::Plain)
        }
        _ => return None,
    };
    Some(narrator.button(&label, tone, press(play)))
}
