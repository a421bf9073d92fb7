//! The one table of slash commands, from which every front end registers and parses them.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{Command, DeckCommand, Mistake, TableCommand, Upload};
use crate::config::{Describers, Length, Passes, Preferences, Seconds};
use crate::games::{Move, around, describe};
use crate::party::{PartyAction, Setup};

pub struct Slash {
    /// One word, or a group's and its subcommand's.
    pub name: &'static str,
    pub about: &'static str,
    pub options: &'static [Param],
    pub works_in_dm: bool,
    build: fn(&mut Args) -> Result<Command, Mistake>,
}

#[derive(Clone, Copy)]
pub struct Param {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: Kind,
    pub is_required: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    OneOf(&'static [&'static str]),
    Number((u16, u16)),
    Flag,
    /// Given in the saved form of a `UserId`.
    Person,
    File,
    /// Completed by `Command::Suggest`.
    Deck {
        to_play: bool,
    },
}

/// The options given with a command.
#[derive(Default)]
pub struct Args {
    pub values: Map<String, Value>,
    pub file: Option<Upload>,
}

pub const GROUPS: &[(&str, &str)] =
    &[("game", "Keep the evening moving"), ("deck", "This server's own decks")];

const STYLE: Param =
    optional("style", "Type the clues, or speak them", Kind::OneOf(&["text", "voice"]));
const SECONDS: Param = optional("seconds", "The length of a turn", Kind::Number(Seconds::RANGE));
const LENGTH: Param =
    optional("length", "Segments from START to FINISH", Kind::Number(Length::RANGE));
const DESCRIBERS: Param = optional(
    "describers",
    "Describers in a team of three or more",
    Kind::Number(Describers::RANGE),
);
const PASSES: Param = optional("passes", "Passes allowed in a turn", Kind::Number(Passes::RANGE));
const DECK: Param = optional("deck", "The deck to play with", Kind::Deck { to_play: true });
const GAME: Param = optional(
    "game",
    "Describe, or the dice race Around & Around",
    Kind::OneOf(&["describe", "around"]),
);
const DECK_NAME: Param = required("name", "The deck's name", Kind::Deck { to_play: false });
const MODE: Param =
    optional("mode", "How to play Describe", Kind::OneOf(&["teams", "free-for-all", "together"]));
const TEAM: Param = optional(
    "team",
    "Leave this out to join the smallest",
    Kind::OneOf(&["red", "blue", "green", "yellow"]),
);
const CATEGORY: Param = optional(
    "category",
    "Leave this out and they serve on any segment",
    Kind::OneOf(&["person", "world", "object", "action", "nature", "random"]),
);
const FOUL: Param = optional("foul", "What a foul forfeits", Kind::OneOf(&["turn", "entry"]));
const RESET: Param = optional("reset", "Go back to the bot's own defaults", Kind::Flag);
const WHERE: Param =
    optional("where", "By DM, or here where only you can see them", Kind::OneOf(&["dm", "here"]));

pub const COMMANDS: &[Slash] = &[
    slash(
        "start",
        "Open a lobby in this channel",
        &[GAME, MODE, STYLE, SECONDS, LENGTH, DESCRIBERS, PASSES, DECK],
        |args| {
            Ok(Command::Table(TableCommand::Start(Setup {
                game: args.get("game")?.unwrap_or_default(),
                mode: args.get("mode")?.unwrap_or_default(),
                preferences: args.preferences()?,
                ..Setup::default()
            })))
        },
    ),
    slash("join", "Take a seat, or switch team", &[TEAM], |args| {
        Ok(PartyAction::Join(args.get("team")?).into())
    }),
    slash("leave", "Give up your seat", &[], |_| Ok(PartyAction::Leave.into())),
    slash("go", "Begin the game, resume it, or start your turn", &[], |_| {
        Ok(PartyAction::Go.into())
    }),
    slash("pass", "Pass on the entry you are describing", &[], |_| {
        Ok(describe(describe::Move::Pass(None)))
    })
    .in_dm(),
    slash("foul", "Call a foul that you heard", &[], |_| Ok(describe(describe::Move::Foul))),
    slash("spin", "Spin the spinner", &[], |_| Ok(describe(describe::Move::Spin))),
    slash("roll", "Roll the die in Around & Around", &[], |_| {
        Ok(PartyAction::Play(Move::Around(around::Move::Roll)).into())
    }),
    slash("board", "See where things stand, and who is awaited", &[], |_| {
        Ok(Command::Table(TableCommand::Board))
    }),
    slash("rules", "How to play", &[GAME], |args| {
        Ok(Command::Table(TableCommand::Rules(args.get("game")?)))
    })
    .in_dm(),
    slash("game pause", "Stop the clock until somebody resumes", &[], |_| {
        Ok(PartyAction::Pause.into())
    }),
    slash("game skip", "Play on without whoever has kept you waiting for a minute", &[], |_| {
        Ok(PartyAction::Skip.into())
    }),
    slash(
        "game kick",
        "Take a player out of the game",
        &[required("player", "Who", Kind::Person)],
        |args| Ok(PartyAction::Kick(args.need("player")?).into()),
    ),
    slash("game end", "End the game in this channel", &[], |_| Ok(PartyAction::End.into())),
    slash("cards", "Choose where your secret entries appear", &[WHERE], |args| {
        Ok(Command::Cards(args.get("where")?))
    })
    .in_dm(),
    slash(
        "deck import",
        "Make a deck from a file",
        &[DECK_NAME, required("file", "A CSV file, or a list with one entry a line", Kind::File)],
        |args| {
            let file = args.file.take().ok_or(Mistake::Missing("file"))?;
            Ok(Command::Deck(DeckCommand::Import { name: args.need("name")?, file }))
        },
    ),
    slash(
        "deck add",
        "Type entries into a deck, unseen by the others",
        &[DECK_NAME, CATEGORY],
        |args| {
            Ok(Command::Deck(DeckCommand::OpenForm {
                name: args.need("name")?,
                category: args.get("category")?,
            }))
        },
    ),
    slash("deck list", "List the decks you can play with", &[], |_| {
        Ok(Command::Deck(DeckCommand::List))
    }),
    slash("deck export", "Get a deck as a file", &[DECK_NAME], |args| {
        Ok(Command::Deck(DeckCommand::Export(args.need("name")?)))
    }),
    slash("deck delete", "Delete a deck", &[DECK_NAME], |args| {
        Ok(Command::Deck(DeckCommand::Delete(args.need("name")?)))
    }),
    slash(
        "settings",
        "See this server's defaults, or change them",
        &[STYLE, SECONDS, LENGTH, DESCRIBERS, PASSES, FOUL, DECK, RESET],
        |args| {
            Ok(Command::Settings {
                changes: args.preferences()?,
                reset: args.get("reset")?.unwrap_or_default(),
            })
        },
    ),
    slash(
        "stats",
        "See a player's record on this server",
        &[optional("player", "Leave this out for your own", Kind::Person)],
        |args| Ok(Command::Stats(args.get("player")?)),
    ),
    slash("leaderboard", "See this server's best players", &[], |_| Ok(Command::Leaderboard)),
    slash("forget-me", "Erase everything the bot holds about you", &[], |_| {
        Ok(Command::ForgetMe { confirmed: false })
    })
    .in_dm(),
];

