//! How a turn or an all-play went.

use super::sides::side;
use crate::config::Mode;
use crate::deck::Entry;
use crate::games::describe::{Decision, Describe, Fate, Foul, Played, Record, Stakes, Turn};
use crate::referee::Breach;
use crate::view::Narrator;
use crate::view::text::{bold, clip, count, escape};

pub fn recap(narrator: Narrator<'_>, game: &Describe, record: &Record) -> Vec<String> {
    match record {
        Record::Turn(turn) => turn_recap(narrator, game, turn),
        Record::AllPlay(decision) => all_play_recap(narrator, game, decision),
    }
}

fn turn_recap(narrator: Narrator<'_>, game: &Describe, turn: &Turn) -> Vec<String> {
    let who = side(narrator, game, turn.side);
    let headline = match (&turn.foul, turn.answered()) {
        (Some(cause), _) => {
            format!("🚫 **Foul!** {} {who} forfeits the turn.", foul(narrator, cause))
        }
        (None, 0) => format!("⏱️ Time's up! No luck for {who} this turn."),
        (None, answered) => {
            format!("⏱️ Time's up! {who} got **{}**!", count(answered, "entry", "entries"))
        }
    };
    let entries = turn.played.iter().filter_map(|played| entry_line(narrator, game, turn, played));
    let suspects = turn.played.iter().filter(|played| played.fate != Fate::SetAside);
    let suspects = suspects
        .filter_map(|played| Some(suspicion(played.card.suspect.as_ref()?, &played.card.entry)));
    [headline].into_iter().chain(entries).chain(suspects).collect()
}

fn entry_line(
    narrator: Narrator<'_>,
    game: &Describe,
    turn: &Turn,
    played: &Played,
) -> Option<String> {
    let credit = |how: &str, scorer| match game.options().mode {
        Mode::FreeForAll => format!("{}, {how}", side(narrator, game, scorer)),
        Mode::Teams | Mode::Together => how.to_owned(),
    };
    let (mark, how) = match played.fate {
        Fate::Guessed { by, .. } => ("✅", narrator.name(by)),
        Fate::Spoken(scorer) => ("✅", credit("answered aloud", scorer)),
        Fate::Awarded(scorer) => ("✅", credit("awarded", scorer)),
        Fate::Passed => ("⏭️", "passed".into()),
        Fate::InHand if turn.played.last() != Some(played) => ("↩️", "foul overruled".into()),
        Fate::InHand => ("⌛", "out of time".into()),
        Fate::Fouled(_) => ("🚫", "foul".into()),
        Fate::Struck => ("✖️", "struck".into()),
        Fate::SetAside => return None,
    };
    Some(format!("{mark} {} · {how}", escape(&played.card.entry.text)))
}

fn all_play_recap(narrator: Narrator<'_>, game: &Describe, decision: &Decision) -> Vec<String> {
    let entry = bold(&decision.entry.text);
    let describing = side(narrator, game, decision.all_play.side);
    let headline = match &decision.fate {
        Fate::Guessed { by, side: team, .. } => format!(
            "✅ It was {entry}, and {} got it first for {}.",
            narrator.name(*by),
            side(narrator, game, *team)
        ),
        Fate::Spoken(team) => {
            format!("✅ It was {entry}, answered aloud first by {}.", side(narrator, game, *team))
        }
        Fate::Awarded(team) => format!("✅ {entry} goes to {}.", side(narrator, game, *team)),
        Fate::Fouled(cause) => format!("🚫 **Foul!** {} It was {entry}.", foul(narrator, cause)),
        _ => format!("It was {entry}."),
    };
    let is_lost_final = decision.all_play.stakes == Stakes::Final
        && decision.fate.scorer() != Some(decision.all_play.side);
    let retry =
        is_lost_final.then(|| format!("{describing} can try the final again on its next turn."));
    let suspect = decision.suspect.as_ref().map(|word| suspicion(word, &decision.entry));
    [headline].into_iter().chain(suspect).chain(retry).collect()
}

fn suspicion(word: &str, entry: &Entry) -> String {
    format!(
        "🤔 Was {} too close to {}? It stands, unless you press **Fix score**.",
        quote(word),
        bold(&entry.text)
    )
}

/// A sentence that names who fouled and the rule. The entry must be out of play.
pub fn foul(narrator: Narrator<'_>, foul: &Foul) -> String {
    match foul {
        Foul::Called { by } => format!("{} called it.", narrator.name(*by)),
        Foul::Typed { describer, breach: rule } => {
            format!("{} {}.", narrator.name(*describer), breach(rule))
        }
    }
}

/// What the describer did, to follow their name or "you".
pub fn breach(breach: &Breach) -> String {
    match breach {
        Breach::SaidIt { word } => {
            format!("said {}, which is in the answer", quote(word))
        }
        Breach::Derivative { word } => {
            format!("said {}, which shares its root with the entry", quote(word))
        }
        Breach::Disguise => "gave the entry in disguise".into(),
        Breach::FirstLetter => "gave away the first letter".into(),
        Breach::Length => "gave away the number of letters".into(),
        Breach::Rhyme => "gave a clue to how it sounds".into(),
    }
}

fn quote(word: &str) -> String {
    format!("“{}”", escape(&clip(word, 80)))
}
