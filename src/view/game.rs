//! Hands each question to the [`GameView`] of the game being played.

use super::lobby::{LobbyChoice, LobbyMenu, LobbyView};
use super::{GameView, Narrator, Script};
use crate::games::{self, Event, Game, GameKind, GameSetup, Move, Refusal, with_games};
use crate::ids::PlayerId;
use crate::language::Language;
use crate::picture::Scene;
use crate::protocol::{Message, Secret};
use crate::speech::Sound;
use crate::wording::say;

macro_rules! define_dispatch {
    ($($folder:ident::$game:ident),*) => {
        $(use games::$folder::$game;)*

        pub fn has_live_board(kind: GameKind) -> bool {
            match kind { $(GameKind::$game => $game::HAS_LIVE_BOARD),* }
        }

        pub fn title(language: Language, kind: GameKind) -> String {
            match kind { $(GameKind::$game => $game::title(language)),* }
        }

        pub fn blurb(language: Language, kind: GameKind) -> String {
            match kind { $(GameKind::$game => $game::blurb(language)),* }
        }

        pub fn rules(language: Language, kind: GameKind) -> String {
            match kind { $(GameKind::$game => $game::rules(language)),* }
        }

        pub fn lobby(narrator: Narrator<'_>) -> LobbyView {
            match &narrator.party.lobby().setup().game {
                $(GameSetup::$game(setup) => $game::lobby(setup, narrator)),*
            }
        }

        pub fn lobby_choice(narrator: Narrator<'_>) -> Option<LobbyChoice> {
            match &narrator.party.lobby().setup().game {
                $(GameSetup::$game(setup) => $game::lobby_choice(setup, narrator)),*
            }
        }

        pub fn lobby_options(narrator: Narrator<'_>) -> Vec<LobbyMenu> {
            match &narrator.party.lobby().setup().game {
                $(GameSetup::$game(setup) => $game::lobby_options(setup, narrator)),*
            }
        }

        pub fn open(narrator: Narrator<'_>, game: &Game, script: &mut Script) {
            match game { $(Game::$game(game) => game.open(narrator, script)),* }
        }

        pub fn narrate(narrator: Narrator<'_>, game: &Game, event: &Event, script: &mut Script) {
            match (game, event) {
                $((Game::$game(game), Event::$game(event)) => game.narrate(narrator, event, script),)*
                _ => {}
            }
        }

        pub fn prompt(narrator: Narrator<'_>, game: &Game) -> Message {
            match game { $(Game::$game(game) => game.prompt(narrator)),* }
        }

        pub fn advice(narrator: Narrator<'_>, game: &Game, player: PlayerId) -> String {
            match game { $(Game::$game(game) => game.advice(narrator, player)),* }
        }

        pub fn refusal(narrator: Narrator<'_>, refusal: &Refusal) -> String {
            match (narrator.party.game(), refusal) {
                $((Some(Game::$game(game)), Refusal::$game(why)) => game.refusal(narrator, why),)*
                _ => wrong_game(narrator.language),
            }
        }

        pub fn call_privately(narrator: Narrator<'_>, game: &Game, script: &mut Script) {
            match game { $(Game::$game(game) => game.call_privately(narrator, script)),* }
        }

        pub fn is_change_of_seat(event: &Event) -> bool {
            match event { $(Event::$game(event) => $game::is_change_of_seat(event)),* }
        }

        pub fn sound(game: &Game, event: &Event) -> Option<Sound> {
            match (game, event) {
                $((Game::$game(game), Event::$game(event)) => game.sound(event),)*
                _ => None,
            }
        }

        pub fn board(narrator: Narrator<'_>, game: &Game) -> Option<Scene> {
            match game { $(Game::$game(game) => game.board(narrator)),* }
        }

        pub fn standings(narrator: Narrator<'_>, game: &Game) -> Option<String> {
            match game { $(Game::$game(game) => game.standings(narrator)),* }
        }

        pub fn secret_for(narrator: Narrator<'_>, game: &Game, player: PlayerId) -> Option<Secret> {
            match game { $(Game::$game(game) => game.secret_for(narrator, player)),* }
        }

        pub fn confirmation(narrator: Narrator<'_>, game: &Game, play: &Move) -> Option<Message> {
            match (game, play) {
                $((Game::$game(game), Move::$game(play)) => game.confirmation(narrator, play),)*
                _ => None,
            }
        }

        pub fn reply_to(narrator: Narrator<'_>, game: &Game, play: &Move) -> Option<Message> {
            match (game, play) {
                $((Game::$game(game), Move::$game(play)) => game.reply_to(narrator, play),)*
                _ => None,
            }
        }
    };
}
with_games!(define_dispatch);

fn wrong_game(language: Language) -> String {
    say!(language, "refuse-wrong-game")
}
