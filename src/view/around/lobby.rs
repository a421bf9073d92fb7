//! The options of Around & Around in the lobby.

use super::terms;
use crate::games::around::{Setup, SetupChange};
use crate::party::LobbyChange;
use crate::view::lobby::{LobbyView, computer_buttons, first_to_play};
use crate::view::{Narrator, languages};
use crate::wording::say;

pub fn lobby(setup: &Setup, narrator: Narrator<'_>) -> LobbyView {
    let language = narrator.language;
    let (summary, other_start) = if setup.quick_start {
        (say!(language, "around-quick-start"), say!(language, "around-button-home-start"))
    } else {
        (say!(language, "around-home-start"), say!(language, "around-button-quick-start"))
    };
    let change = crate::games::SetupChange::Around(SetupChange::QuickStart(!setup.quick_start));
    LobbyView {
        pitch: say!(language, "around-pitch"),
        summary,
        too_few: say!(language, "around-too-few"),
        piece: |seat| terms::dot(seat).to_string(),
        buttons: [computer_buttons(narrator), vec![(other_start, LobbyChange::Game(change))]]
            .concat(),
        menus: first_to_play(narrator).into_iter().chain([languages::menu(narrator)]).collect(),
    }
}
