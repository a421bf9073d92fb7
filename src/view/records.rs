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
    let game = title(language, game);
    let results = match played {
        0 => say!(language, "record-unfinished", name = bold(&game)),
        _ => say!(language, "stats-results", game = game, won = won, played = played),
    };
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
    let line = |leader: &Tally| {
        let rank = 1 + leaders.iter().take_while(|other| figures(other) != figures(leader)).count();
        let (name, (won, played, cards)) = (bold(&leader.name), figures(leader));
        let results = match played {
            0 => say!(language, "record-unfinished", name = name),
            _ => say!(language, "leaderboard-line", player = name, won = won, played = played),
        };
        let cards =
            (cards > 0).then(|| format!(" · {}", say!(language, "entries", entries = cards)));
        // Without the backslash Discord would number the lines itself, and part equals.
        format!("{rank}\\. {results}{}", cards.unwrap_or_default())
    };
    let heading = leaders.first().map(|leader| format!("🏆 **{}**", title(language, leader.game)));
    heading.into_iter().chain(leaders.iter().map(line)).collect::<Vec<_>>().join("\n")
}

/// Wins, games and cards. Players for whom all three are equal share a rank.
fn figures(&Tally { won, played, feats, .. }: &Tally) -> (u32, u32, u32) {
    (won, played, feats.described + feats.guessed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Feats, GameKind};

    fn tally(name: &str, won: u32, played: u32, guessed: u32) -> Tally {
        let feats = Feats { guessed, ..Feats::default() };
        Tally { name: name.into(), game: GameKind::Describe, played, won, feats }
    }

    #[test]
    fn equals_share_a_rank_and_nobody_has_won_none_of_none() {
        let leaders = [tally("Ana", 2, 3, 0), tally("Ben", 2, 3, 0), tally("Cleo", 0, 0, 4)];
        assert_eq!(
            leaderboard(Language::English, &leaders).text.lines().skip(1).collect::<Vec<_>>(),
            [
                r"1\. **Ana**: won 2 of 3",
                r"1\. **Ben**: won 2 of 3",
                r"3\. **Cleo**: no game finished yet · 4 cards"
            ]
        );
        let record = stats(Language::English, UserId(3), &leaders[2..]).text;
        assert!(record.ends_with("**Describe**: no game finished yet · 4 guessed"), "{record}");
    }
}
