//! Why a request failed.

use std::time::Duration;

use reqwest::{Method, Response, StatusCode};
use serenity::http::{ErrorResponse, HttpError};

/// Holds no URL, since an interaction's has its token in it.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("no connection to Discord: {0}")]
    NotSent(String),
    /// The request may or may not have been acted on.
    #[error("no answer from Discord: {0}")]
    NoAnswer(String),
    #[error("Discord is having trouble ({0})")]
    Busy(StatusCode),
    #[error("Discord asks for a wait of {0:.1?}")]
    RateLimited(Duration),
    #[error("Discord refused ({status}, code {code}): {reason}")]
    Refused { status: StatusCode, code: isize, reason: String },
}

impl Failure {
    /// Reads the failure from a response whose status is not a success.
    pub(super) async fn of(response: Response) -> Self {
        let status = response.status();
        if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS {
            return Self::Busy(status);
        }
        let response = ErrorResponse::from_response(response, Method::POST).await;
        let code = response.error.code;
        // This names each field that Discord found fault with.
        let reason = HttpError::UnsuccessfulRequest(response).to_string();
        Self::Refused { status, code, reason }
    }

    /// Whether the same request may succeed later.
    pub fn is_temporary(&self) -> bool {
        !matches!(self, Self::Refused { .. })
    }

    /// Whether the network or Discord is at fault.
    pub fn is_outage(&self) -> bool {
        matches!(self, Self::NotSent(_) | Self::NoAnswer(_) | Self::Busy(_))
    }

    /// Whether the request can be repeated with no risk of its being acted on twice.
    pub fn had_no_effect(&self) -> bool {
        matches!(self, Self::NotSent(_) | Self::Busy(_) | Self::RateLimited(_))
    }

    pub fn is_unauthorised(&self) -> bool {
        self.has_status(StatusCode::UNAUTHORIZED)
    }

    pub fn has_code(&self, codes: &[isize]) -> bool {
        matches!(self, Self::Refused { code, .. } if codes.contains(code))
    }

    pub fn has_status(&self, expected: StatusCode) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == expected)
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let kind = if error.is_connect() { Self::NotSent } else { Self::NoAnswer };
        kind(format!("{:#}", anyhow::Error::from(error.without_url())))
    }
}

impl From<serenity::Error> for Failure {
    fn from(error: serenity::Error) -> Self {
        Self::NotSent(error.to_string())
    }
}
