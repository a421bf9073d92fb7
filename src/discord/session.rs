//! Whether the bot is signed in to the gateway, and whether it can afford to sign in again.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use serenity::all::{BotGateway, SessionStartLimit};
use serenity::http::{LightMethod, Request, Route};
use tracing::warn;

use super::Bot;
use super::pacer::Priority;

/// With more than this many of the day's 1,000 sign-ins left, nothing is amiss.
const PLENTY: u64 = 200;
/// Never spent, because Discord resets the token of a bot that uses its last.
const RESERVE: u64 = 20;

#[derive(Default)]
pub struct Session {
    is_connected: AtomicBool,
    sign_ins: AtomicU64,
}

impl Session {
    pub fn note_sign_in(&self) {
        self.sign_ins.fetch_add(1, Ordering::Relaxed);
    }

    pub fn note_connected(&self, is_connected: bool) {
        self.is_connected.store(is_connected, Ordering::Relaxed);
    }
}

impl Bot {
    /// Lags by some seconds when the line drops, since serenity is slow to say so.
    pub fn is_connected(&self) -> bool {
        self.session.is_connected.load(Ordering::Relaxed)
    }

    pub fn sign_ins(&self) -> u64 {
        self.session.sign_ins.load(Ordering::Relaxed)
    }

    /// Discord does the counting, so this holds however fast a supervisor restarts the process.
    pub(super) async fn await_allowance(&self) {
        let request = Request::new(Route::GatewayBot, LightMethod::Get);
        let Ok(BotGateway { session_start_limit, .. }) =
            self.rest.fetch(Priority::Entry, request).await
        else {
            return;
        };
        let SessionStartLimit { remaining, reset_after, .. } = session_start_limit;
        if let Some(wait) = ration(remaining, Duration::from_millis(reset_after)) {
            warn!(
                "only {remaining} of today's sign-ins are left, so waiting {} s; is something restarting the bot?",
                wait.as_secs()
            );
            tokio::time::sleep(wait).await;
        }
    }
}

/// The wait that spreads a dwindling allowance over the time until it is renewed.
fn ration(remaining: u64, renewed_in: Duration) -> Option<Duration> {
    let shares = u32::try_from(remaining.saturating_sub(RESERVE) + 1).ok()?;
    (remaining <= PLENTY).then(|| renewed_in / shares)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_that_crashes_every_second_never_spends_the_days_sign_ins() {
        let (mut remaining, mut day) = (1000, Duration::from_secs(24 * 60 * 60));
        assert_eq!(ration(remaining, day), None);
        loop {
            let wait = ration(remaining, day).unwrap_or_default();
            day = day.saturating_sub(wait + Duration::from_secs(1));
            if day.is_zero() {
                break;
            }
            remaining -= 1;
        }
        assert_eq!(remaining, RESERVE);
    }
}
