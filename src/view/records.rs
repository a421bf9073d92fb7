//! `/stats` and `/leaderboard`.

use super::game::title;
use super::text::{bold, clip, count, tenths};
use crate::games::Tally;
use crate::ids::UserId;
use crate::protocol::Message;

pub fn stats(player: UserId, tallies: &[Tally]) -> Message {
    let Some(Tally { name, .. }) = tallies.first() else {
        return format!("<@{player}> has no record here yet. `/start` a game!").into();
    };
    let lines: Vec<_> = tallies.iter().map(record).collect();
    format!("📊 {}\n{}", bold(name), lines.join("\n")).into()
}

fn record(Tally { game, played, won, feats, .. }: &Tally) -> String {
    let results = format!(
        "**{}**: {} from {}",
        title(*game),
        count(*won, "win", "wins"),
        count(*played, "game", "games")
    );
    let feats = [
        (feats.described > 0).then(|| format!("{} described", feats.described)),
        (feats.guessed > 0).then(|| format!("{} guessed", feats.guessed)),
        (feats.best_turn > 0).then(|| format!("best turn {}", feats.best_turn)),
        feats.fastest_answer.map(|took| format!("fastest answer {}", tenths(took))),
    ];
    [results].into_iter().chain(feats.into_iter().flatten()).collect::<Vec<_>>().join(" · ")
}

/// `tallies` are the leaders at each game in turn, best first.
pub fn leaderboard(tallies: &[Tally]) -> Message {
    if tallies.is_empty() {
        return "Nobody has a record here yet. `/start` a game!".into();
    }
    let tables: Vec<_> = tallies.chunk_by(|one, next| one.game == next.game).map(table).collect();
    clip(&tables.join("\n\n"), Message::MAX_CHARS).into()
}

fn table(leaders: &[Tally]) -> String {
    let line = |(rank, Tally { name, won, played, feats, .. }): (usize, &Tally)| {
        let entries = feats.described + feats.guessed;
        let entries = (entries > 0).then(|| format!(" · {}", count(entries, "entry", "entries")));
        format!("{rank}. {}: won {won} of {played}{}", bold(name), entries.unwrap_or_default())
    };
    let heading = leaders.first().map(|leader| format!("🏆 **{}**", title(leader.game)));
    heading.into_iter().chain((1..).zip(leaders).map(line)).collect::<Vec<_>>().join("\n")
}
