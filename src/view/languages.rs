//! Choosing a game's language in its lobby.

use super::Narrator;
use super::lobby::{LobbyMenu, LobbyOption};
use crate::language::Language;
use crate::party::LobbyChange;
use crate::wording::say;

/// Each language is named in itself, so that whoever needs it can find it.
pub fn name(language: Language) -> String {
    say!(language, "language-name")
}

pub fn menu(narrator: Narrator<'_>) -> LobbyMenu {
    let language = narrator.language;
    LobbyMenu {
        placeholder: say!(language, "lobby-language-menu", name = name(language)),
        choices: Language::ALL.map(|other| (name(other), LobbyChange::Language(other))).into(),
    }
}

/// One tap for a starter whose app is in one of the translated languages, if the lobby is not.
pub fn offer(narrator: Narrator<'_>) -> Option<LobbyOption> {
    let own = narrator.party.lobby().setup().starters_locale?;
    (own != narrator.language && !own.is_english())
        .then(|| (say!(own, "lobby-button-this-language"), LobbyChange::Language(own)))
}
