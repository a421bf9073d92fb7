//! Describe's options in the lobby.

use crate::config::{DeckChoice, FoulCost, Mode, Options, Style};
use crate::games::describe::{Setup, SetupChange, Side};
use crate::games::{self, SetupRules};
use crate::language::Language;
use crate::party::LobbyChange;
use crate::picture::Look;
use crate::protocol::Menu;
use crate::view::Narrator;
use crate::view::lobby::{LobbyMenu, LobbyView, Offer, first_to_play};
use crate::view::settings::{mode_name, summary};
use crate::wording::say;

pub fn lobby(setup: &Setup, narrator: Narrator<'_>) -> LobbyView {
    let (language, seated) = (narrator.language, narrator.party.lobby().seat_count());
    let options = setup.options(seated, narrator.server);
    let missing = setup.seating().fewest.saturating_sub(seated);
    let menus = [
        Some(mode_menu(language, setup.mode)),
        first_to_play(narrator),
        deck_menu(narrator, &options),
    ];
    LobbyView {
        pitch: match setup.mode {
            Mode::Teams => say!(language, "describe-pitch-teams"),
            Mode::FreeForAll => say!(language, "describe-pitch-free-for-all"),
            Mode::Together => say!(language, "describe-pitch-together"),
        },
        summary: summary(language, &options),
        too_few: say!(language, "describe-too-few", missing = missing, seated = seated),
        piece: |team| Look(Side::of_team(team).0).emoji().to_owned(),
        buttons: buttons(language, &options),
        menus: menus.into_iter().flatten().collect(),
    }
}

fn offer(label: String, change: SetupChange) -> Offer {
    (label, LobbyChange::Game(games::SetupChange::Describe(change)))
}

fn buttons(language: Language, options: &Options) -> Vec<Offer> {
    let mut offers = vec![];
    if options.mode == Mode::Teams {
        offers.push((say!(language, "lobby-button-shuffle"), LobbyChange::Shuffle));
    }
    let (label, style) = match options.style {
        Style::Text => (say!(language, "describe-button-to-voice"), Style::Voice),
        Style::Voice => (say!(language, "describe-button-to-text"), Style::Text),
    };
    offers.push(offer(label, SetupChange::Style(style)));
    let (label, cost) = match options.foul {
        FoulCost::Turn => (say!(language, "describe-button-soft-fouls"), FoulCost::Entry),
        FoulCost::Entry => (say!(language, "describe-button-strict-fouls"), FoulCost::Turn),
    };
    offers.push(offer(label, SetupChange::Foul(cost)));
    if options.deck.is_mixed() {
        offers.push(offer(say!(language, "describe-button-deck-alone"), SetupChange::Mixed(false)));
    } else if !options.deck.name.is_standard() {
        offers.push(offer(say!(language, "describe-button-mix-deck"), SetupChange::Mixed(true)));
    }
    offers
}

fn mode_menu(language: Language, mode: Mode) -> LobbyMenu {
    let choices = [
        (say!(language, "describe-choice-teams"), Mode::Teams),
        (say!(language, "describe-choice-free-for-all"), Mode::FreeForAll),
        (say!(language, "describe-choice-together"), Mode::Together),
    ];
    LobbyMenu {
        placeholder: say!(language, "describe-mode-menu", mode = mode_name(language, mode)),
        choices: choices.map(|(label, mode)| offer(label, SetupChange::Mode(mode))).into(),
    }
}

fn deck_menu(narrator: Narrator<'_>, options: &Options) -> Option<LobbyMenu> {
    let decks = &narrator.server.decks;
    let choices = decks
        .iter()
        .take(Menu::MAX_CHOICES)
        .map(|name| offer(name.to_string(), SetupChange::Deck(DeckChoice::alone(name.clone()))));
    (decks.len() > 1 || !options.deck.name.is_standard()).then(|| LobbyMenu {
        placeholder: say!(narrator.language, "describe-deck-menu", deck = options.deck.to_string()),
        choices: choices.collect(),
    })
}
