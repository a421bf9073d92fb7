//! Discord's allowance of sign-ins. Starting a session spends one, and resuming is free.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use serde::Deserialize;
use serenity::http::{LightMethod, Request, Route};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until, timeout};
use tracing::warn;

use crate::discord::rest::{Priority, Rest};

/// With more than this many of the day's 1,000 sign-ins left, nothing is amiss.
const PLENTY: u64 = 200;
/// These are never spent, because Discord resets the token of a bot that uses its last.
const RESERVE: u64 = 20;
/// Discord allows one sign-in in this time.
const GAP: Duration = Duration::from_secs(5);
const ASK_TIMEOUT: Duration = Duration::from_secs(2);

pub struct SignIns {
    rest: Arc<Rest>,
    /// Held during an attempt, so that shards sign in one at a time.
    state: Mutex<SignInState>,
    spent: AtomicU64,
}

struct SignInState {
    /// Discord's last word, less what has been spent since.
    allowance: SignInAllowance,
    next_at: Instant,
    /// Whether `next_at` takes the allowance into account yet.
    is_rationed: bool,
}

#[derive(Deserialize)]
struct Recommendation {
    shards: NonZeroU32,
    session_start_limit: SignInAllowance,
}

#[derive(Clone, Copy, Deserialize)]
struct SignInAllowance {
    remaining: u64,
    #[serde(rename = "reset_after")]
    renewed_in_ms: u64,
}

impl SignIns {
    pub fn new(rest: Arc<Rest>) -> Self {
        let state = SignInState {
            allowance: SignInAllowance::FULL,
            next_at: Instant::now(),
            is_rationed: false,
        };
        Self { rest, state: Mutex::new(state), spent: AtomicU64::new(0) }
    }

    pub fn spent(&self) -> u64 {
        self.spent.load(Ordering::Relaxed)
    }

    /// The number of shards that Discord recommends, or one if it will not say.
    pub async fn recommended_shards(&self) -> NonZeroU32 {
        self.ask(&mut *self.state.lock().await).await.unwrap_or(NonZeroU32::MIN)
    }

    /// Waits until a sign-in can be afforded, and counts one if `open` then succeeds.
    pub async fn spend_on<T, E>(&self, open: impl Future<Output = Result<T, E>>) -> Result<T, E> {
        let mut state = self.state.lock().await;
        if !state.is_rationed {
            self.ask(&mut state).await;
        }
        sleep_until(state.next_at).await;
        let opened = open.await?;
        state.allowance = state.allowance.less_one();
        (state.next_at, state.is_rationed) = (Instant::now() + GAP, false);
        self.spent.fetch_add(1, Ordering::Relaxed);
        Ok(opened)
    }

    /// Rations the next sign-in by Discord's own count, which holds however often the process is
    /// restarted. Gives the number of shards that Discord recommends.
    async fn ask(&self, state: &mut SignInState) -> Option<NonZeroU32> {
        let request = Request::new(Route::GatewayBot, LightMethod::Get);
        let answer = timeout(ASK_TIMEOUT, self.rest.fetch(Priority::Urgent, request)).await;
        let answer: Option<Recommendation> = answer.ok().and_then(Result::ok);
        state.allowance = answer.as_ref().map_or(state.allowance, |it| it.session_start_limit);
        if let Some(wait) = state.allowance.ration() {
            warn!(
                "only {} of today's sign-ins are left, so waiting {} s; is something restarting the bot?",
                state.allowance.remaining,
                wait.as_secs()
            );
            state.next_at = state.next_at.max(Instant::now() + wait);
        }
        state.is_rationed = true;
        answer.map(|it| it.shards)
    }
}

impl SignInAllowance {
    const FULL: Self = Self { remaining: 1000, renewed_in_ms: 24 * 60 * 60 * 1000 };

    fn less_one(self) -> Self {
        Self { remaining: self.remaining.saturating_sub(1), ..self }
    }

    /// The wait that spreads a dwindling allowance over the time until it is renewed.
    fn ration(self) -> Option<Duration> {
        let shares = self.remaining.saturating_sub(RESERVE) + 1;
        let wait_ms = self.renewed_in_ms.min(Self::FULL.renewed_in_ms) / shares;
        (self.remaining <= PLENTY).then(|| Duration::from_millis(wait_ms))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_that_crashes_every_second_never_spends_the_days_sign_ins() {
        let mut allowance = SignInAllowance::FULL;
        assert_eq!(allowance.ration(), None);
        loop {
            let wait_ms = allowance.ration().unwrap_or_default().as_millis() as u64;
            allowance.renewed_in_ms = allowance.renewed_in_ms.saturating_sub(wait_ms + 1000);
            if allowance.renewed_in_ms == 0 {
                break;
            }
            allowance = allowance.less_one();
        }
        assert_eq!(allowance.remaining, RESERVE);
    }
}
