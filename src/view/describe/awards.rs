//! A few honours at the end of a game.

use std::cmp::Reverse;

use crate::games::describe::Describe;
use crate::games::{Feats, Rules, Score};
use crate::view::Narrator;
use crate::view::text::tenths;
use crate::wording::say;

pub fn awards(narrator: Narrator<'_>, game: &Describe) -> Vec<String> {
    let (language, scores) = (narrator.language, game.scores());
    let most = |tally: fn(Feats) -> u32| {
        leaders(narrator, &scores, |feats| Some(tally(feats)).filter(|&tally| tally > 0))
    };
    let fastest = leaders(narrator, &scores, |feats| feats.fastest_answer.map(Reverse));
    let awards = [
        most(|feats| feats.described).map(|(best, players)| {
            say!(language, "describe-award-describer", players = players, entries = best)
        }),
        most(|feats| feats.guessed).map(|(best, players)| {
            say!(language, "describe-award-guesser", players = players, entries = best)
        }),
        most(|feats| feats.best_turn).map(|(best, players)| {
            say!(language, "describe-award-turn", players = players, entries = best)
        }),
        fastest.map(|(Reverse(took), players)| {
            say!(
                language,
                "describe-award-fastest",
                players = players,
                time = tenths(language, took)
            )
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
