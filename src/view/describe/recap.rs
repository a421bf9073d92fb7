//! How a turn or an all-play went.

use super::foul;
use super::sides::side;
use crate::deck::Entry;
use crate::games::AcceptedAnswer;
use crate::games::describe::{
    AllPlayResult, Decision, Describe, Fate, Played, Record, Stakes, Turn,
};
use crate::ids::PlayerId;
use crate::language::Language;
use crate::view::Narrator;
use crate::view::text::{bold, escape};
use crate::wording::say;

pub fn recap(narrator: Narrator<'_>, game: &Describe, record: &Record) -> Vec<String> {
    match record {
        Record::Turn(turn) => turn_recap(narrator, game, turn),
        Record::AllPlay(decision) => all_play_recap(narrator, game, decision),
    }
}

fn turn_recap(narrator: Narrator<'_>, game: &Describe, turn: &Turn) -> Vec<String> {
    let (language, side) = (narrator.language, side(narrator, game, turn.side));
    let headline = match &turn.foul {
        Some(foul) => {
            say!(language, "describe-recap-foul", cause = foul::cause(narrator, foul), side = side)
        }
        None if !turn.left.is_zero() => {
            say!(language, "describe-recap-cut-short", side = side, entries = turn.answered())
        }
        None => say!(language, "describe-recap-score", side = side, entries = turn.answered()),
    };
    let entries = turn.played.iter().filter_map(|played| entry_line(narrator, game, turn, played));
    let suspects = turn.played.iter().filter(|played| played.fate != Fate::SetAside);
    let suspects = suspects.filter_map(|played| {
        Some(suspicion(language, played.card.suspect.as_ref()?, &played.card.entry))
    });
    [headline].into_iter().chain(entries).chain(suspects).collect()
}

fn entry_line(
    narrator: Narrator<'_>,
    game: &Describe,
    turn: &Turn,
    played: &Played,
) -> Option<String> {
    let language = narrator.language;
    let credit = |how: String, scorer| match game.lone_guesser(scorer, turn.describers_of(played)) {
        Some(guesser) => format!("{}, {how}", narrator.name(guesser)),
        None => how,
    };
    let (mark, how) = match played.fate {
        Fate::Guessed { by, .. } => ("✅", guesser(narrator, by, game.near_miss(played.card.no))),
        Fate::Stolen { by, side: thief } => {
            let thief = by.map_or_else(|| side(narrator, game, thief), |by| narrator.name(by));
            ("🥷", say!(language, "describe-fate-stolen", thief = thief))
        }
        Fate::Spoken(scorer) => ("✅", credit(say!(language, "describe-fate-spoken"), scorer)),
        Fate::Awarded(scorer) => ("✅", credit(say!(language, "describe-fate-awarded"), scorer)),
        Fate::Passed => ("⏭️", say!(language, "describe-fate-passed")),
        Fate::InHand if turn.played.last() != Some(played) => {
            ("↩️", say!(language, "describe-fate-overruled"))
        }
        Fate::InHand => ("⌛", say!(language, "describe-fate-out-of-time")),
        Fate::Fouled(_) => ("🚫", say!(language, "describe-fate-foul")),
        Fate::Struck => ("✖️", say!(language, "describe-fate-struck")),
        Fate::SetAside => return None,
    };
    Some(format!("{mark} {} · {how}", escape(&played.card.entry.text)))
}

fn all_play_recap(narrator: Narrator<'_>, game: &Describe, decision: &Decision) -> Vec<String> {
    let (language, entry) = (narrator.language, bold(&decision.entry.text));
    let name = |team| side(narrator, game, team);
    let headline = match &decision.result {
        AllPlayResult::Guessed { by, side: team, .. } => say!(
            language,
            "describe-all-play-guessed",
            entry = entry,
            player = guesser(narrator, *by, game.last_near_miss()),
            side = name(*team)
        ),
        AllPlayResult::Spoken(team) => {
            say!(language, "describe-all-play-spoken", entry = entry, side = name(*team))
        }
        AllPlayResult::Awarded(team) => {
            say!(language, "describe-all-play-awarded", entry = entry, side = name(*team))
        }
        AllPlayResult::Fouled(foul) => say!(
            language,
            "describe-all-play-foul",
            cause = foul::cause(narrator, foul),
            entry = entry
        ),
    };
    let is_lost_final = decision.all_play.stakes == Stakes::Final
        && decision.result.winner() != Some(decision.all_play.side);
    let retry = is_lost_final
        .then(|| say!(language, "describe-final-lost", side = name(decision.all_play.side)));
    let suspect = decision.suspect.as_ref().map(|word| suspicion(language, word, &decision.entry));
    [headline].into_iter().chain(suspect).chain(retry).collect()
}

/// A guesser's name, with their words if it took a describer to accept them.
fn guesser(narrator: Narrator<'_>, by: PlayerId, near_miss: Option<&AcceptedAnswer>) -> String {
    let player = narrator.name(by);
    let Some(AcceptedAnswer { answer, .. }) = near_miss else { return player };
    say!(narrator.language, "describe-guesser-with-guess", player = player, guess = escape(answer))
}

fn suspicion(language: Language, word: &str, entry: &Entry) -> String {
    if word == entry.text {
        return say!(language, "describe-suspect-aloud", entry = bold(&entry.text));
    }
    say!(language, "describe-suspect", word = foul::quotable(word), entry = bold(&entry.text))
}
