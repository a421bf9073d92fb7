//! Discord's limit for each route, as its responses report it.
//!
//! serenity's limiter is not used, because it goes by the wall clock, which can be set back.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use serenity::http::{LightMethod, RatelimitingBucket, Request};
use tokio::time::Instant;

/// Requests with the same key share a limit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RouteKey(LightMethod, RatelimitingBucket);

#[derive(Default)]
pub struct RouteLimits(Mutex<HashMap<RouteKey, RouteAllowance>>);

struct RouteAllowance {
    remaining: u32,
    renewed_at: Instant,
}

impl RouteKey {
    pub fn of(request: &Request<'_>) -> Self {
        Self(*request.method_ref(), request.route_ref().ratelimiting_bucket())
    }
}

impl RouteLimits {
    /// Counts a request, or else gives the time until the route has room for one.
    pub fn take(&self, route: RouteKey) -> Result<(), Duration> {
        let (now, mut allowances) = (Instant::now(), self.0.lock());
        if let Some(allowance) = allowances.get_mut(&route).filter(|it| it.renewed_at > now) {
            let wait = allowance.renewed_at - now;
            allowance.remaining = allowance.remaining.checked_sub(1).ok_or(wait)?;
        }
        Ok(())
    }

    pub fn update(&self, route: RouteKey, headers: &HeaderMap) {
        let remaining = header(headers, "x-ratelimit-remaining");
        let renewed_in = seconds(headers, "x-ratelimit-reset-after");
        if let Some((remaining, renewed_in)) = remaining.zip(renewed_in) {
            self.set(route, remaining, renewed_in);
        }
    }

    pub fn block(&self, route: RouteKey, wait: Duration) {
        self.set(route, 0, wait);
    }

    pub fn drop_expired(&self) {
        let now = Instant::now();
        self.0.lock().retain(|_, allowance| allowance.renewed_at > now);
    }

    fn set(&self, route: RouteKey, remaining: u32, renewed_in: Duration) {
        if let Some(renewed_at) = Instant::now().checked_add(renewed_in) {
            self.0.lock().insert(route, RouteAllowance { remaining, renewed_at });
        }
    }
}

/// The wait that a 429 asks for.
pub fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    seconds(headers, RETRY_AFTER.as_str())
}

fn seconds(headers: &HeaderMap, name: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(header(headers, name)?).ok()
}

fn header<T: std::str::FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}
