//! A few honours at the end of a game.

use std::cmp::Reverse;

use crate::games::describe::Describe;
use crate::games::{Feats, Rules, Score};
use crate::view::Narrator;
use crate::view::text::{count, tenths};

pub fn awards(narrator: Narrator<'_>, game: &Describe) -> Vec<String> {
    let scores = game.scores();
    let most = |title: &str, tally: fn(Feats) -> u32| {
        let (best, holders) =
            leaders(narrator, &scores, |feats| Some(tally(feats)).filter(|&tally| tally > 0))?;
        Some(format!("{title}: {holders}, {}", count(best, "entry", "entries")))
    };
    let fastest = leaders(narrator, &scores, |feats| feats.fastest_answer.map(Reverse));
    let awards = [
        most("🗣️ Best describer", |feats| feats.described),
        most("🎯 Sharpest guesser", |feats| feats.guessed),
        most("🔥 Best turn", |feats| feats.best_turn),
        fastest.map(|(Reverse(took), holders)| {
            format!("⚡ Fastest answer: {holders}, {}", tenths(took))
        }),
    ];
    awards.into_iter().flatten().collect()
}

fn leaders<Mark: Ord>(
    narrator: Narrator<'_>,
    scores: &[Score],
    mark: impl Fn(Feats) -> Option<Mark>,
) -> Option<(Mark, String)> {
    let best = scores.iter().filter_map(|score| mark(score.feats)).max()?;
    let holders = scores.iter().filter(|score| mark(score.feats).as_ref() == Some(&best));
    let holders = narrator.names(&holders.map(|score| score.player).collect::<Vec<_>>());
    Some((best, holders))
}
