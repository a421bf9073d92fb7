//! The lobby: who is seated, how the game is set, and the controls for both.

use super::controls::{add_menus, rows};
use super::text::{clip, colour, labelled, list};
use super::{Narrator, game, languages};
use crate::games::{Colour, Colours, Occupant};
use crate::party::{LobbyChange, PartyAction, Stage, Unready};
use crate::protocol::{Button, Message, Press, Row, Tone};
use crate::wording::say;

/// Leaves room in the message for all but the seats.
const LONGEST_SEATS: usize = 1000;

/// A game's own part of its lobby.
pub struct LobbyView {
    /// The game in a sentence.
    pub pitch: String,
    /// How the game is set, in a line.
    pub summary: String,
    /// What to do while there are too few players.
    pub too_few: String,
    pub piece: fn(Colour) -> String,
    /// The buttons that follow Begin.
    pub buttons: Vec<LobbyOption>,
    pub menus: Vec<LobbyMenu>,
}

/// For a game that has no lobby.
impl Default for LobbyView {
    fn default() -> Self {
        let (pitch, summary, too_few, buttons, menus) = Default::default();
        Self { pitch, summary, too_few, piece: |_| String::new(), buttons, menus }
    }
}

/// A label, and what choosing it changes.
pub type LobbyOption = (String, LobbyChange);

pub struct LobbyMenu {
    pub placeholder: String,
    pub choices: Vec<LobbyOption>,
}

/// A row of buttons, of which one may be in force.
pub struct LobbyChoice {
    /// What the choice means, and any advice.
    pub text: String,
    /// Each with whether it is in force.
    pub offers: Vec<(LobbyOption, bool)>,
}

pub fn lobby(narrator: Narrator<'_>) -> Message {
    let LobbyView { pitch, summary, piece, buttons, menus, .. } = game::lobby(narrator);
    let (language, choice) = (narrator.language, game::lobby_choice(narrator));
    let next = match narrator.party.lobby().unready() {
        Some(why) => unready(narrator, why),
        None => say!(language, "lobby-ready"),
    };
    let people: Vec<_> = [seats(narrator, piece)].into_iter().chain(narrator.series()).collect();
    let paragraphs = [
        Some(format!("{}\n{pitch}", heading(narrator))),
        Some(clip(&people.join("\n"), LONGEST_SEATS)),
        choice.as_ref().map(|choice| choice.text.clone()),
        Some(format!("{next}\n-# {summary}")),
    ];
    let text = paragraphs.into_iter().flatten().collect::<Vec<_>>().join("\n\n");

    let button =
        |(label, change): LobbyOption, tone| narrator.lasting_button(&label, tone, arrange(change));
    let offers = choice.into_iter().flat_map(|choice| choice.offers);
    let offers = offers.map(|((label, change), is_in_force)| {
        if is_in_force {
            button((format!("✓ {label}"), change), Tone::Primary)
        } else {
            button((label, change), Tone::Plain)
        }
    });
    let begin = say!(language, "lobby-button-begin");
    let begin = narrator.lasting_button(&begin, Tone::Success, Press::Do(PartyAction::Begin));
    let buttons = languages::offer(narrator).into_iter().chain(buttons);
    let buttons = buttons.map(|offer| button(offer, Tone::Plain));
    let options = (!game::lobby_options(narrator).is_empty()).then(|| {
        narrator.lasting_button(
            &say!(language, "lobby-button-options"),
            Tone::Plain,
            Press::Options,
        )
    });
    let mut controls = [rows(seat_buttons(narrator)), rows(offers)].concat();
    controls.extend(rows([begin].into_iter().chain(buttons).chain(options)));
    add_lobby_menus(narrator, &mut controls, menus);
    narrator.with_call(Message { rows: controls, ..text.into() })
}

/// What the Options button shows to whoever pressed it.
pub fn options(narrator: Narrator<'_>) -> Message {
    let mut controls = vec![];
    add_lobby_menus(narrator, &mut controls, game::lobby_options(narrator));
    Message { rows: controls, ..say!(narrator.language, "lobby-options").into() }
}

fn add_lobby_menus(narrator: Narrator<'_>, controls: &mut Vec<Row>, menus: Vec<LobbyMenu>) {
    for LobbyMenu { placeholder, choices } in menus {
        let choices = choices.into_iter().map(|(label, change)| (label, arrange(change)));
        add_menus(controls, &placeholder, narrator.stamp(), &choices.collect::<Vec<_>>());
    }
}

fn arrange(change: LobbyChange) -> Press {
    Press::Do(PartyAction::Arrange(change))
}

