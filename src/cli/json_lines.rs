//! The loop behind the subcommands that answer JSON Lines.

use std::io::{self, BufRead, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Answers standard input on standard output, and fails at the end if any line did.
pub fn serve<Q: DeserializeOwned, A: Serialize>(
    answer: impl FnMut(Q) -> Result<A>,
) -> Result<ExitCode> {
    // Standard output is flushed at each line, so a program can ask and wait for the answer.
    match answer_lines(io::stdin().lock(), io::stdout().lock(), answer) {
        Ok(0) => Ok(ExitCode::SUCCESS),
        Ok(_) => Ok(ExitCode::FAILURE),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(ExitCode::SUCCESS),
        Err(error) => Err(error).context("could not read the input or write the answers"),
    }
}

/// Writes a line for each line read, and gives the number that got an error.
pub fn answer_lines<Q: DeserializeOwned, A: Serialize>(
    input: impl BufRead,
    mut output: impl Write,
    mut answer: impl FnMut(Q) -> Result<A>,
) -> io::Result<usize> {
    let mut failed = 0;
    for (line, number) in input.split(b'\n').zip(1_u64..) {
        let reply = match parse(&line?).and_then(&mut answer) {
            Ok(reply) => serde_json::to_string(&reply)?,
            Err(error) => {
                failed += 1;
                let error = format!("line {number}: {error:#}");
                serde_json::json!({ "error": error, "line": number }).to_string()
            }
        };
        writeln!(output, "{reply}")?;
    }
    Ok(failed)
}

fn parse<Q: DeserializeOwned>(line: &[u8]) -> Result<Q> {
    let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line);
    ensure!(!line.trim_ascii().is_empty(), "the line is blank");
    // Each line is parsed alone, so the parser's own line number would mislead.
    serde_json::from_slice(line)
        .map_err(|error| anyhow!(error.to_string().replace(" at line 1 column ", " at column ")))
}
