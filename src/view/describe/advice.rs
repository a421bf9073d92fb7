//! What one player should be doing.

use crate::games::Rules;
use crate::games::describe::Describe;
use crate::ids::{PlayerId, users};
use crate::view::{GameView, Narrator};
use crate::wording::say;

pub fn advice(narrator: Narrator<'_>, game: &Describe, player: PlayerId) -> String {
    let (language, prompt) = (narrator.language, game.prompt(narrator));
    let is_called = users(&[player]).iter().any(|user| prompt.pings.contains(user));
    match game.secret().map(|secret| secret.holders) {
        Some(describers) if describers.contains(&player) => {
            say!(language, "describe-advice-describe")
        }
        Some(_) if is_called => say!(language, "describe-advice-guess"),
        Some(describers) => {
            say!(language, "describe-advice-watch", players = narrator.names(describers))
        }
        None if is_called || game.awaited().is_empty() => prompt.text,
        None => say!(language, "describe-advice-wait", players = narrator.names(&game.awaited())),
    }
}
