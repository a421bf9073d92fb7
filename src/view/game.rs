//! Hands each question to the view of the game being played.

use super::{Narrator, Script, around, describe};
use crate::games::{Event, Game, GameKind, Refusal};
use crate::language::Language;
use crate::picture::Scene;
use crate::protocol::Message;

/// The game keeps one live message up to date, rather than posting one for each step.
pub fn is_live(game: &Game) -> bool {
    matches!(game, Game::Around(_))
}

pub fn title(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Describe => "Describe",
        GameKind::Around => "Around & Around",
    }
}

pub fn open(narrator: Narrator<'_>, game: &Game, script: &mut Script) {
    match game {
        Game::Describe(game) => describe::open(narrator, game, script),
        Game::Around(_) => around::open(narrator.language, script),
    }
}

pub fn narrate(narrator: Narrator<'_>, game: &Game, event: &Event, script: &mut Script) {
    match (game, event) {
        (Game::Describe(game), Event::Describe(event)) => {
            describe::narrate(narrator, game, event, script)
        }
        (Game::Around(game), Event::Around(event)) => {
            around::narrate(narrator, game, event, script)
        }
        _ => {}
    }
}

/// Calls whoever is awaited, with their buttons; or names the winner, with Rematch.
pub fn prompt(narrator: Narrator<'_>, game: &Game) -> Message {
    match game {
        Game::Describe(game) => describe::prompt(narrator, game),
        Game::Around(game) => around::prompt(narrator, game),
    }
}

/// Repeats the call in the DMs of those who will be playing from there.
pub fn call_privately(narrator: Narrator<'_>, game: &Game, script: &mut Script) {
    if let Game::Describe(game) = game {
        describe::call_privately(narrator, game, script);
    }
}

pub fn board(narrator: Narrator<'_>, game: &Game) -> Option<Scene> {
    match game {
        Game::Describe(game) => Some(describe::board(narrator, game)),
        Game::Around(game) => around::prompt(narrator, game).picture,
    }
}

/// What `/board` adds to the prompt.
pub fn standings(narrator: Narrator<'_>, game: &Game) -> Option<String> {
    game.describe().map(|game| describe::line_ups(narrator, game))
}

pub fn refusal(narrator: Narrator<'_>, refusal: &Refusal) -> String {
    match (narrator.party.game(), refusal) {
        (Some(Game::Describe(game)), Refusal::Describe(refusal)) => {
            describe::refusal(narrator, game, *refusal)
        }
        (Some(Game::Around(game)), Refusal::Around(refusal)) => {
            around::refusal(narrator, game, *refusal)
        }
        _ => "That move belongs to another game. `/board` shows what you can do here.".into(),
    }
}

pub fn rules(language: Language, kind: GameKind) -> String {
    match kind {
        GameKind::Describe => describe::rules(language),
        GameKind::Around => around::rules(language),
    }
}
