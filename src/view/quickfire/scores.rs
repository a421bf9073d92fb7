//! Lives, points, and the result of a run.

use crate::games::quickfire::{Player, Quickfire};
use crate::protocol::{Message, Tone};
use crate::view::Narrator;
use crate::view::controls::rows;
use crate::wording::say;

/// As many as fit in one message when every name is as long as it can be.
pub const MOST_IN_RESULT: usize = 20;

pub fn lives(game: &Quickfire) -> String {
    let lost = Quickfire::LIVES.saturating_sub(game.lives());
    "❤️".repeat(game.lives().into()) + &"🖤".repeat(lost.into())
}

/// The points of the `most` best players, in one line. `None` until somebody has guessed.
pub fn leading(narrator: Narrator<'_>, game: &Quickfire, most: usize) -> Option<String> {
    let ranking = game.ranking();
    let points = |player: &Player| format!("{} {}", narrator.name(player.id), player.points);
    let others = ranking.len().saturating_sub(most);
    let others = (others > 0).then(|| say!(narrator.language, "quickfire-others", others = others));
    let parts: Vec<_> = ranking.iter().take(most).map(points).chain(others).collect();
    (!parts.is_empty()).then(|| parts.join(" · "))
}

pub fn result(narrator: Narrator<'_>, game: &Quickfire) -> Message {
    let (language, found) = (narrator.language, game.found());
    let verdict = match game.to_beat() {
        None if found == 0 => say!(language, "quickfire-best-none"),
        None => say!(language, "describe-best-first"),
        Some(best) if found > best => say!(language, "describe-best-beaten", best = best),
        Some(best) if found == best => say!(language, "describe-best-equalled"),
        Some(best) => say!(language, "describe-best-stands", best = best),
    };
    let leaders = game.leaders();
    let winners = (!leaders.is_empty()).then(|| {
        let (players, count) = (narrator.names(&leaders), leaders.len());
        say!(language, "describe-players-win", players = players, count = count)
    });
    let lines = [
        Some(say!(language, "quickfire-over", entries = found, verdict = verdict)),
        winners,
        leading(narrator, game, MOST_IN_RESULT)
            .map(|points| say!(language, "quickfire-points", players = points)),
    ];
    let text = lines.into_iter().flatten().collect::<Vec<_>>().join("\n");
    Message { rows: rows([narrator.rematch_button(Tone::Success)]), ..text.into() }
}
