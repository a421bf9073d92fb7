//! `.env`, with its token as people paste it.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path};

use anyhow::{Context, anyhow};
use tempfile::NamedTempFile;

use crate::discord::Token;
use crate::encoding;

const FILE: &str = ".env";

/// Sets the variables that are not set already. Call before any thread is started.
pub fn load() -> anyhow::Result<()> {
    let text = read().context("cannot read .env")?;
    let lines = text.lines().map(str::trim).zip(1..);
    for (line, number) in lines.filter(|(line, _)| !line.is_empty()) {
        // dotenvy's own error quotes the line, which may hold the token.
        dotenvy::from_read(with_token_quoted(line).as_bytes()).map_err(|_| {
            anyhow!("line {number} of .env should be NAME=value, with 'single quotes' round a value that has spaces or backslashes")
        })?;
    }
    Ok(())
}

/// Replaces the file whole or not at all, with one that only its owner can read. Every other line
/// is kept.
pub fn save_token(token: &Token) -> io::Result<()> {
    // If the file is a link, it stays one.
    let file = fs::canonicalize(FILE).or_else(|_| path::absolute(FILE))?;
    let mut draft = NamedTempFile::new_in(file.parent().unwrap_or(Path::new(".")))?;
    draft.write_all(with_token(&read()?, token.reveal()).as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(file)?;
    Ok(())
}

/// The file's text, with `\n` between lines. It is empty if there is no file.
fn read() -> io::Result<String> {
    match fs::read(FILE) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        bytes => Ok(encoding::decode(&bytes?).replace("\r\n", "\n").replace('\r', "\n")),
    }
}

/// Leaves one token's line, since systemd and Docker would take the last and Parlour the first.
fn with_token(text: &str, token: &str) -> String {
    let setting = format!("DISCORD_TOKEN={token}");
    let place = text.lines().take_while(|line| pasted_token(line).is_none()).count();
    let mut lines: Vec<_> = text.lines().filter(|line| pasted_token(line).is_none()).collect();
    lines.insert(place, &setting);
    lines.join("\n") + "\n"
}

/// What follows the equals sign, if the line sets the token.
fn pasted_token(line: &str) -> Option<&str> {
    let (name, pasted) = line.trim().split_once('=')?;
    let name = name.trim_start_matches("export ").trim_matches([' ', '\t', '"']);
    (name == "DISCORD_TOKEN").then_some(pasted)
}

/// dotenvy would refuse `Bot abc`, and let the blank line from `.env.example` hide a later one.
fn with_token_quoted(line: &str) -> String {
    match pasted_token(line) {
        None => line.to_owned(),
        Some(pasted) => match pasted.split('#').next().unwrap_or_default().trim() {
            "" => String::new(),
            token => format!("DISCORD_TOKEN='{}'", token.replace('\'', " ")),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_token_takes_the_old_ones_place_and_the_rest_is_kept() {
        for (before, after) in [
            ("", "DISCORD_TOKEN=new\n"),
            ("# DISCORD_TOKEN=x\nA=1", "# DISCORD_TOKEN=x\nA=1\nDISCORD_TOKEN=new\n"),
            (
                "A=1\nDISCORD_TOKEN=\n\nB=2\n export DISCORD_TOKEN = old\n",
                "A=1\nDISCORD_TOKEN=new\n\nB=2\n",
            ),
        ] {
            assert_eq!(with_token(before, "new"), after);
        }
    }

    #[test]
    fn only_the_tokens_line_is_rewritten() {
        for (typed, read) in [
            ("DISCORD_TOKEN=Bot abc", "DISCORD_TOKEN='Bot abc'"),
            ("export DISCORD_TOKEN = 'abc' # mine", "DISCORD_TOKEN=' abc '"),
            ("DISCORD_TOKEN= # none yet", ""),
            ("# DISCORD_TOKEN=old", "# DISCORD_TOKEN=old"),
            ("RUST_LOG=debug", "RUST_LOG=debug"),
        ] {
            assert_eq!(with_token_quoted(typed), read);
        }
    }
}
