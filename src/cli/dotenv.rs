//! `.env`, with its token as people paste it.

use std::io::ErrorKind;

use anyhow::{Context, anyhow};

use crate::encoding;

/// Sets the variables that are not set already. Call before any thread is started.
pub fn load() -> anyhow::Result<()> {
    let bytes = match std::fs::read(".env") {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        bytes => bytes.context("cannot read .env")?,
    };
    let text = encoding::decode(&bytes).replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).map(str::trim).zip(1..);
    for (line, number) in lines.filter(|(line, _)| !line.is_empty()) {
        // dotenvy's own error quotes the line, which may hold the token.
        dotenvy::from_read(with_token_quoted(line).as_bytes()).map_err(|_| {
            anyhow!("line {number} of .env should be NAME=value, with 'single quotes' round a value that has spaces or backslashes")
        })?;
    }
    Ok(())
}

/// dotenvy would refuse `Bot abc`, and let the blank line from `.env.example` hide a later one.
fn with_token_quoted(line: &str) -> String {
    match line.split_once('=').filter(|(name, _)| {
        name.trim_start_matches("export ").trim_matches([' ', '\t', '"']) == "DISCORD_TOKEN"
    }) {
        None => line.to_owned(),
        Some((_, pasted)) => match pasted.split('#').next().unwrap_or_default().trim() {
            "" => String::new(),
            token => format!("DISCORD_TOKEN='{}'", token.replace('\'', " ")),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
