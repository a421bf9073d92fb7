//! `/stats` and `/leaderboard`.

use std::cmp::Reverse;

use super::game::title;
use super::text::{bold, clip, count, tenths};
use crate::games::{GameKind, Tally};
use crate::ids::UserId;
use crate::protocol::Message;

const LEADERS: usize = 10;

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
    if feats.described + feats.guessed == 0 {
        return results;
    }
    let fastest = feats
        .fastest_answer
        .map(|took| format!(" · fastest answer {}", tenths(took)))
        .unwrap_or_default();
    format!(
        "{results}\n{} described · {} guessed · best turn {}{fastest}",
        feats.described, feats.guessed, feats.best_turn
    )
}

pub fn leaderboard(tallies: &[Tally]) -> Message {
    let tables: Vec<_> = [GameKind::Describe, GameKind::Around]
        .into_iter()
        .filter_map(|game| table(game, tallies))
        .collect();
    if tables.is_empty() {
        return "Nobody has a record here yet. `/start` a game!".into();
    }
    clip(&tables.join("\n\n"), Message::MAX_CHARS).into()
}

fn table(game: GameKind, tallies: &[Tally]) -> Option<String> {
    let entries = |tally: &Tally| tally.feats.described + tally.feats.guessed;
    let mut leaders: Vec<_> = tallies.iter().filter(|tally| tally.game == game).collect();
    leaders.sort_by_key(|tally| (Reverse(tally.won), Reverse(entries(tally)), tally.played));
    let line = |(rank, tally): (usize, &&Tally)| {
        let entries = (entries(tally) > 0)
            .then(|| format!(" · {}", count(entries(tally), "entry", "entries")));
        format!(
            "\n{rank}. {}: won {} of {}{}",
            bold(&tally.name),
            tally.won,
            tally.played,
            entries.unwrap_or_default()
        )
    };
    let lines: String = (1..=LEADERS).zip(&leaders).map(line).collect();
    (!leaders.is_empty()).then(|| format!("🏆 **{}**{lines}", title(game)))
}
