//! Parlour: a Discord bot that hosts party games for friends who are apart.

mod attempts;
mod call_listener;
mod cli;
mod clock;
mod computer;
mod config;
mod deck;
mod discord;
mod encoding;
mod games;
mod guesser;
mod host;
mod ids;
mod language;
mod models;
mod monitor;
mod party;
mod picture;
mod practice;
mod protocol;
mod referee;
mod said;
mod speech;
mod store;
mod table;
mod time;
mod view;
mod wording;

fn main() -> std::process::ExitCode {
    cli::main()
}
