//! `/stats` and `/leaderboard`.

use super::game::title;
use super::text::{bold, clip, tenths};
use crate::games::Tally;
use crate::ids::UserId;
use crate::language::Language;
use crate::protocol::Message;
use crate::wording::say;

pub fn stats(language: Language, player: UserId, tallies: &[Tally]) -> Message {
    let Some(Tally { name, .. }) = tallies.first() else {
        return say!(language, "stats-none", player = format!("<@{player}>")).into();
    };
    let lines: Vec<_> = tallies.iter().map(|tally| record(language, tally)).collect();
    format!("📊 {}\n{}", bold(name), lines.join("\n")).into()
}

fn record(language: Language, &Tally { game, played, won, feats, .. }: &Tally) -> String {
    let results =
        say!(language, "stats-results", game = title(language, game), won = won, played = played);
    let feats = [
        (feats.described > 0).then(|| say!(language, "stats-described", entries = feats.described)),
        (feats.guessed > 0).then(|| say!(language, "stats-guessed", entries = feats.guessed)),
        (feats.best_turn > 0).then(|| say!(language, "stats-best-turn", entries = feats.best_turn)),
        feats
            .fastest_answer
            .map(|took| say!(language, "stats-fastest", time = tenths(language, took))),
    ];
    [results].into_iter().chain(feats.into_iter().flatten()).collect::<Vec<_>>().join(" · ")
}

/// `tallies` are the leaders at each game in turn, best first.
pub fn leaderboard(language: Language, tallies: &[Tally]) -> Message {
    if tallies.is_empty() {
        return say!(language, "leaderboard-none").into();
    }
    let games = tallies.chunk_by(|one, next| one.game == next.game);
    let tables: Vec<_> = games.map(|leaders| table(language, leaders)).collect();
    clip(&tables.join("\n\n"), Message::MAX_CHARS).into()
}

fn table(language: Language, leaders: &[Tally]) -> String {
    let line = |(rank, Tally { name, won, played, feats, .. }): (usize, &Tally)| {
        let results =
            say!(language, "leaderboard-line", player = bold(name), won = *won, played = *played);
        match feats.described + feats.guessed {
            0 => format!("{rank}. {results}"),
            entries => {
                format!("{rank}. {results} · {}", say!(language, "entries", entries = entries))
            }
        }
    };
    let heading = leaders.first().map(|leader| format!("🏆 **{}**", title(language, leader.game)));
    heading.into_iter().chain((1..).zip(leaders).map(line)).collect::<Vec<_>>().join("\n")
}
