//! What the host has set up: `.env`, the config file, its decks and the database.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};

use crate::config::Config;
use crate::deck;
use crate::discord::Token;
use crate::store::{Location, OpenError};
use crate::table::Shelf;
use crate::view::deck_report;

const DEFAULT_DATABASE: &str = "sqlite://parlour.db";

pub const HOW_TO_GET_A_TOKEN: &str = "DISCORD_TOKEN is not set. To get one:
  1. At https://discord.com/developers/applications press New Application.
  2. Choose Bot, switch on Message Content Intent, and save.
  3. Press Reset Token, and put it in a file called .env here, as DISCORD_TOKEN=your-token";

pub struct Environment {
    pub token: Option<Token>,
    database_url: String,
    config_file: Option<PathBuf>,
}

impl Environment {
    /// Call before any thread is started, since it adds `.env` to the process's environment.
    pub fn load() -> anyhow::Result<Self> {
        match dotenvy::from_path(".env") {
            // The line is not quoted, because it may hold the token.
            Err(dotenvy::Error::LineParse(..)) => bail!(
                "cannot read .env: each line must be NAME=value, with quotes round a value that has spaces"
            ),
            Err(error) if !error.not_found() => return Err(error).context("cannot read .env"),
            _ => {}
        }
        let variable = |name| std::env::var(name).ok().filter(|value| !value.trim().is_empty());
        Ok(Self {
            token: variable("DISCORD_TOKEN").and_then(|pasted| Token::from_pasted(&pasted)),
            database_url: variable("DATABASE_URL").unwrap_or_else(|| DEFAULT_DATABASE.into()),
            config_file: variable("PARLOUR_CONFIG").map(PathBuf::from),
        })
    }

    pub fn database(&self) -> Result<Location, OpenError> {
        self.database_url.parse()
    }

    pub fn config(&self) -> anyhow::Result<Config> {
        let Some(file) = &self.config_file else { return Ok(Config::parse("")?) };
        let text = std::fs::read_to_string(file)
            .with_context(|| format!("cannot read {}, named by PARLOUR_CONFIG", file.display()))?;
        Config::parse(&text).with_context(|| format!("there is a mistake in {}", file.display()))
    }

    /// The standard deck and those that the config file adds.
    pub fn shelf(&self, config: &Config) -> anyhow::Result<Shelf> {
        let folder = self.config_file.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        let mut decks = vec![];
        for (name, file) in &config.decks {
            let file = folder.join(file);
            let in_config = || format!("the deck \"{name}\" under [decks], {}", file.display());
            if name.is_standard() {
                bail!("{}, needs another name", in_config());
            }
            let bytes =
                std::fs::read(&file).with_context(|| format!("cannot read {}", in_config()))?;
            let faulty = |faults| {
                anyhow!(
                    "cannot use {}:\n  {}",
                    in_config(),
                    deck_report::faults(&faults).join("\n  ")
                )
            };
            decks.push((name.clone(), deck::read(&bytes).map_err(faulty)?.deck));
        }
        let shelf = Shelf::new(decks);
        let default = &config.describe.deck.name;
        if !shelf.has(default) {
            bail!(
                "the config file's describe.deck is \"{default}\", but there is no such deck under [decks]"
            );
        }
        Ok(shelf)
    }
}
