//! The one table of slash commands, from which every front end registers and parses them.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{Command, DeckCommand, Mistake, TableCommand, Upload};
use crate::config::{Describers, Length, Passes, Preferences, RuleSet, Seconds};
use crate::games::{GameKind, GameSetup, Move, around, describe, quickfire};
use crate::party::{PartyAction, Setup};
use crate::wording::{Phrase, phrase};

pub struct Slash {
    /// One word, or a group's and its subcommand's.
    pub name: &'static str,
    pub about: Phrase,
    pub options: &'static [Param],
    pub works_in_dm: bool,
    build: fn(&mut Args) -> Result<Command, Mistake>,
}

#[derive(Clone, Copy)]
pub struct Param {
    pub name: &'static str,
    pub about: Phrase,
    pub kind: ParamKind,
    pub is_required: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParamKind {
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

#[derive(PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
enum Switch {
    On,
    Off,
}

/// The options given with a command.
#[derive(Default)]
pub struct Args {
    pub values: Map<String, Value>,
    pub file: Option<Upload>,
}

pub const GROUPS: &[(&str, Phrase)] =
    &[("game", phrase!("slash-game")), ("deck", phrase!("slash-deck"))];

const RULES: Param =
    optional("rules", phrase!("option-rules"), ParamKind::OneOf(&["classic", "party"]));
const STYLE: Param =
    optional("style", phrase!("option-style"), ParamKind::OneOf(&["text", "voice"]));
const SECONDS: Param =
    optional("seconds", phrase!("option-seconds"), ParamKind::Number(Seconds::RANGE));
const LENGTH: Param =
    optional("length", phrase!("option-length"), ParamKind::Number(Length::RANGE));
const DESCRIBERS: Param =
    optional("describers", phrase!("option-describers"), ParamKind::Number(Describers::RANGE));
const PASSES: Param =
    optional("passes", phrase!("option-passes"), ParamKind::Number(Passes::RANGE));
const DECK: Param = optional("deck", phrase!("option-deck"), ParamKind::Deck { to_play: true });
const GAME: Param = optional(
    "game",
    phrase!("option-game"),
    ParamKind::OneOf(&["describe", "around", "quickfire"]),
);
const DECK_NAME: Param =
    required("name", phrase!("option-deck-name"), ParamKind::Deck { to_play: false });
const MODE: Param = optional(
    "mode",
    phrase!("option-mode"),
    ParamKind::OneOf(&["teams", "free-for-all", "together"]),
);
const TEAM: Param =
    optional("team", phrase!("option-team"), ParamKind::OneOf(&["red", "blue", "green", "yellow"]));
const CATEGORIES: ParamKind =
    ParamKind::OneOf(&["person", "world", "object", "action", "nature", "random"]);
const CATEGORY: Param = optional("category", phrase!("option-category"), CATEGORIES);
const ONE_CATEGORY: Param = optional("category", phrase!("option-one-category"), CATEGORIES);
const FOUL: Param = optional("foul", phrase!("option-foul"), ParamKind::OneOf(&["turn", "entry"]));
const LANGUAGES: ParamKind = ParamKind::OneOf(&["en", "es", "fr", "de", "pt"]);
const LANGUAGE: Param = optional("language", phrase!("option-language"), LANGUAGES);
const DECK_LANGUAGE: Param = optional("language", phrase!("option-deck-language"), LANGUAGES);
const RESET: Param = optional("reset", phrase!("option-reset"), ParamKind::Flag);
const LISTENING: Param =
    optional("listening", phrase!("option-listening"), ParamKind::OneOf(&["on", "off"]));
const WHERE: Param = optional("where", phrase!("option-where"), ParamKind::OneOf(&["dm", "here"]));
const PLAYER_TO_KICK: Param =
    required("player", phrase!("option-player-to-kick"), ParamKind::Person);
const PLAYER_FOR_STATS: Param =
    optional("player", phrase!("option-player-for-stats"), ParamKind::Person);
const FILE: Param = required("file", phrase!("option-file"), ParamKind::File);

pub const COMMANDS: &[Slash] = &[
    slash(
        "start",
        phrase!("slash-start"),
        &[
            GAME,
            MODE,
            STYLE,
            SECONDS,
            LENGTH,
            DESCRIBERS,
            PASSES,
            DECK,
            RULES,
            ONE_CATEGORY,
            LANGUAGE,
        ],
        |args| {
            let category = args.get(ONE_CATEGORY)?;
            // Only Quickfire has a category, so naming one is enough to ask for it.
            let game = args.get(GAME)?.or(category.and(Some(GameKind::Quickfire)));
            let game = match game.unwrap_or_default() {
                GameKind::Describe => GameSetup::Describe(describe::Setup {
                    mode: args.get(MODE)?.unwrap_or_default(),
                    preferences: args.preferences()?,
                }),
                GameKind::Around => GameSetup::Around(around::Setup::default()),
                GameKind::Quickfire => {
                    GameSetup::Quickfire(quickfire::Setup { deck: args.get(DECK)?, category })
                }
            };
            let setup = Setup { language: args.get(LANGUAGE)?, ..game.into() };
            Ok(Command::Table(TableCommand::Start(setup)))
        },
    ),
    slash("join", phrase!("slash-join"), &[TEAM], |args| {
        Ok(PartyAction::Join(args.get(TEAM)?).into())
    }),
    slash("leave", phrase!("slash-leave"), &[], |_| Ok(PartyAction::Leave.into())),
    slash("go", phrase!("slash-go"), &[], |_| Ok(PartyAction::Go.into())),
    slash("pass", phrase!("slash-pass"), &[], |_| Ok(describe(describe::Move::Pass(None)))).in_dm(),
    slash("foul", phrase!("slash-foul"), &[], |_| Ok(describe(describe::Move::Foul))),
    slash("spin", phrase!("slash-spin"), &[], |_| Ok(describe(describe::Move::Spin))),
    slash("roll", phrase!("slash-roll"), &[], |_| {
        Ok(PartyAction::Play(Move::Around(around::Move::Roll)).into())
    }),
    slash("board", phrase!("slash-board"), &[], |_| Ok(Command::Table(TableCommand::Board))),
    slash("help", phrase!("slash-help"), &[], |_| Ok(Command::Help)).in_dm(),
    slash("rules", phrase!("slash-rules"), &[GAME], |args| {
        Ok(Command::Table(TableCommand::Rules(args.get(GAME)?)))
    })
    .in_dm(),
    slash("game pause", phrase!("slash-game-pause"), &[], |_| Ok(PartyAction::Pause.into())),
    slash("game skip", phrase!("slash-game-skip"), &[], |_| Ok(PartyAction::Skip.into())),
    slash("game kick", phrase!("slash-game-kick"), &[PLAYER_TO_KICK], |args| {
        Ok(PartyAction::Kick(args.need(PLAYER_TO_KICK)?).into())
    }),
    slash("game end", phrase!("slash-game-end"), &[], |_| Ok(PartyAction::End.into())),
    slash("cards", phrase!("slash-cards"), &[WHERE], |args| Ok(Command::Cards(args.get(WHERE)?)))
        .in_dm(),
    slash("listen", phrase!("slash-listen"), &[LISTENING], |args| {
        Ok(Command::Listen(args.get::<Switch>(LISTENING)?.map(|switch| switch == Switch::On)))
    })
    .in_dm(),
    slash("deck import", phrase!("slash-deck-import"), &[DECK_NAME, FILE, DECK_LANGUAGE], |args| {
        let file = args.file.take().ok_or(Mistake::Missing(FILE.name))?;
        let (name, language) = (args.need(DECK_NAME)?, args.get(DECK_LANGUAGE)?);
        Ok(Command::Deck(DeckCommand::Import { name, file, language }))
    }),
    slash("deck add", phrase!("slash-deck-add"), &[DECK_NAME, CATEGORY], |args| {
        Ok(Command::Deck(DeckCommand::OpenForm {
            name: args.need(DECK_NAME)?,
            category: args.get(CATEGORY)?,
        }))
    }),
    slash("deck answers", phrase!("slash-deck-answers"), &[], |_| Ok(Command::Answers { from: 0 })),
    slash("deck list", phrase!("slash-deck-list"), &[], |_| Ok(Command::Deck(DeckCommand::List))),
    slash("deck export", phrase!("slash-deck-export"), &[DECK_NAME], |args| {
        Ok(Command::Deck(DeckCommand::Export(args.need(DECK_NAME)?)))
    }),
    slash("deck delete", phrase!("slash-deck-delete"), &[DECK_NAME], |args| {
        Ok(Command::Deck(DeckCommand::Delete(args.need(DECK_NAME)?)))
    }),
    slash(
        "deck language",
        phrase!("slash-deck-language"),
        &[DECK_NAME, Param { is_required: true, ..DECK_LANGUAGE }],
        |args| {
            Ok(Command::Deck(DeckCommand::SetLanguage(
                args.need(DECK_NAME)?,
                args.need(DECK_LANGUAGE)?,
            )))
        },
    ),
    slash(
        "settings",
        phrase!("slash-settings"),
        &[STYLE, SECONDS, LENGTH, DESCRIBERS, PASSES, FOUL, DECK, RULES, LANGUAGE, RESET],
        |args| {
            Ok(Command::Settings {
                changes: args.preferences()?,
                language: args.get(LANGUAGE)?,
                reset: args.get(RESET)?.unwrap_or_default(),
            })
        },
    ),
    slash("stats", phrase!("slash-stats"), &[PLAYER_FOR_STATS], |args| {
        Ok(Command::Stats(args.get(PLAYER_FOR_STATS)?))
    }),
    slash("leaderboard", phrase!("slash-leaderboard"), &[], |_| Ok(Command::Leaderboard)),
    slash("forget-me", phrase!("slash-forget-me"), &[], |_| {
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
    fn get<T: DeserializeOwned>(&mut self, param: Param) -> Result<Option<T>, Mistake> {
        let value = self.values.remove(param.name).map(serde_json::from_value).transpose();
        value.map_err(|_| Mistake::Invalid { option: param.name, kind: param.kind })
    }

    fn need<T: DeserializeOwned>(&mut self, param: Param) -> Result<T, Mistake> {
        self.get(param)?.ok_or(Mistake::Missing(param.name))
    }

    /// An option that is given by name takes precedence over the set of rules.
    fn preferences(&mut self) -> Result<Preferences, Mistake> {
        let rules = self.get(RULES)?.map(RuleSet::preferences).unwrap_or_default();
        let named = Preferences {
            style: self.get(STYLE)?,
            seconds: self.get(SECONDS)?,
            length: self.get(LENGTH)?,
            describers: self.get(DESCRIBERS)?,
            passes: self.get(PASSES)?,
            foul: self.get(FOUL)?,
            steals: None,
            deck: self.get(DECK)?,
        };
        Ok(named.over(rules))
    }
}

fn describe(play: describe::Move) -> Command {
    PartyAction::Play(Move::Describe(play)).into()
}

const fn slash(
    name: &'static str,
    about: Phrase,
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

const fn optional(name: &'static str, about: Phrase, kind: ParamKind) -> Param {
    Param { name, about, kind, is_required: false }
}

const fn required(name: &'static str, about: Phrase, kind: ParamKind) -> Param {
    Param { name, about, kind, is_required: true }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn samples(kind: ParamKind) -> Vec<Value> {
        match kind {
            ParamKind::OneOf(words) => words.iter().map(|word| json!(word)).collect(),
            ParamKind::Number((least, most)) => vec![json!(least), json!(most)],
            ParamKind::Flag => vec![json!(true)],
            ParamKind::Person => vec![json!("@1")],
            ParamKind::Deck { .. } => vec![json!("Films")],
            ParamKind::File => vec![],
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
        let kind = ParamKind::Number((5, 300));
        assert_eq!(
            parse("start", Args { values, file: None }),
            Command::Mistaken(Mistake::Invalid { option: "seconds", kind })
        );
    }
}
