//! Requests to Discord, with the time-outs and the pacing that serenity leaves to us.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use backon::{ExponentialBuilder, Retryable};
use reqwest::header::RETRY_AFTER;
use reqwest::{Client, Method, Response, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::http::{ErrorResponse, Http, HttpBuilder, HttpError, Ratelimiter, Request};
use tracing::{debug, warn};

use super::Token;
use super::pacer::{Pacer, Priority};
use crate::attempts::Attempts;

const TIMEOUT: Duration = Duration::from_secs(4);
/// A deck can take a while on a home connection.
const TRANSFER_TIMEOUT: Duration = Duration::from_secs(30);
const FIRST_BACKOFF: Duration = Duration::from_millis(200);
const LONGEST_BACKOFF: Duration = Duration::from_secs(30);
/// Enough for a burst. With too few, each burst pays for new TLS handshakes, which make the next.
const SPARE_CONNECTIONS: usize = 256;

pub struct Rest {
    token: Token,
    client: Client,
    /// Its limiter knows each route's bucket, and waits out 429s.
    http: Http,
    pacer: Arc<Pacer>,
    pub(super) requests: Attempts,
}

/// Holds no URL, since an interaction's has its token in it.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The request may or may not have been acted on.
    #[error("no answer from Discord: {0}")]
    NoAnswer(String),
    #[error("Discord is having trouble ({status})")]
    Busy { status: StatusCode, retry_after: Option<Duration> },
    #[error("Discord refused ({status}, code {code}): {message}")]
    Refused { status: StatusCode, code: isize, message: String },
}

/// The part of a message or a channel that we need.
#[derive(Deserialize)]
pub struct Created {
    id: serenity::model::id::GenericId,
}

impl Created {
    pub fn id(&self) -> u64 {
        self.id.get()
    }
}

impl Failure {
    pub fn is_passing(&self) -> bool {
        !matches!(self, Self::Refused { .. })
    }

    pub fn has_code(&self, codes: &[isize]) -> bool {
        matches!(self, Self::Refused { code, .. } if codes.contains(code))
    }

    pub fn has_status(&self, expected: StatusCode) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == expected)
    }

    fn retry_after(&self) -> Option<Duration> {
        let Self::Busy { retry_after, .. } = self else { return None };
        retry_after.map(|wait| wait.min(LONGEST_BACKOFF))
    }

    fn from_response(
        ErrorResponse { status_code: status, error, .. }: ErrorResponse,
        retry_after: Option<Duration>,
    ) -> Self {
        if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS {
            Self::Busy { status, retry_after }
        } else {
            Self::Refused { status, code: error.code, message: error.message }
        }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        Self::NoAnswer(format!("{:#}", anyhow::Error::from(error.without_url())))
    }
}

impl From<serenity::Error> for Failure {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
                Self::from_response(response, None)
            }
            serenity::Error::Http(HttpError::Request(error)) => error.into(),
            error => Self::NoAnswer(error.to_string()),
        }
    }
}

impl Rest {
    pub fn new(token: Token, per_second: NonZeroU32) -> reqwest::Result<Self> {
        let client = Client::builder()
            .use_rustls_tls()
            .timeout(TIMEOUT)
            .pool_max_idle_per_host(SPARE_CONNECTIONS)
            .build()?;
        let pacer = Arc::new(Pacer::new(per_second));
        let mut limiter = Ratelimiter::new(client.clone(), token.header());
        let held = pacer.clone();
        limiter.set_ratelimit_callback(Box::new(move |limited| {
            if limited.global {
                warn!(
                    "Discord's global rate limit was passed; holding all requests for {:?}",
                    limited.timeout
                );
                held.hold(limited.timeout);
            }
        }));
        let http =
            HttpBuilder::new(token.header()).client(client.clone()).ratelimiter(limiter).build();
        Ok(Self { token, client, http, pacer, requests: Attempts::default() })
    }

    /// serenity's gateway client insists on an `Http` of its own.
    pub(super) fn spare_http(&self) -> Http {
        HttpBuilder::new(self.token.header()).client(self.client.clone()).build()
    }

    pub(super) async fn send(
        &self,
        priority: Priority,
        request: Request<'_>,
    ) -> Result<Response, Failure> {
        self.pacer.admit(priority).await;
        Ok(self.requests.count(self.http.request(request).await)?)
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

    /// For interaction routes, which are outside the global limit. They skip serenity's limiter too:
    /// it would share one bucket among every game's follow-ups, and keep one for each answer for ever.
    pub(super) async fn send_unlimited(
        &self,
        request: Request<'_>,
        timeout: Option<Duration>,
    ) -> Result<Response, Failure> {
        let request = request.build(&self.client, &self.token.header(), None)?;
        let request = request.timeout(timeout.unwrap_or(TRANSFER_TIMEOUT));
        self.requests.count(async { checked(request.send().await?).await }.await)
    }

    /// `None` if it is larger than `most_bytes`, whatever its stated size.
    pub(super) async fn download(
        &self,
        url: &str,
        most_bytes: usize,
    ) -> Result<Option<Vec<u8>>, Failure> {
        let mut response =
            checked(self.client.get(url).timeout(TRANSFER_TIMEOUT).send().await?).await?;
        let mut bytes = vec![];
        while let Some(chunk) = response.chunk().await? {
            bytes.extend_from_slice(&chunk);
            if bytes.len() > most_bytes {
                return Ok(None);
            }
        }
        Ok(Some(bytes))
    }

    /// serenity keeps a bucket for every channel it has ever written to.
    pub(super) async fn drop_idle_buckets(&self) {
        let Some(limiter) = &self.http.ratelimiter else { return };
        limiter.routes().write().await.retain(|_, bucket| {
            let is_counting = |reset| reset > SystemTime::now();
            Arc::strong_count(bucket) > 1
                || bucket.try_lock().is_ok_and(|bucket| bucket.reset().is_some_and(is_counting))
        });
    }
}

async fn checked(response: Response) -> Result<Response, Failure> {
    if response.status().is_success() {
        return Ok(response);
    }
    let seconds =
        response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
    let retry_after = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    Err(Failure::from_response(
        ErrorResponse::from_response(response, Method::POST).await,
        retry_after,
    ))
}

/// Makes up to `attempts` attempts, backing off, for as long as the failure is `worth_retrying`.
pub(super) async fn retry_if<Body, Attempt>(
    attempts: u32,
    worth_retrying: fn(&Failure) -> bool,
    attempt: impl FnMut() -> Attempt,
) -> Result<Body, Failure>
where
    Attempt: Future<Output = Result<Body, Failure>>,
{
    let backoff = ExponentialBuilder::new()
        .with_min_delay(FIRST_BACKOFF)
        .with_max_delay(LONGEST_BACKOFF)
        .with_max_times(attempts.saturating_sub(1) as usize);
    attempt
        .retry(backoff)
        .when(worth_retrying)
        .adjust(|failure, wait| wait.map(|wait| failure.retry_after().unwrap_or(wait)))
        .notify(|failure, _| debug!(%failure, "trying again"))
        .await
}

/// For a request that is safe to repeat: it has a nonce, or doing it twice changes nothing.
pub(super) async fn retry<Body, Attempt>(
    attempts: u32,
    attempt: impl FnMut() -> Attempt,
) -> Result<Body, Failure>
where
    Attempt: Future<Output = Result<Body, Failure>>,
{
    retry_if(attempts, Failure::is_passing, attempt).await
}
