//! The wording of Describe.

mod advice;
mod awards;
mod computers;
mod confirmation;
mod controls;
mod entry;
mod fix;
pub mod foul;
mod lobby;
mod news;
pub mod pictures;
mod prompt;
mod recap;
mod refusal;
mod sides;

use super::lobby::{LobbyChoice, LobbyMenu, LobbyView};
use super::{GameView, Narrator, Script};
use crate::games;
use crate::games::describe::{Delay, Describe, Event, Move, Refusal, Setup};
use crate::ids::PlayerId;
use crate::language::Language;
use crate::party::PartyAction;
use crate::picture::Scene;
use crate::protocol::{Message, Press, Secret};
use crate::speech::Sound;
use crate::wording::say;

impl GameView for Describe {
    fn title(language: Language) -> String {
        say!(language, "describe-title")
    }

    fn blurb(language: Language) -> String {
        say!(language, "describe-blurb")
    }

    fn rules(language: Language) -> String {
        say!(language, "describe-rules")
    }

    fn lobby(setup: &Setup, narrator: Narrator<'_>) -> LobbyView {
        lobby::lobby(setup, narrator)
    }

    fn lobby_choice(setup: &Setup, narrator: Narrator<'_>) -> Option<LobbyChoice> {
        Some(lobby::choice_of_rules(setup, narrator))
    }

    fn lobby_options(setup: &Setup, narrator: Narrator<'_>) -> Vec<LobbyMenu> {
        lobby::options(setup, narrator)
    }

    fn open(&self, narrator: Narrator<'_>, script: &mut Script) {
        news::open(narrator, self, script);
    }

    fn narrate(&self, narrator: Narrator<'_>, event: &Event, script: &mut Script) {
        news::narrate(narrator, self, event, script);
    }

    fn prompt(&self, narrator: Narrator<'_>) -> Message {
        prompt::prompt(narrator, self)
    }

    fn advice(&self, narrator: Narrator<'_>, player: PlayerId) -> String {
        advice::advice(narrator, self, player)
    }

    fn refusal(&self, narrator: Narrator<'_>, refusal: &Refusal) -> String {
        refusal::refusal(narrator, self, *refusal)
    }

    fn call_privately(&self, narrator: Narrator<'_>, script: &mut Script) {
        prompt::call_privately(narrator, self, script);
    }

    fn is_change_of_seat(event: &Event) -> bool {
        matches!(event, Event::Joined { .. })
    }

    fn sound(&self, event: &Event) -> Option<Sound> {
        news::sound(self, event)
    }

    fn board(&self, narrator: Narrator<'_>) -> Option<Scene> {
        Some(pictures::board(narrator, self))
    }

    fn standings(&self, narrator: Narrator<'_>) -> Option<String> {
        Some(sides::line_ups(narrator, self))
    }

    fn secret_for(&self, narrator: Narrator<'_>, player: PlayerId) -> Option<Secret> {
        entry::secret(narrator, self, player)
    }

    fn confirmation(&self, narrator: Narrator<'_>, play: &Move) -> Option<Message> {
        confirmation::confirmation(narrator, self, *play)
    }

    fn reply_to(&self, narrator: Narrator<'_>, play: &Move) -> Option<Message> {
        match *play {
            Move::Review(card) => Some(fix::fix_menu(narrator, self, card, 0)),
            Move::ReviewPage(card, page) => Some(fix::fix_menu(narrator, self, card, page)),
            Move::Go => self.delay().map(|delay| match delay {
                Delay::Foul => say!(narrator.language, "describe-go-waits-after-foul").into(),
                Delay::Redraw => say!(narrator.language, "describe-go-waits-for-redraw").into(),
                Delay::Check => say!(narrator.language, "describe-go-waits-for-check").into(),
            }),
            _ => None,
        }
    }
}

fn press(play: Move) -> Press {
    Press::Do(PartyAction::Play(games::Move::Describe(play)))
}

/// For a button that only brings up the question.
fn ask(play: Move) -> Press {
    Press::Ask(PartyAction::Play(games::Move::Describe(play)))
}
