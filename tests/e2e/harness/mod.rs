//! Runs the real binary against the stand-in, and plays it as people would.

mod bot;
#[cfg_attr(not(feature = "voice"), allow(dead_code, reason = "only the browser listens"))]
pub mod calling;
mod describing;
mod evening;
mod player;
mod quiz;
mod secrecy;

use std::time::Duration;

pub use bot::Bot;
pub use describing::{begin_teams, begin_with, finish_together, seat_teams};
pub use evening::Evening;
pub use player::{BETWEEN_PRESSES, Player};
pub use quiz::answer_to;
pub use secrecy::{entry_in, leaks_in_log, leaks_in_public, seconds_left};

/// Long enough for a busy machine: a passing test never waits it out.
const PATIENCE: Duration = Duration::from_secs(30);

/// Fails the test if `future` takes too long. The [`Evening`] then prints its transcript.
pub async fn soon<T>(awaited: &str, future: impl Future<Output = T>) -> T {
    let outcome = tokio::time::timeout(PATIENCE, future).await;
    outcome.unwrap_or_else(|_| panic!("gave up waiting for {awaited}"))
}
