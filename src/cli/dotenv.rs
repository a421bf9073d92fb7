//! `.env`, with its values taken as typed.
//!
//! dotenvy reads a value as a shell would, which refuses `Bot abc` and spoils `C:\new`, so each is
//! escaped before dotenvy sees it.

use std::collections::BTreeMap;
use std::io::ErrorKind;

use anyhow::Context;

use crate::encoding;

/// Does not quote the line, which may hold the token.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {0} of .env should be NAME=value, as in DISCORD_TOKEN=your-token")]
struct BadLine(usize);

/// Sets the variables that are not set already. Call before any thread is started.
pub fn load() -> anyhow::Result<()> {
    let bytes = match std::fs::read(".env") {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        bytes => bytes.context("cannot read .env")?,
    };
    for (name, value) in variables(&encoding::decode(&bytes))? {
        let escaped = value.replace('\\', r"\\").replace('"', r#"\""#).replace('$', r"\$");
        let line = format!("{name}=\"{escaped}\"");
        dotenvy::from_read(line.as_bytes()).ok().with_context(|| format!("cannot set {name}"))?;
    }
    Ok(())
}

/// The last line for a name wins, so that one can be added to the end of `.env.example`.
fn variables(text: &str) -> Result<BTreeMap<&str, &str>, BadLine> {
    (text.lines().flat_map(|line| line.split('\r')).map(str::trim).zip(1..))
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
        .map(|(line, number)| assignment(line).ok_or(BadLine(number)))
        .collect()
}

fn assignment(line: &str) -> Option<(&str, &str)> {
    // Windows' `echo "NAME=value"` keeps its quotes.
    let (name, value) = quoted(line).unwrap_or(line).split_once('=')?;
    let name = name.strip_prefix("export ").unwrap_or(name).trim();
    let value = quoted(value.trim()).unwrap_or_else(|| without_comment(value).trim());
    let is_name = name.starts_with(|c: char| !c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    (is_name && !value.contains('\0')).then_some((name, value))
}

/// What is inside the quotes, if nothing but a comment is outside them.
fn quoted(text: &str) -> Option<&str> {
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')].into_iter().find_map(|(open, close)| {
        let (inside, after) = text.strip_prefix(open)?.split_once(close)?;
        without_comment(after).trim().is_empty().then_some(inside)
    })
}

fn without_comment(text: &str) -> &str {
    let mut spaces = text.match_indices(char::is_whitespace);
    let comment = spaces.find(|&(at, space)| text[at + space.len()..].starts_with('#'));
    comment.map_or(text, |(at, _)| &text[..at])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_taken_as_typed() {
        for (line, value) in [
            ("A=Bot abc", "Bot abc"),
            ("  export A = abc \t# mine", "abc"),
            (r#"A="C:\new\Ana's #1.toml" # mine"#, r"C:\new\Ana's #1.toml"),
            ("A=“abc”", "abc"),
            ("\"A=abc\" ", "abc"),
            ("A=http://ana:$5#=@proxy", "http://ana:$5#=@proxy"),
            ("A= # none yet", ""),
            ("A=\r\n\r\n# later\r\nA=abc\r\n", "abc"),
        ] {
            assert_eq!(variables(line), Ok(BTreeMap::from([("A", value)])), "{line}");
        }
    }

    #[test]
    fn a_line_that_sets_nothing_is_refused_by_number() {
        for line in ["a-token.by.itself", "DISCORD_TOKEN: abc", "MY TOKEN=abc", "=abc", "A=a\0b"] {
            assert_eq!(variables(&format!("# Friday\r\n\r\n{line}")), Err(BadLine(3)), "{line}");
        }
    }
}