/// What is left of the lobby once the game has begun, or never will.
pub fn closed(narrator: Narrator<'_>) -> Message {
    let (language, heading) = (narrator.language, heading(narrator));
    if *narrator.party.stage() == Stage::Ended {
        return format!("{heading}\n{}", say!(language, "lobby-closed")).into();
    }
    let join = say!(language, "lobby-button-join-late");
    let join = narrator.lasting_button(&join, Tone::Plain, Press::Do(PartyAction::Join(None)));
    Message { rows: rows([join]), ..format!("{heading}\n{}", say!(language, "lobby-begun")).into() }
}

pub fn unready(narrator: Narrator<'_>, why: Unready) -> String {
    let language = narrator.language;
    match why {
        Unready::TooFew { .. } => game::lobby(narrator).too_few,
        Unready::TooMany { most } => say!(language, "lobby-too-many", most = most),
        Unready::OneTeam => say!(language, "lobby-one-team"),
        Unready::SmallTeam(team) => {
            say!(language, "lobby-small-team", colour = colour(language, team))
        }
    }
}

/// The menu that chooses who starts, in a lobby that has colours.
pub fn first_to_play(narrator: Narrator<'_>) -> Option<LobbyMenu> {
    let (language, lobby) = (narrator.language, narrator.party.lobby());
    let label = |first| match first {
        Some(first) => say!(language, "lobby-first", colour = colour(language, first)),
        None => say!(language, "lobby-first-at-random"),
    };
    let choices = [None].into_iter().chain(lobby.colours().into_iter().map(Some));
    lobby.has_colours().then(|| LobbyMenu {
        placeholder: label(lobby.setup().first),
        choices: choices.map(|first| (label(first), LobbyChange::First(first))).collect(),
    })
}

/// The buttons that add and remove computer players, as far as either is possible.
pub fn computer_buttons(narrator: Narrator<'_>) -> Vec<LobbyOption> {
    let (language, lobby) = (narrator.language, narrator.party.lobby());
    let add = || (say!(language, "lobby-button-add-computer"), LobbyChange::AddComputer);
    let remove = || (say!(language, "lobby-button-remove-computer"), LobbyChange::RemoveComputer);
    let offers = [lobby.has_room_for_computer().then(add), lobby.has_computer().then(remove)];
    offers.into_iter().flatten().collect()
}

fn heading(narrator: Narrator<'_>) -> String {
    let Narrator { language, party, .. } = narrator;
    let (title, starter) = (game::title(language, party.kind()), narrator.name(party.starter()));
    say!(language, "lobby-heading", game = title, starter = starter)
}

fn seats(narrator: Narrator<'_>, piece: fn(Colour) -> String) -> String {
    let (language, lobby) = (narrator.language, narrator.party.lobby());
    let names = |occupants: Vec<Occupant>| {
        let people = occupants.iter().filter_map(|occupant| match *occupant {
            Occupant::Person(player) => Some(narrator.name(player)),
            Occupant::Computer => None,
        });
        let count = occupants.iter().filter(|&&it| it == Occupant::Computer).count();
        let computers = (count > 0).then(|| say!(language, "lobby-computers", count = count));
        list(language, people.chain(computers))
    };
    if !lobby.has_colours() {
        let people = lobby.people().into_iter().map(Occupant::Person);
        let computers = std::iter::repeat_n(Occupant::Computer, lobby.computer_count());
        return say!(language, "lobby-playing", players = names(people.chain(computers).collect()));
    }
    let line = |team: Colour| {
        let names = names(lobby.occupants(team).collect());
        format!("{} {}", piece(team), labelled(language, &colour(language, team), &names))
    };
    lobby.colours().into_iter().map(line).collect::<Vec<_>>().join("\n")
}

fn seat_buttons(narrator: Narrator<'_>) -> Vec<Button> {
    let (language, colours) = (narrator.language, narrator.party.lobby().seating().colours);
    let button =
        |label: String, tone, action| narrator.lasting_button(&label, tone, Press::Do(action));
    let join_colour = |team| {
        // Two teams play best, so theirs stand out.
        let stands_out = team <= Colour::Blue || colours == Colours::OneSeatEach;
        let label = say!(language, "lobby-button-join-colour", colour = colour(language, team));
        let tone = if stands_out { Tone::Primary } else { Tone::Plain };
        button(label, tone, PartyAction::Join(Some(team)))
    };
    let mut buttons = if colours == Colours::Unused {
        vec![button(say!(language, "lobby-button-join"), Tone::Primary, PartyAction::Join(None))]
    } else {
        Colour::ALL.map(join_colour).into()
    };
    buttons.push(button(say!(language, "lobby-button-leave"), Tone::Plain, PartyAction::Leave));
    buttons
}
