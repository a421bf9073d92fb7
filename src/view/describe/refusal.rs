//! Why a move in Describe was refused, and what to do instead.

use super::sides::side;
use crate::games::Rules;
use crate::games::describe::{Describe, Phase, Refusal};
use crate::view::Narrator;

pub fn refusal(narrator: Narrator<'_>, game: &Describe, refusal: Refusal) -> String {
    match refusal {
        Refusal::NotSeated => "You're not in this game. `/join` gets you a seat.".into(),
        Refusal::AlreadyOn(own) => format!("You're already playing, as {}. `/board` shows where things stand.", side(narrator, game, own)),
        Refusal::NoSuchTeam => "That team isn't in this game. `/join` by itself puts you on the smallest.".into(),
        Refusal::Full => "Every seat is taken. You can watch, and join the next game.".into(),
        Refusal::NotDescribing => format!("That's for whoever is describing. {}", awaiting(narrator, game)),
        Refusal::NotYours(team) => format!("That's for {} to do. Your turn will come!", side(narrator, game, team)),
        Refusal::NotNow => format!("Not just now. {}", awaiting(narrator, game)),
        Refusal::EntryGone if game.desk().is_some() => "That entry has already been dealt with. Use the buttons on the newest one.".into(),
        Refusal::EntryGone => format!("That entry is out of play. {}", awaiting(narrator, game)),
        Refusal::NoPassesLeft => "No passes left this turn. Keep describing!".into(),
        Refusal::TooSoonToRedraw => "There's no passing in an all-play, but after 30 seconds you can draw a new entry.".into(),
        Refusal::TimeIsUp => "Time was up. If it should count, use **Fix score** on the recap.".into(),
        Refusal::Held => "Somebody is checking the last score. Press **Go** again in a few seconds.".into(),
        Refusal::NothingToFix => "That can't be changed any more. Use **Fix score** on the latest recap, before the next entry is dealt.".into(),
        Refusal::ShortHanded => "We're short of players, so the game is paused. `/board` shows what you can do.".into(),
    }
}

fn awaiting(narrator: Narrator<'_>, game: &Describe) -> String {
    let who = narrator.names(&game.awaited());
    match game.phase() {
        Phase::Ready(_) | Phase::Called(_) => format!("We're waiting for {who} to press **Go**."),
        Phase::Timed(_) | Phase::Open(_) => {
            format!("An entry is in play, described by {who}. Guesses go in the channel.")
        }
        Phase::Spin(_) => format!("We're waiting for {who} to **Spin**."),
        Phase::Steer { .. } => {
            format!("We're waiting for {who} to choose a move. `/board` has the buttons.")
        }
        Phase::Over { .. } => "The game is over: press **Rematch**, or `/start` a new one.".into(),
    }
}
