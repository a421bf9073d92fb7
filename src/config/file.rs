//! The config file, laid over the built-in defaults.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::de::{DeTable, DeValue, Deserializer};

use super::{DeckName, Defaults};
use crate::language::Language;

const BUILT_IN: &str = include_str!("../../config/default.toml");

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    pub language: Language,
    pub describe: Defaults,
    pub decks: BTreeMap<DeckName, HostedDeck>,
    pub discord: Discord,
    pub monitor: MonitorConfig,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(
    untagged,
    expecting = r#"a deck is a path in quotes, or { file = "…", language = "…" } with en, es, fr, de or pt"#
)]
pub enum HostedDeck {
    File(PathBuf),
    InLanguage { file: PathBuf, language: Language },
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Discord {
    pub requests_per_second: NonZeroU32,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MonitorConfig {
    pub listen: Option<SocketAddr>,
}

/// Names the line and its key, but does not quote the line: somebody will put their token there.
#[derive(Debug, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct ConfigError {
    place: String,
    cause: String,
}

impl ConfigError {
    fn new(text: &str, error: &toml::de::Error) -> Self {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        let index = before.matches('\n').count();
        let line = text.lines().nth(index).unwrap_or_default();
        let mut place = format!("line {}", index + 1);
        if let Some((key, _)) = line.split_once('=') {
            place += &format!(", key `{}`", key.trim());
        }
        let advice = if line.to_lowercase().contains("token") {
            ". The token belongs in .env"
        } else if line.contains(['“', '”', '‘', '’']) {
            ". Use straight quotes, not curly ones"
        } else if line.contains('\\') {
            ". Put a Windows path in 'single quotes'"
        } else {
            ""
        };
        Self { place, cause: error.message().replace("i64", "a whole number") + advice }
    }
}

impl Config {
    pub fn parse(text: &str) -> Result<Self, ConfigError> {
        // Lines copied from a web page bring no-break spaces, which TOML refuses unseen.
        let text = &text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
        let parsed = DeTable::parse(text).and_then(|mut table| {
            fill(table.get_mut(), DeTable::parse(BUILT_IN)?.into_inner());
            Self::deserialize(Deserializer::from(table))
        });
        parsed.map_err(|error| ConfigError::new(text, &error))
    }

    /// Each deck's name, its file and its language.
    pub fn deck_files(&self) -> impl Iterator<Item = (&DeckName, &Path, Language)> {
        self.decks.iter().map(|(name, deck)| match deck {
            HostedDeck::File(file) => (name, file.as_path(), self.language),
            HostedDeck::InLanguage { file, language } => (name, file.as_path(), *language),
        })
    }

    #[cfg(test)]
    pub fn built_in() -> Self {
        Self::parse("").unwrap()
    }
}

/// Adds the keys that `table` lacks. Its own keep their places in the file, for error messages.
fn fill<'a>(table: &mut DeTable<'a>, defaults: DeTable<'a>) {
    for (key, default) in defaults {
        match table.get_mut(&key) {
            None => drop(table.insert(key, default)),
            Some(own) => {
                if let (DeValue::Table(own), DeValue::Table(default)) =
                    (own.get_mut(), default.into_inner())
                {
                    fill(own, default);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::{Mode, Preferences, Style};

    #[test]
    fn the_styles_have_their_own_timer_and_length() {
        let pace = |style| {
            let chosen = Preferences { style, ..Preferences::default() };
            let options = Config::built_in().describe.settle(&chosen, Mode::Teams, 4);
            (options.seconds.get(), options.length.get())
        };
        assert_eq!(pace(None), (60, 28));
        assert_eq!(pace(Some(Style::Voice)), (30, 48));
    }

    #[test]
    fn start_beats_the_server_which_beats_the_file_which_beats_the_defaults() {
        let file =
            Config::parse("[describe]\npasses = 3\nseconds = 20\n[describe.text]\nlength = 12")
                .unwrap();
        let server: Preferences = toml::from_str("passes = 2\nseconds = 25").unwrap();
        let start: Preferences = toml::from_str("passes = 0").unwrap();
        let options = file.describe.settle(&start.over(server), Mode::Teams, 4);
        let settled = [
            options.passes.get(),
            options.seconds.get(),
            options.length.get(),
            options.describers.get(),
        ];
        assert_eq!(settled, [0, 25, 12, 2]);
    }

    #[test]
    fn a_mistake_is_reported_with_its_key_and_line() {
        for (mistake, cause) in [
            ("passes = 9", "from 0 to 3"),
            ("pases = 1", "unknown field"),
            ("style = \"mime\"", "`text` or `voice`"),
            ("deck = \"a + b\"", "a mix is one deck and a built-in one"),
            ("style = voice", "quoted"),
            ("passes = \"2\"", "expected a whole number"),
            ("style = “voice”", "straight quotes"),
            (r#"deck = "C:\decks""#, "single quotes"),
        ] {
            let error = Config::parse(&format!("# Friday\n[describe]\n{mistake}\n"))
                .unwrap_err()
                .to_string();
            let place = format!("line 3, key `{}`", mistake.split(' ').next().unwrap());
            assert!(error.starts_with(&place) && error.contains(cause), "{error}");
        }
    }

    #[test]
    fn what_cannot_be_seen_in_a_file_makes_no_difference() {
        let clean = Config::parse("[describe]\ndeck = 'café'").unwrap();
        let pasted = Config::parse("[describe]\rdeck\u{a0}=\u{a0}'cafe\u{301}'\r\n").unwrap();
        assert_eq!(pasted, clean);
    }

    #[test]
    fn a_deck_is_in_the_hosts_language_unless_it_names_its_own() {
        let text = "language = 'es'\n[decks]\na = 'a.csv'\nb = { file = 'b.csv', language = 'de' }";
        let config = Config::parse(text).unwrap();
        let languages: Vec<_> = config.deck_files().map(|(.., language)| language).collect();
        assert_eq!(languages, [Language::Spanish, Language::German]);
    }

    #[test]
    fn a_token_in_the_file_is_not_repeated() {
        for text in ["[discord]\ntoken = \"s3cret\"", "DISCORD_TOKEN=s3cret.abc"] {
            let error = Config::parse(text).unwrap_err().to_string();
            assert!(error.contains("belongs in .env") && !error.contains("s3cret"), "{error}");
        }
    }
}
