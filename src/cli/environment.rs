//! What the host has set up: `.env`, the config file, its decks and the database.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};

use super::deck::read_up_to_limit;
use super::dotenv;
use crate::config::{Config, DeckName};
use crate::deck::{self, Deck};
use crate::discord::Token;
use crate::encoding;
use crate::language::Language;
use crate::store::{Location, OpenError};
use crate::table::DeckLibrary;
use crate::view::deck_report;

const DEFAULT_DATABASE: &str = "sqlite://parlour.db";

const HOW_TO_GET_A_TOKEN: &str =
    "DISCORD_TOKEN is not set. `parlour setup` shows you how to get one, and saves it in .env";

pub struct Environment {
    pub token: Option<Token>,
    /// The process was started with `DISCORD_TOKEN` set, which wins over `.env`.
    pub is_token_inherited: bool,
    pub config_file: Option<PathBuf>,
    database_url: String,
}

impl Environment {
    /// Call before any thread is started, since it adds `.env` to the process's environment.
    pub fn load() -> anyhow::Result<Self> {
        let is_token_inherited = std::env::var_os("DISCORD_TOKEN").is_some();
        dotenv::load()?;
        let variable = |name| std::env::var(name).ok().filter(|value| !value.trim().is_empty());
        Ok(Self {
            token: variable("DISCORD_TOKEN").and_then(|pasted| Token::from_pasted(&pasted)),
            is_token_inherited,
            config_file: variable("PARLOUR_CONFIG").map(PathBuf::from),
            database_url: variable("DATABASE_URL").unwrap_or_else(|| DEFAULT_DATABASE.into()),
        })
    }

    pub fn database(&self) -> Result<Location, OpenError> {
        self.database_url.parse()
    }

    pub fn config(&self) -> anyhow::Result<Config> {
        let Some(file) = &self.config_file else { return Ok(Config::parse("")?) };
        let bytes = std::fs::read(file)
            .with_context(|| format!("cannot read {}, named by PARLOUR_CONFIG", file.display()))?;
        Config::parse(&encoding::decode(&bytes))
            .map_err(|mistake| anyhow!("{}, {mistake}", file.display()))
    }

    /// The standard deck and those that the config file adds. An error covers every faulty one.
    pub fn library(&self, config: &Config) -> anyhow::Result<DeckLibrary> {
        let folder = self.config_file.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        let (mut decks, mut faults) = (vec![], vec![]);
        for (name, file, language) in config.deck_files() {
            let file = folder.join(file);
            match hosted_deck(name, &file) {
                Ok(deck) => decks.push((name.clone(), deck.in_language(language))),
                Err(fault) => {
                    faults.push(format!("\"{name}\" under [decks], {}: {fault:#}", file.display()))
                }
            }
        }
        let default = &config.describe.deck.name;
        if !default.is_built_in() && !config.decks.contains_key(default) {
            faults.push(format!(
                "describe.deck is \"{default}\". Add that deck under [decks], or choose another"
            ));
        }
        if !faults.is_empty() {
            bail!(faults.join("\n"));
        }
        Ok(DeckLibrary::new(decks))
    }
}

pub fn missing_token_advice() -> &'static str {
    if Path::new(".env.txt").exists() {
        "DISCORD_TOKEN is not set, but there is a .env.txt here. Rename it to .env"
    } else {
        HOW_TO_GET_A_TOKEN
    }
}

fn hosted_deck(name: &DeckName, file: &Path) -> anyhow::Result<Deck> {
    if name.is_standard() {
        bail!("that is the built-in deck's name. Choose another");
    }
    let bytes = read_up_to_limit(file)
        .map_err(|error| anyhow!("{error}. Paths are relative to the config file"))?;
    match deck::read(&bytes) {
        Ok(reading) => Ok(reading.deck),
        Err(faults) => {
            bail!(
                "it cannot be played.\n  {}",
                deck_report::faults(Language::English, &faults).join("\n  ")
            )
        }
    }
}
