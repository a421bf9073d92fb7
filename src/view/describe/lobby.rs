//! Describe's options in the lobby.

use super::computers;
use crate::config::{
    DeckChoice, Describers, FoulCost, Length, Mode, Options, Passes, RuleSet, Seconds, Style,
};
use crate::games::describe::{Setup, SetupChange, Side};
use crate::games::{self, SetupRules};
use crate::language::Language;
use crate::party::LobbyChange;
use crate::picture::Look;
use crate::protocol::Menu;
use crate::view::lobby::{
    LobbyChoice, LobbyMenu, LobbyOption, LobbyView, computer_buttons, first_to_play,
};
use crate::view::settings::summary;
use crate::view::{Narrator, languages};
use crate::wording::say;

/// With this many typing under the classic rules, most of them only watch.
const PARTY_SIZE: usize = 6;
const TIMERS: [i64; 6] = [20, 30, 45, 60, 90, 120];
const LENGTHS: [i64; 7] = [14, 21, 28, 35, 48, 63, 84];

pub fn lobby(setup: &Setup, narrator: Narrator<'_>) -> LobbyView {
    let (language, seated) = (narrator.language, narrator.party.lobby().seat_count());
    let missing = setup.seating().fewest.saturating_sub(seated);
    let button = match seated {
        2 if missing > 0 => Some(offer(
            say!(language, "describe-button-to-together"),
            SetupChange::Mode(Mode::Together),
        )),
        3 if missing > 0 => Some(offer(
            say!(language, "describe-button-to-free-for-all"),
            SetupChange::Mode(Mode::FreeForAll),
        )),
        _ => None,
    };
    let shuffle = (setup.mode == Mode::Teams)
        .then(|| (say!(language, "lobby-button-shuffle"), LobbyChange::Shuffle));
    let pitch = match setup.mode {
        Mode::Teams => say!(language, "describe-pitch-teams"),
        Mode::FreeForAll => say!(language, "describe-pitch-free-for-all"),
        Mode::Together => say!(language, "describe-pitch-together"),
    };
    let note = computers::lobby_note(narrator).map(|note| format!("\n{note}")).unwrap_or_default();
    LobbyView {
        pitch: format!("{pitch}\n-# {}{note}", say!(language, "describe-lobby-cards")),
        summary: summary(language, &settled(setup, narrator)),
        too_few: say!(language, "describe-too-few", missing = missing, seated = seated),
        piece: |team| Look(Side::of_team(team).0).emoji().to_owned(),
        buttons: button.into_iter().chain(computer_buttons(narrator)).chain(shuffle).collect(),
        menus: vec![],
    }
}

pub fn choice_of_rules(setup: &Setup, narrator: Narrator<'_>) -> LobbyChoice {
    let (language, options) = (narrator.language, settled(setup, narrator));
    let (in_force, has_teams) = (options.rule_set(), options.mode == Mode::Teams);
    let mut text = match (in_force, has_teams) {
        (Some(RuleSet::Classic), true) => say!(language, "describe-lobby-classic"),
        (Some(RuleSet::Classic), false) => say!(language, "describe-lobby-classic-no-teams"),
        (Some(RuleSet::Party), true) => say!(language, "describe-lobby-party"),
        (Some(RuleSet::Party), false) => say!(language, "describe-lobby-party-no-teams"),
        (None, _) => say!(language, "describe-lobby-house-rules"),
    };
    let is_typing_crowd =
        options.style == Style::Text && narrator.party.lobby().seat_count() >= PARTY_SIZE;
    if is_typing_crowd && has_teams && in_force == Some(RuleSet::Classic) {
        text += &format!("\n{}", say!(language, "describe-lobby-suggest-party"));
    }
    let offers = [
        (say!(language, "describe-button-classic"), RuleSet::Classic),
        (say!(language, "describe-button-party"), RuleSet::Party),
    ]
    .map(|(label, rules)| (offer(label, SetupChange::Rules(rules)), in_force == Some(rules)));
    LobbyChoice { text, offers: offers.into() }
}

