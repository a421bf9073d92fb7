//! Requests to Discord, within its rate limits and with time-outs.

mod connections;
mod failure;
mod pacer;
mod retry;
mod route_limits;

use std::num::NonZeroU32;
use std::time::Duration;

use reqwest::{RequestBuilder, Response, StatusCode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serenity::http::{LightMethod, Request, Route};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep};
use tracing::warn;

pub use connections::TIMEOUT;
pub use failure::Failure;
pub use pacer::Priority;
pub use retry::{FOREVER, retry, retry_if};

use super::Token;
use crate::attempts::Attempts;
use connections::Connections;
use pacer::Pacer;
use route_limits::{RouteKey, RouteLimits, retry_after};

/// A file can take a while on a home connection.
pub const TRANSFER_TIMEOUT: Duration = Duration::from_secs(30);
/// A channel's usual limit is renewed within this. A longer wait is reported to the caller, who may
/// have another way to deliver.
const LONGEST_ROUTE_WAIT: Duration = Duration::from_secs(5);

pub struct Rest {
    pub(super) token: Token,
    pub(super) requests: Attempts,
    connections: Connections,
    pacer: Pacer,
    route_limits: RouteLimits,
    /// When [`Self::until_reachable`] last succeeded. Whoever is polling holds the lock.
    reached_at: Mutex<Instant>,
}

pub fn json_request<'a>(
    method: LightMethod,
    route: Route<'a>,
    body: &impl Serialize,
) -> Request<'a> {
    Request::new(route, method).body(serde_json::to_vec(body).ok())
}

impl Rest {
    pub fn new(token: Token, per_second: NonZeroU32) -> reqwest::Result<Self> {
        Ok(Self {
            token,
            requests: Attempts::default(),
            connections: Connections::new()?,
            pacer: Pacer::new(per_second),
            route_limits: RouteLimits::default(),
            reached_at: Mutex::new(Instant::now()),
        })
    }

    /// Waits out the global limit, and a route's limit if that is short.
    pub(super) async fn send(
        &self,
        priority: Priority,
        request: Request<'_>,
    ) -> Result<Response, Failure> {
        let route = RouteKey::of(&request);
        loop {
            while let Err(wait) = self.route_limits.take(route) {
                if wait > LONGEST_ROUTE_WAIT {
                    return Err(Failure::RateLimited(wait));
                }
                sleep(wait).await;
            }
            self.pacer.admit(priority).await;
            let outcome = match self.execute(self.build(request.clone())?).await {
                Ok(response) if self.note_limits(route, &response) => continue,
                Ok(response) => successful(response).await,
                Err(failure) => Err(failure),
            };
            return self.requests.count(outcome);
        }
    }

    pub(super) async fn fetch<Body: DeserializeOwned>(
        &self,
        priority: Priority,
        request: Request<'_>,
    ) -> Result<Body, Failure> {
        let body = self.send(priority, request).await?.bytes().await?;
        serde_json::from_slice(&body)
            .map_err(|error| Failure::NoAnswer(format!("unreadable at column {}", error.column())))
    }

    /// Sends to an interaction's route. These are outside the global limit, and each token has a
    /// limit of its own.
    pub(super) async fn send_unpaced(
        &self,
        request: Request<'_>,
        timeout: Duration,
    ) -> Result<Response, Failure> {
        let request = self.build(request)?.timeout(timeout);
        self.requests.count(async { successful(self.execute(request).await?).await }.await)
    }

    /// Serenity has no route for this.
    pub(super) async fn edit_application(
        &self,
        changes: &serde_json::Value,
    ) -> Result<(), Failure> {
        let request =
            self.connections.client().patch("https://discord.com/api/v10/applications/@me");
        let request = request
            .header(reqwest::header::AUTHORIZATION, self.token.header())
            .header(reqwest::header::USER_AGENT, serenity::constants::USER_AGENT)
            .header(reqwest::header::CONTENT_TYPE, "application/json")
            .body(changes.to_string());
        successful(self.execute(request).await?).await.map(drop)
    }

    /// Gives `None` if the file is larger than `most_bytes`, whatever its stated size.
    pub(super) async fn download(
        &self,
        url: &str,
        most_bytes: usize,
    ) -> Result<Option<Vec<u8>>, Failure> {
        let request = self.connections.client().get(url).timeout(TRANSFER_TIMEOUT);
        let mut response = successful(self.execute(request).await?).await?;
        let mut bytes = vec![];
        while let Some(chunk) = response.chunk().await? {
            bytes.extend_from_slice(&chunk);
            if bytes.len() > most_bytes {
                return Ok(None);
            }
        }
        Ok(Some(bytes))
    }

    /// Waits until Discord answers a request. However many are waiting, only one of them polls.
    pub(super) async fn until_reachable(&self) {
        let asked_at = Instant::now();
        let mut reached_at = self.reached_at.lock().await;
        if *reached_at < asked_at {
            let request = Request::new(Route::Gateway, LightMethod::Get);
            let poll = || self.send(Priority::Urgent, request.clone());
            let _ = retry_if(FOREVER, Failure::is_outage, poll).await;
            *reached_at = Instant::now();
        }
    }

    pub(super) fn drop_expired_limits(&self) {
        self.route_limits.drop_expired();
    }

    fn build(&self, request: Request<'_>) -> Result<RequestBuilder, Failure> {
        Ok(request.build(&self.connections.client(), &self.token.header(), None)?)
    }

    async fn execute(&self, request: RequestBuilder) -> Result<Response, Failure> {
        let sent_at = Instant::now();
        let outcome = request.send().await;
        if outcome.as_ref().is_err_and(reqwest::Error::is_timeout) {
            self.connections.replace(sent_at).await;
        }
        Ok(outcome?)
    }

    /// Records what a response says of the limits, and gives whether a limit turned it away.
    fn note_limits(&self, route: RouteKey, response: &Response) -> bool {
        self.route_limits.update(route, response.headers());
        let Some(wait) = wait_asked_by(response) else { return false };
        if response.headers().contains_key("x-ratelimit-global") {
            warn!("Discord's global rate limit was passed; holding all requests for {wait:?}");
            self.pacer.hold(wait);
        } else {
            if wait > LONGEST_ROUTE_WAIT {
                warn!("Discord has limited one channel or kind of request for {wait:?}");
            }
            self.route_limits.block(route, wait);
        }
        true
    }
}

fn wait_asked_by(response: &Response) -> Option<Duration> {
    retry_after(response.headers()).filter(|_| response.status() == StatusCode::TOO_MANY_REQUESTS)
}

async fn successful(response: Response) -> Result<Response, Failure> {
    if response.status().is_success() {
        Ok(response)
    } else if let Some(wait) = wait_asked_by(&response) {
        Err(Failure::RateLimited(wait))
    } else {
        Err(Failure::of(response).await)
    }
}
