//! The command line, and the wiring behind each subcommand.

mod backup;
mod deck;
mod doctor;
mod dotenv;
mod environment;
mod guess;
mod json_lines;
mod judge;
mod logging;
mod models;
mod practice;
mod run;
mod setup;
mod shutdown;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use environment::Environment;

/// `EX_CONFIG`: starting again will not help, so a service manager should not try.
const NEEDS_A_PERSON: u8 = 78;

/// A Discord bot that hosts party games for friends who are apart.
///
/// Reads DISCORD_TOKEN, DATABASE_URL, PARLOUR_CONFIG, PARLOUR_MODELS and RUST_LOG from the
/// environment or from .env.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Go from a Discord token to an invite link, and save the token in .env
    Setup,
    /// Run the Discord bot
    Run,
    /// Play the games in a browser on this machine, with no Discord account
    Practice {
        /// The port to listen on; 0 picks a free one
        #[arg(long, default_value_t = practice::DEFAULT_PORT)]
        port: u16,
    },
    /// Check the token, the intent, the database, the decks and the models, and print the invite link
    Doctor,
    /// Copy the database to a new file; safe while games are being played
    Backup { file: PathBuf },
    /// Work with deck files
    #[command(subcommand)]
    Deck(DeckSubcommand),
    /// Judge guesses and clues, typed or spoken, given as JSON Lines on standard input
    ///
    /// For example: {"entry": "Giraffe", "guess": "is it a girafe?"}. In place of "guess" give
    /// "clue", "guess_audio" or "clue_audio". "also", "accept" and "language" are optional.
    Judge,
    /// Guess entries from clues as the computer does, given as JSON Lines on standard input
    ///
    /// For example: {"category": "nature", "clues": ["slow", "has a shell"]}.
    Guess,
    /// Fetch and check the models for listening and for the computer's guesses
    Models,
}

#[derive(Subcommand)]
enum DeckSubcommand {
    /// Check that a deck file can be played
    Check {
        file: PathBuf,
        /// Print the deck as canonical CSV
        #[arg(long)]
        list: bool,
    },
}

/// A failure that only a change to the set-up will mend.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct Lasting(anyhow::Error);

fn lasting(error: impl Into<anyhow::Error>) -> anyhow::Error {
    Lasting(error.into()).into()
}

pub fn main() -> ExitCode {
    dispatch(Arguments::parse().command).unwrap_or_else(|error| {
        eprintln!("parlour: {error:#}");
        if error.is::<Lasting>() { NEEDS_A_PERSON.into() } else { ExitCode::FAILURE }
    })
}

fn dispatch(command: Option<CliCommand>) -> anyhow::Result<ExitCode> {
    match command {
        Some(CliCommand::Deck(DeckSubcommand::Check { file, list })) => deck::check(&file, list),
        Some(CliCommand::Judge) => judge::run(),
        Some(CliCommand::Guess) => guess::run(),
        Some(CliCommand::Models) => models::run(),
        Some(CliCommand::Setup) => serve(setup::setup),
        Some(CliCommand::Run) => serve(run::run),
        Some(CliCommand::Practice { port }) => {
            serve(async |environment| practice::practice(environment, port).await)
        }
        Some(CliCommand::Doctor) => serve(doctor::doctor),
        Some(CliCommand::Backup { file }) => {
            serve(async |environment| backup::back_up(environment, &file).await)
        }
        None => serve(practice::unless_token),
    }
}

/// One thread does all but SQL and drawing: events stay in order, and no hand-over adds to a guess.
fn serve(service: impl AsyncFnOnce(Environment) -> anyhow::Result<()>) -> anyhow::Result<ExitCode> {
    let environment = Environment::load().map_err(lasting)?;
    logging::start();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(service(environment));
    runtime.shutdown_background();
    outcome.map(|()| ExitCode::SUCCESS)
}
