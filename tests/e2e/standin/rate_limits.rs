//! Discord's rate limits: a window opens with its first request.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use hyper::header::HeaderValue;
use serde_json::json;

use super::rest::{Reply, json_reply};
use super::{Id, Request, Route, World};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Route,
    Global,
}

#[derive(Default)]
pub struct RateLimits {
    global: Window,
    routes: HashMap<(Route, Id), Window>,
    refused: usize,
}

#[derive(Default)]
struct Window {
    ends: Option<Instant>,
    used: u32,
}

impl Window {
    /// The requests that remain, if this one is let in, and the time until the window ends.
    fn admit(&mut self, most: u32, span: Duration) -> (Option<u32>, Duration) {
        let now = Instant::now();
        let ends = self.ends.filter(|ends| *ends > now).unwrap_or_else(|| {
            self.used = 0;
            now + span
        });
        self.ends = Some(ends);
        self.used += 1;
        (most.checked_sub(self.used), ends - now)
    }
}

/// The sizes that bot authors observe; Discord does not publish them.
fn allowance(route: Route) -> Option<(u32, Duration)> {
    let (most, ms) = match route {
        Route::Send | Route::Edit | Route::History => (5, 5000),
        Route::Delete => (5, 1000),
        Route::React => (1, 250),
        Route::FollowUp | Route::EditAnswer | Route::DeleteAnswer => (5, 2000),
        _ => return None,
    };
    Some((most, Duration::from_millis(ms)))
}

impl World {
    /// How many requests have met a 429 that was not injected.
    pub fn rate_limited(&self) -> usize {
        self.rate_limits.refused
    }

    pub(super) fn within_limits(
        &mut self,
        request: &Request,
        serve: impl FnOnce(&mut Self) -> Reply,
    ) -> Reply {
        let exempt = request.route.is_interaction() || request.route == Route::Download;
        if let Some(most) = self.options.global_limit.filter(|_| !exempt)
            && let (None, wait) = self.rate_limits.global.admit(most, Duration::from_secs(1))
        {
            return self.refuse(request, Scope::Global, wait);
        }
        let owner = request.channel().or(self.interaction_of(request));
        let limited = allowance(request.route).zip(owner).filter(|_| self.options.route_limits);
        let Some(((most, span), owner)) = limited else { return serve(self) };
        let window = self.rate_limits.routes.entry((request.route, owner)).or_default();
        let (remaining, wait) = window.admit(most, span);
        let mut reply = match remaining {
            Some(_) => serve(self),
            None => self.refuse(request, Scope::Route, wait),
        };
        let reset = self.now_ms() as f64 / 1000.0 + seconds(wait);
        set(&mut reply, "x-ratelimit-limit", most);
        set(&mut reply, "x-ratelimit-remaining", remaining.unwrap_or(0));
        set(&mut reply, "x-ratelimit-reset", format!("{reset:.3}"));
        set(&mut reply, "x-ratelimit-reset-after", seconds(wait));
        set(&mut reply, "x-ratelimit-bucket", format!("{:?}", request.route));
        reply
    }

    fn refuse(&mut self, request: &Request, scope: Scope, wait: Duration) -> Reply {
        self.rate_limits.refused += 1;
        self.note(format!("{:?} is rate limited for {wait:.1?}", request.route));
        refusal(scope, wait)
    }
}

pub fn refusal(scope: Scope, wait: Duration) -> Reply {
    let global = scope == Scope::Global;
    let body = json!({ "message": "Rate limited", "retry_after": seconds(wait), "global": global });
    let mut reply = json_reply(429, &body);
    set(&mut reply, "retry-after", seconds(wait).ceil());
    set(&mut reply, "x-ratelimit-scope", if global { "global" } else { "user" });
    if global {
        set(&mut reply, "x-ratelimit-global", true);
    }
    reply
}

/// Rounded up to the millisecond, so that waiting this long is enough.
fn seconds(wait: Duration) -> f64 {
    (wait.as_secs_f64() * 1000.0).ceil() / 1000.0
}

fn set(reply: &mut Reply, name: &'static str, value: impl ToString) {
    let value = HeaderValue::try_from(value.to_string()).expect("a printable header");
    reply.headers_mut().insert(name, value);
}
