//! What every game says for itself.

use super::lobby::{LobbyChoice, LobbyMenu, LobbyView};
use super::{Narrator, Script};
use crate::games::Rules;
use crate::ids::PlayerId;
use crate::language::Language;
use crate::picture::Scene;
use crate::protocol::{Message, Secret};
use crate::speech::Sound;

pub trait GameView: Rules {
    /// The game keeps one live message up to date, rather than posting one for each step.
    const HAS_LIVE_BOARD: bool = false;

    fn title(language: Language) -> String;

    /// The game's name, what it is and how to start it, in a line.
    fn blurb(language: Language) -> String;

    /// How to play, in one message.
    fn rules(language: Language) -> String;

    fn lobby(setup: &Self::Setup, narrator: Narrator<'_>) -> LobbyView;

    /// The one choice that the lobby puts to everybody, if it has one.
    fn lobby_choice(_setup: &Self::Setup, _narrator: Narrator<'_>) -> Option<LobbyChoice> {
        None
    }

    /// The menus behind the lobby's Options button, as many as fit in one message.
    fn lobby_options(_setup: &Self::Setup, _narrator: Narrator<'_>) -> Vec<LobbyMenu> {
        vec![]
    }

    /// Announces that the game has begun.
    fn open(&self, narrator: Narrator<'_>, script: &mut Script);

    fn narrate(&self, narrator: Narrator<'_>, event: &Self::Event, script: &mut Script);

    /// Calls whoever is awaited, with their buttons, or names the winner, with Rematch.
    fn prompt(&self, narrator: Narrator<'_>) -> Message;

    /// What a player should do now, in a sentence or two that anybody may read.
    fn advice(&self, narrator: Narrator<'_>, player: PlayerId) -> String;

    /// Says why not, and what to do instead.
    fn refusal(&self, narrator: Narrator<'_>, refusal: &Self::Refusal) -> String;

    /// Repeats the prompt in the DMs of those who will be playing from there.
    fn call_privately(&self, _narrator: Narrator<'_>, _script: &mut Script) {}

    /// Whether an event only seats somebody, so that a call already made by DM still holds.
    fn is_change_of_seat(_event: &Self::Event) -> bool {
        false
    }

    /// What is played in the call when this happens.
    fn sound(&self, _event: &Self::Event) -> Option<Sound> {
        None
    }

    /// The board's picture, if the prompt does not carry it.
    fn board(&self, _narrator: Narrator<'_>) -> Option<Scene> {
        None
    }

    /// What `/board` adds to the prompt.
    fn standings(&self, _narrator: Narrator<'_>) -> Option<String> {
        None
    }

    /// The secret in play, if `player` may see it.
    fn secret_for(&self, _narrator: Narrator<'_>, _player: PlayerId) -> Option<Secret> {
        None
    }

    /// Asks whether a move is meant, with the button that makes it.
    fn confirmation(&self, _narrator: Narrator<'_>, _play: &Self::Move) -> Option<Message> {
        None
    }

    /// A private reply to a move that has just been made, if it needs one.
    fn reply_to(&self, _narrator: Narrator<'_>, _play: &Self::Move) -> Option<Message> {
        None
    }
}
