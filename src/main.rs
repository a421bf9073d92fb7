//! Parlour: a Discord bot that hosts party games for friends who are apart.

mod cli;
mod clock;
mod config;
mod deck;
mod discord;

mod attempts;
mod encoding;
mod games;
mod host;
mod ids;
mod monitor;
mod party;
mod picture;
mod practice;
mod protocol;
mod referee;
mod store;
mod sync;
mod table;
mod time;
mod view;

fn main() -> std::process::ExitCode {
    cli::main()
}