/// Each choice sets a value outright, so the menus hold good however long they stay on screen.
pub fn options(setup: &Setup, narrator: Narrator<'_>) -> Vec<LobbyMenu> {
    let language = narrator.language;
    let mut house_rules = house_rules_menu(language, setup.mode);
    house_rules.choices.extend(first_to_play(narrator).into_iter().flat_map(|menu| menu.choices));
    let menus = [
        Some(mode_menu(language)),
        Some(pace_menu(language)),
        Some(house_rules),
        deck_menu(narrator, &settled(setup, narrator)),
        Some(languages::menu(narrator)),
    ];
    menus.into_iter().flatten().collect()
}

fn settled(setup: &Setup, narrator: Narrator<'_>) -> Options {
    setup.options(narrator.party.lobby().seat_count(), narrator.server)
}

fn offer(label: String, change: SetupChange) -> LobbyOption {
    (label, LobbyChange::Game(games::SetupChange::Describe(change)))
}

fn menu(
    placeholder: String,
    choices: impl IntoIterator<Item = (String, SetupChange)>,
) -> LobbyMenu {
    let choices = choices.into_iter().map(|(label, change)| offer(label, change));
    LobbyMenu { placeholder, choices: choices.take(Menu::MAX_CHOICES).collect() }
}

fn mode_menu(language: Language) -> LobbyMenu {
    let choices = [
        (say!(language, "describe-choice-teams"), SetupChange::Mode(Mode::Teams)),
        (say!(language, "describe-choice-free-for-all"), SetupChange::Mode(Mode::FreeForAll)),
        (say!(language, "describe-choice-together"), SetupChange::Mode(Mode::Together)),
        (say!(language, "describe-choice-text"), SetupChange::Style(Style::Text)),
        (say!(language, "describe-choice-voice"), SetupChange::Style(Style::Voice)),
    ];
    menu(say!(language, "describe-mode-menu"), choices)
}

fn pace_menu(language: Language) -> LobbyMenu {
    let timers = Seconds::among(TIMERS).map(|timer| {
        (say!(language, "summary-timer", seconds = timer.get()), SetupChange::Seconds(timer))
    });
    let lengths = Length::among(LENGTHS).map(|length| {
        (say!(language, "summary-length", length = length.get()), SetupChange::Length(length))
    });
    menu(say!(language, "describe-pace-menu"), timers.chain(lengths))
}

fn house_rules_menu(language: Language, mode: Mode) -> LobbyMenu {
    let fouls = [
        (say!(language, "describe-choice-foul-turn"), SetupChange::Foul(FoulCost::Turn)),
        (say!(language, "describe-choice-foul-card"), SetupChange::Foul(FoulCost::Entry)),
    ];
    let for_teams = [
        (
            say!(language, "describe-choice-one-describer"),
            SetupChange::Describers(Describers::LEAST),
        ),
        (
            say!(language, "describe-choice-two-describers"),
            SetupChange::Describers(Describers::MOST),
        ),
        (say!(language, "describe-choice-steals"), SetupChange::Steals(true)),
        (say!(language, "describe-choice-no-steals"), SetupChange::Steals(false)),
    ];
    let for_teams = for_teams.into_iter().filter(|_| mode == Mode::Teams);
    let passes = Passes::among(0..=Passes::MOST.get().into()).map(|passes| {
        (
            say!(language, "describe-choice-passes", passes = passes.get()),
            SetupChange::Passes(passes),
        )
    });
    menu(
        say!(language, "describe-house-rules-menu"),
        fouls.into_iter().chain(for_teams).chain(passes),
    )
}

fn deck_menu(narrator: Narrator<'_>, options: &Options) -> Option<LobbyMenu> {
    let (language, decks) = (narrator.language, &narrator.server.decks);
    let mixes = [
        (say!(language, "describe-choice-mix-deck"), SetupChange::Mixed(true)),
        (say!(language, "describe-choice-deck-alone"), SetupChange::Mixed(false)),
    ];
    let room = Menu::MAX_CHOICES - mixes.len();
    let names = decks.iter().take(room);
    let names =
        names.map(|name| (name.to_string(), SetupChange::Deck(DeckChoice::alone(name.clone()))));
    let deck = options.deck.to_string();
    let placeholder = match decks.len().saturating_sub(room) {
        0 => say!(language, "describe-deck-menu", deck = deck),
        more => say!(language, "describe-crowded-deck-menu", deck = deck, more = more),
    };
    (decks.len() > 1 || !options.deck.name.is_standard())
        .then(|| menu(placeholder, names.chain(mixes)))
}
