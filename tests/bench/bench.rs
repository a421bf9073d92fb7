//! Benchmarks: the real binary, under load from the stand-in for Discord.
//!
//! `cargo bench` runs them all, and `cargo bench -- floor records` only those named.
//! `docs/performance.md` has the method and the figures.

#![cfg(test)]

mod bare_bot;
mod group;
#[allow(dead_code, unused_imports, reason = "shared with the end-to-end tests")]
#[path = "../e2e/harness/mod.rs"]
mod harness;
mod report;
mod scenarios;
#[allow(dead_code, unused_imports, reason = "shared with the end-to-end tests")]
#[path = "../e2e/standin/mod.rs"]
mod standin;
mod stopwatch;
mod venue;
mod waits;

use std::panic::AssertUnwindSafe;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use futures::FutureExt;

use report::Row;
use scenarios::Scenario;

#[derive(Parser)]
struct Arguments {
    /// All of them, if none is named
    scenarios: Vec<Scenario>,
    /// Set by `cargo bench`, and not by `cargo test --all-targets`
    #[arg(long, hide = true)]
    bench: bool,
    /// Be the bot that Parlour is compared with
    #[arg(long, hide = true)]
    bare_bot: bool,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    if arguments.bare_bot {
        bare_bot::run();
    } else if !arguments.scenarios.is_empty() {
        return measure(&arguments.scenarios);
    } else if arguments.bench {
        return measure(Scenario::value_variants());
    }
    ExitCode::SUCCESS
}

/// The stand-in and all its players share one thread, which leaves a core for the bot.
#[tokio::main(flavor = "current_thread")]
async fn measure(scenarios: &[Scenario]) -> ExitCode {
    let mut rows = vec![];
    let mut status = ExitCode::SUCCESS;
    for scenario in scenarios {
        eprintln!("measuring {scenario:?}");
        match AssertUnwindSafe(scenario.run()).catch_unwind().await {
            Ok(measured) => rows.extend(measured),
            Err(_) => {
                rows.push(Row::new(format!("{scenario:?}"), "failed").target("finishes", false));
                status = ExitCode::FAILURE;
            }
        }
    }
    println!("\n{}", report::table(&rows));
    status
}
