//! Trying a request again.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use tracing::debug;

use super::Failure;

const FIRST_BACKOFF: Duration = Duration::from_millis(200);
/// Short enough that the end of an outage is noticed within five seconds.
const LONGEST_BACKOFF: Duration = Duration::from_secs(3);
/// After no answer, the time-out has already served as a wait.
const LONGEST_BACKOFF_UNANSWERED: Duration = Duration::from_millis(500);
const LONGEST_RATE_LIMIT: Duration = Duration::from_secs(30);

/// As a number of attempts, it means for as long as the failure is worth retrying.
pub const FOREVER: usize = usize::MAX;

/// Retries temporary failures of a request that is safe to repeat: it has a nonce, or doing it twice
/// changes nothing.
pub async fn retry<Body, Attempt>(
    attempts: usize,
    attempt: impl FnMut() -> Attempt,
) -> Result<Body, Failure>
where
    Attempt: Future<Output = Result<Body, Failure>>,
{
    retry_if(attempts, Failure::is_temporary, attempt).await
}

/// Makes up to `attempts` attempts, backing off, for as long as the failure is `worth_retrying`.
pub async fn retry_if<Body, Attempt>(
    attempts: usize,
    worth_retrying: impl FnMut(&Failure) -> bool,
    attempt: impl FnMut() -> Attempt,
) -> Result<Body, Failure>
where
    Attempt: Future<Output = Result<Body, Failure>>,
{
    let backoff = ExponentialBuilder::new()
        .with_min_delay(FIRST_BACKOFF)
        .with_max_delay(LONGEST_BACKOFF)
        .with_max_times(attempts.saturating_sub(1));
    attempt
        .retry(backoff)
        .when(worth_retrying)
        .adjust(|failure, wait| wait.map(|wait| wait_after(failure, wait)))
        .notify(|failure, _| debug!(%failure, "trying again"))
        .await
}

fn wait_after(failure: &Failure, backoff: Duration) -> Duration {
    match failure {
        Failure::RateLimited(wait) => LONGEST_RATE_LIMIT.min(*wait),
        Failure::NoAnswer(_) => LONGEST_BACKOFF_UNANSWERED.min(backoff),
        _ => backoff,
    }
}
