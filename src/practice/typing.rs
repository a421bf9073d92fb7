//! Reads a slash command typed as one line, which on Discord is the app's job.
//!
//! Options are written `name:value`, and a value runs on to the next option. The first option needs
//! no name, so `/join red` is `/join team:red`.

use serde_json::{Value, json};

use super::{Pane, Seats};
use crate::language::Language;
use crate::protocol::slash::{self, Args, COMMANDS, Param, ParamKind, Slash};
use crate::protocol::{Command, Upload};
use crate::wording::say;

/// Said beside the box, where the line stays to be corrected.
#[derive(Debug, PartialEq, Eq)]
pub enum Typo {
    NoSuchCommand,
    NotInDm(&'static str),
    NoOptions(&'static str),
    NoSuchOption { command: &'static str, option: String },
    NotOneOf { option: &'static str, words: &'static [&'static str] },
    NotInRange { option: &'static str, least: u16, most: u16 },
    NoSuchSeat(String),
}

impl Typo {
    pub fn explain(self, language: Language) -> String {
        match self {
            Self::NoSuchCommand => say!(language, "practice-no-such-command"),
            Self::NotInDm(command) => say!(language, "practice-not-in-dm", command = command),
            Self::NoOptions(command) => say!(language, "practice-no-options", command = command),
            Self::NoSuchOption { command, option } => {
                say!(language, "practice-no-such-option", command = command, option = option)
            }
            Self::NotOneOf { option, words } => {
                say!(language, "practice-not-one-of", option = option, words = words.join(", "))
            }
            Self::NotInRange { option, least, most } => {
                say!(language, "practice-not-in-range", option = option, least = least, most = most)
            }
            Self::NoSuchSeat(name) => say!(language, "practice-nobody-called", name = name),
        }
    }
}

/// `line` is what follows the slash.
pub fn read(line: &str, pane: Pane, seats: &Seats, file: Option<Upload>) -> Result<Command, Typo> {
    let words: Vec<_> = line.split_whitespace().collect();
    let (slash, rest) = COMMANDS
        .iter()
        .find_map(|slash| {
            let (name, rest) = words.split_at_checked(slash.name.split(' ').count())?;
            name.join(" ").eq_ignore_ascii_case(slash.name).then_some((slash, rest))
        })
        .ok_or(Typo::NoSuchCommand)?;
    if pane == Pane::Dm && !slash.works_in_dm {
        return Err(Typo::NotInDm(slash.name));
    }
    let mut args = Args { file, ..Args::default() };
    for (param, words) in options(slash, rest)? {
        let typed = words.join(" ");
        if !typed.is_empty() {
            args.values.insert(param.name.into(), value(param, typed.trim(), seats)?);
        }
    }
    Ok(slash::parse(slash.name, args))
}

type Given<'a> = (&'static Param, Vec<&'a str>);

fn options<'a>(slash: &Slash, words: &[&'a str]) -> Result<Vec<Given<'a>>, Typo> {
    let mut given: Vec<Given<'a>> = slash.options.iter().take(1).map(|it| (it, vec![])).collect();
    for &word in words {
        let (param, value) = given.last_mut().ok_or(Typo::NoOptions(slash.name))?;
        let Some((name, start)) = word.split_once(':') else {
            value.push(word);
            continue;
        };
        match slash.options.iter().find(|param| param.name.eq_ignore_ascii_case(name)) {
            Some(next) => given.push((next, vec![start])),
            // A name may have a colon in it.
            None if matches!(param.kind, ParamKind::Deck { .. } | ParamKind::Person) => {
                value.push(word)
            }
            None => return Err(Typo::NoSuchOption { command: slash.name, option: name.into() }),
        }
    }
    Ok(given)
}

/// Makes the checks that Discord's app makes. The command table makes the rest.
fn value(param: &Param, typed: &str, seats: &Seats) -> Result<Value, Typo> {
    let one_of = |words: &'static [&'static str]| {
        let word = words.iter().find(|word| word.eq_ignore_ascii_case(typed));
        word.copied().ok_or(Typo::NotOneOf { option: param.name, words })
    };
    Ok(match param.kind {
        ParamKind::OneOf(words) => json!(one_of(words)?),
        ParamKind::Flag => json!(one_of(&["true", "false"])? == "true"),
        ParamKind::Number((least, most)) => {
            let number = typed.parse::<u16>().ok().filter(|number| (least..=most).contains(number));
            json!(number.ok_or(Typo::NotInRange { option: param.name, least, most })?)
        }
        ParamKind::Person => {
            let seat = seats.named(typed).or_else(|| seats.named(typed.strip_prefix('@')?));
            json!(seat.ok_or_else(|| Typo::NoSuchSeat(typed.into()))?.id)
        }
        ParamKind::File | ParamKind::Deck { .. } => json!(typed),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(line: &str, pane: Pane) -> Result<Command, Typo> {
        let folder = tempfile::tempdir().unwrap();
        read(line, pane, &Seats::load(&folder.path().join("seats")).unwrap(), None)
    }

    #[test]
    fn a_typed_line_is_the_command_that_discord_would_send() {
        for (line, name, values) in [
            ("start", "start", json!({})),
            (
                "Start  seconds: 20 MODE:Together",
                "start",
                json!({"seconds": 20, "mode": "together"}),
            ),
            ("start around passes:", "start", json!({"game": "around"})),
            ("start deck:Film: noir passes:1", "start", json!({"deck": "Film: noir", "passes": 1})),
            ("cards here", "cards", json!({"where": "here"})),
            ("game kick @ben", "game kick", json!({"player": "@2"})),
            ("deck export 1984", "deck export", json!({"name": "1984"})),
            ("settings reset:true", "settings", json!({"reset": true})),
        ] {
            let args = Args { values: serde_json::from_value(values).unwrap(), file: None };
            let command = slash::parse(name, args);
            assert!(!matches!(command, Command::Mistaken(_)), "{line}: {command:?}");
            assert_eq!(typed(line, Pane::Channel), Ok(command), "{line}");
        }
    }

    #[test]
    fn a_typo_is_named() {
        for (line, pane, words) in [
            ("", Pane::Channel, "I don't know that command. Type / to see them all."),
            ("deck", Pane::Channel, "I don't know that command. Type / to see them all."),
            ("go now", Pane::Channel, "/go takes no options."),
            ("start secs:20", Pane::Channel, "/start has no option called secs."),
            ("start seconds:20s", Pane::Channel, "seconds needs a whole number from 5 to 300."),
            ("join pink", Pane::Channel, "team can be red, blue, green, yellow."),
            ("stats Zed", Pane::Channel, "Nobody at the table is called Zed."),
            ("start", Pane::Dm, "/start works in the channel. Try it there."),
        ] {
            assert_eq!(typed(line, pane).unwrap_err().explain(Language::English), words);
        }
    }
}