pub fn find(name: &str) -> Option<&'static Slash> {
    COMMANDS.iter().find(|slash| slash.name == name)
}

pub fn parse(name: &str, mut args: Args) -> Command {
    find(name)
        .ok_or(Mistake::Unknown)
        .and_then(|slash| (slash.build)(&mut args))
        .unwrap_or_else(Command::Mistaken)
}

impl Args {
    fn get<T: DeserializeOwned>(&mut self, option: &'static str) -> Result<Option<T>, Mistake> {
        let value = self.values.remove(option).map(serde_json::from_value).transpose();
        value.map_err(|why| Mistake::Invalid { option, why: why.to_string() })
    }

    fn need<T: DeserializeOwned>(&mut self, option: &'static str) -> Result<T, Mistake> {
        self.get(option)?.ok_or(Mistake::Missing(option))
    }

    fn preferences(&mut self) -> Result<Preferences, Mistake> {
        Ok(Preferences {
            style: self.get("style")?,
            seconds: self.get("seconds")?,
            length: self.get("length")?,
            describers: self.get("describers")?,
            passes: self.get("passes")?,
            foul: self.get("foul")?,
            deck: self.get("deck")?,
        })
    }
}

fn describe(play: describe::Move) -> Command {
    PartyAction::Play(Move::Describe(play)).into()
}

const fn slash(
    name: &'static str,
    about: &'static str,
    options: &'static [Param],
    build: fn(&mut Args) -> Result<Command, Mistake>,
) -> Slash {
    Slash { name, about, options, works_in_dm: false, build }
}

impl Slash {
    const fn in_dm(self) -> Self {
        Self { works_in_dm: true, ..self }
    }
}

const fn optional(name: &'static str, about: &'static str, kind: Kind) -> Param {
    Param { name, about, kind, is_required: false }
}

const fn required(name: &'static str, about: &'static str, kind: Kind) -> Param {
    Param { name, about, kind, is_required: true }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn samples(kind: Kind) -> Vec<Value> {
        match kind {
            Kind::OneOf(words) => words.iter().map(|word| json!(word)).collect(),
            Kind::Number((least, most)) => vec![json!(least), json!(most)],
            Kind::Flag => vec![json!(true)],
            Kind::Person => vec![json!("@1")],
            Kind::Deck { .. } => vec![json!("Films")],
            Kind::File => vec![],
        }
    }

    #[test]
    fn every_value_that_is_registered_is_read() {
        for slash in COMMANDS {
            for tried in slash.options {
                for value in samples(tried.kind) {
                    let needed = slash.options.iter().filter(|option| option.is_required);
                    let mut values: Map<_, _> = needed
                        .filter_map(|option| {
                            Some((option.name.into(), samples(option.kind).pop()?))
                        })
                        .collect();
                    values.insert(tried.name.into(), value);
                    let mut args = Args { values, file: Some(Upload::TooBig) };
                    assert!((slash.build)(&mut args).is_ok(), "/{} {}", slash.name, tried.name);
                    assert!(args.values.is_empty(), "/{} ignores {}", slash.name, tried.name);
                }
            }
        }
    }

    #[test]
    fn a_number_out_of_range_is_a_mistake_that_names_the_range() {
        let values = [("seconds".into(), json!(4))].into_iter().collect();
        let why = "must be a whole number from 5 to 300".into();
        assert_eq!(
            parse("start", Args { values, file: None }),
            Command::Mistaken(Mistake::Invalid { option: "seconds", why })
        );
    }
}
