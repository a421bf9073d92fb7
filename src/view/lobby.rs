//! The lobby: who is seated, how the game is set, and the controls for both.

use super::controls::{add_menus, rows};
use super::settings::{mode_name, summary};
use super::text::{clip, colour, count, list};
use super::{Narrator, around, game};
use crate::config::{DeckChoice, FoulCost, Mode, Options, Style};
use crate::games::around::Occupant;
use crate::games::describe::Roster;
use crate::games::{Colour, GameKind};
use crate::party::{Arrangement, PartyAction, Stage, Unready};
use crate::picture::Look;
use crate::protocol::{Button, Menu, Message, Press, Row, Tone};

pub fn lobby(narrator: Narrator<'_>) -> Message {
    let lobby = narrator.party.lobby();
    let setup = lobby.setup();
    let options = lobby.options(narrator.defaults);
    let (pitch, settings) = match setup.game {
        GameKind::Describe => (pitch(setup.mode), summary(narrator.language, &options)),
        GameKind::Around if setup.quick_start => {
            (AROUND_PITCH, "Quick start: the mediums begin on the board".into())
        }
        GameKind::Around => {
            (AROUND_PITCH, "Everybody begins at home, and needs a star to leave".into())
        }
    };
    let next = lobby
        .unready()
        .map_or("Ready when you are: press **Begin**.".into(), |why| unready(narrator, why));
    let seats = clip(&seats(narrator), 1300);
    let text = format!("{}\n{pitch}\n\n{seats}\n\n{next}\n-# {settings}", heading(narrator));

    let mut controls = rows(seat_buttons(narrator));
    controls.extend(rows(option_buttons(narrator, &options)));
    if setup.game == GameKind::Describe {
        let modes = [Mode::Teams, Mode::FreeForAll, Mode::Together];
        let modes = modes.map(|mode| {
            (
                format!("{}: {}", mode_name(narrator.language, mode), fits(mode)),
                Arrangement::Mode(mode),
            )
        });
        menu(
            narrator,
            &mut controls,
            &format!("Mode: {}", mode_name(narrator.language, setup.mode)),
            modes,
        );
    }
    if lobby.has_colours() {
        let first = |first: Option<Colour>| {
            let first = first.map(|team| colour(narrator.language, team));
            format!("First to play: {}", first.as_deref().unwrap_or("drawn at random"))
        };
        let choices = [None].into_iter().chain(lobby.colours().into_iter().map(Some));
        menu(
            narrator,
            &mut controls,
            &first(setup.first),
            choices.map(|choice| (first(choice), Arrangement::First(choice))),
        );
    }
    if setup.game == GameKind::Describe
        && (narrator.decks.len() > 1 || !options.deck.name.is_standard())
    {
        let decks = narrator.decks.iter().take(Menu::MAX_CHOICES);
        let decks = decks
            .map(|name| (name.to_string(), Arrangement::Deck(DeckChoice::alone(name.clone()))));
        menu(narrator, &mut controls, &format!("Deck: {}", options.deck), decks);
    }
    Message { rows: controls, ..text.into() }
}

/// What is left of the lobby once the game has begun, or never will.
pub fn closed(narrator: Narrator<'_>) -> Message {
    if *narrator.party.stage() == Stage::Ended {
        return format!("{}\nThis lobby has closed.", heading(narrator)).into();
    }
    let join =
        narrator.lasting_button("Join late", Tone::Plain, Press::Do(PartyAction::Join(None)));
    Message {
        rows: rows([join]),
        ..format!("{}\nThe game is on. Latecomers are welcome.", heading(narrator)).into()
    }
}

pub fn unready(narrator: Narrator<'_>, why: Unready) -> String {
    let lobby = narrator.party.lobby();
    let setup = lobby.setup();
    match why {
        Unready::TooFew { .. } if setup.game == GameKind::Around => {
            "Waiting for a second player. Or press **Add computer** to play right away.".into()
        }
        Unready::TooFew { least } => {
            let seated = lobby.people().len();
            let missing = count(least.saturating_sub(seated) as u64, "more player", "more players");
            let suggestion = match seated {
                Roster::MIN_FREE_FOR_ALL.. => {
                    " Just the three of you? Change the mode to **Free-for-all**."
                }
                Roster::MIN_TEAM => " Just the two of you? Change the mode to **Together**.",
                _ => "",
            };
            format!("Waiting for {missing}.{suggestion}")
        }
        Unready::TooMany { most } => {
            format!("That's more than the {most} this mode can take. Change the mode to **Teams**.")
        }
        Unready::OneTeam => {
            "It takes two teams. Some of you switch colour, or press **Shuffle teams**.".into()
        }
        Unready::SmallTeam(team) => format!(
            "{} needs a second player. Somebody switch over, or press **Shuffle teams**.",
            colour(narrator.language, team)
        ),
    }
}

const AROUND_PITCH: &str =
    "A dice race for two to four: bring both your pyramids into the Safe House.";

