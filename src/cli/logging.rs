//! The log, on standard error.

use tracing::Level;
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

/// Only Parlour's own lines are written, whatever `RUST_LOG` says: the libraries beneath it log
/// tokens and the text of messages, even in their warnings.
pub fn start() {
    let levels = levels(&std::env::var("RUST_LOG").unwrap_or_default());
    let ours = filter_fn(|metadata| metadata.target().starts_with(env!("CARGO_CRATE_NAME")));
    let lines = tracing_subscriber::fmt::layer().with_target(false).with_writer(std::io::stderr);
    // Reporting a failed write would panic once the terminal has closed, in the middle of stopping.
    let lines = lines.log_internal_errors(false);
    tracing_subscriber::registry().with(lines).with(levels).with(ours).init();
}

/// A word that is no level, such as "warning", reads as the name of a library and would hide all.
fn levels(asked_for: &str) -> Targets {
    let is_about_us = |levels: &Targets| {
        let mut targets = levels.iter().map(|(target, _)| target);
        levels.default_level().is_some()
            || targets.any(|it| it.starts_with(env!("CARGO_CRATE_NAME")))
    };
    let levels = asked_for.parse().ok().filter(|it| !asked_for.is_empty() && is_about_us(it));
    levels.unwrap_or_else(|| Targets::new().with_default(Level::INFO))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_that_is_not_understood_leaves_the_log_as_it_was() {
        let shows_info = ["", "warning", "parlour=debug", "warn"]
            .map(|asked_for| levels(asked_for).would_enable("parlour::host", &Level::INFO));
        assert_eq!(shows_info, [true, true, true, false]);
    }
}
