//! The log, on standard error.

use tracing::Level;
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

/// Only Parlour's own lines are written, whatever `RUST_LOG` says: the libraries beneath it log
/// tokens and the text of messages, even in their warnings.
pub fn start() {
    let asked_for = std::env::var("RUST_LOG")
        .ok()
        .filter(|text| !text.is_empty())
        .and_then(|text| text.parse().ok());
    let levels = asked_for.unwrap_or_else(|| Targets::new().with_default(Level::INFO));
    let ours = filter_fn(|metadata| metadata.target().starts_with(env!("CARGO_CRATE_NAME")));
    let lines = tracing_subscriber::fmt::layer().with_target(false).with_writer(std::io::stderr);
    // Reporting a failed write would panic once the terminal has closed, in the middle of stopping.
    let lines = lines.log_internal_errors(false);
    tracing_subscriber::registry().with(lines).with(levels).with(ours).init();
}