fn pitch(mode: Mode) -> &'static str {
    match mode {
        Mode::Teams => {
            "Describe secret entries to your team. Each one they guess moves you closer to FINISH."
        }
        Mode::FreeForAll => {
            "Take turns describing to everybody. Each entry moves its describer and its first guesser."
        }
        Mode::Together => "One team against the board. Reach FINISH in as few turns as you can.",
    }
}

fn fits(mode: Mode) -> &'static str {
    match mode {
        Mode::Teams => "four or more",
        Mode::FreeForAll => "three to ten, everybody guesses",
        Mode::Together => "two or more, against the board",
    }
}

fn heading(narrator: Narrator<'_>) -> String {
    let title = game::title(narrator.party.lobby().setup().game);
    format!("🎲 **{title}**, started by {}", narrator.name(narrator.party.starter()))
}

fn seats(narrator: Narrator<'_>) -> String {
    let lobby = narrator.party.lobby();
    if !lobby.has_colours() {
        return format!("Playing: {}", narrator.names(&lobby.people()));
    }
    let name = |occupant| match occupant {
        Occupant::Person(player) => narrator.name(player),
        Occupant::Computer => "the computer".into(),
    };
    let line = |team: Colour| {
        let piece = match lobby.setup().game {
            GameKind::Describe => Look(team as u8).emoji().to_owned(),
            GameKind::Around => around::dot(team).to_string(),
        };
        format!(
            "{piece} {}: {}",
            colour(narrator.language, team),
            list(narrator.language, lobby.occupants(team).map(name))
        )
    };
    lobby.colours().into_iter().map(line).collect::<Vec<_>>().join("\n")
}

fn seat_buttons(narrator: Narrator<'_>) -> Vec<Button> {
    let button =
        |label: &str, tone, action| narrator.lasting_button(label, tone, Press::Do(action));
    let lobby = narrator.party.lobby();
    let mut buttons = vec![];
    if lobby.has_colours() {
        // Two teams play best, so theirs stand out.
        let tone = |team| {
            if team <= Colour::Blue || lobby.setup().game == GameKind::Around {
                Tone::Primary
            } else {
                Tone::Plain
            }
        };
        buttons.extend(Colour::ALL.map(|team| {
            button(
                &format!("Join {}", colour(narrator.language, team)),
                tone(team),
                PartyAction::Join(Some(team)),
            )
        }));
    } else {
        buttons.push(button("Join", Tone::Primary, PartyAction::Join(None)));
    }
    buttons.push(button("Leave", Tone::Plain, PartyAction::Leave));
    buttons
}

fn option_buttons(narrator: Narrator<'_>, options: &Options) -> Vec<Button> {
    let lobby = narrator.party.lobby();
    let setup = lobby.setup();
    let mut offers = vec![];
    if setup.game == GameKind::Around {
        offers.extend(
            (lobby.colours().len() < Colour::ALL.len())
                .then_some(("Add computer", Arrangement::AddComputer)),
        );
        offers.extend(
            lobby.has_computer().then_some(("Remove computer", Arrangement::RemoveComputer)),
        );
        let label = if setup.quick_start { "Start from home" } else { "Quick start" };
        offers.push((label, Arrangement::QuickStart(!setup.quick_start)));
    } else {
        offers.extend(lobby.has_colours().then_some(("Shuffle teams", Arrangement::Shuffle)));
        offers.push(match options.style {
            Style::Text => ("Switch to voice", Arrangement::Style(Style::Voice)),
            Style::Voice => ("Switch to text", Arrangement::Style(Style::Text)),
        });
        offers.push(match options.foul {
            FoulCost::Turn => ("Soften fouls", Arrangement::Foul(FoulCost::Entry)),
            FoulCost::Entry => ("Strict fouls", Arrangement::Foul(FoulCost::Turn)),
        });
        let (name, mixed) = (&options.deck.name, options.deck.is_mixed());
        let label = if mixed { "This deck alone" } else { "Mix in the standard deck" };
        offers.extend((!name.is_standard()).then_some((label, Arrangement::Mixed(!mixed))));
    }
    let begin = narrator.lasting_button("Begin", Tone::Success, Press::Do(PartyAction::Begin));
    let offer = |(label, change)| {
        narrator.lasting_button(label, Tone::Plain, Press::Do(PartyAction::Arrange(change)))
    };
    [begin].into_iter().chain(offers.into_iter().map(offer)).collect()
}

fn menu(
    narrator: Narrator<'_>,
    rows: &mut Vec<Row>,
    placeholder: &str,
    choices: impl IntoIterator<Item = (String, Arrangement)>,
) {
    let choices: Vec<_> = choices
        .into_iter()
        .map(|(label, change)| (label, Press::Do(PartyAction::Arrange(change))))
        .collect();
    add_menus(rows, placeholder, narrator.stamp(), &choices);
}
