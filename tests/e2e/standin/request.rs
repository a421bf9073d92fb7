//! A REST request, parsed, and the ways to refuse one.

use std::borrow::Cow;
use std::collections::HashMap;
use std::time::Instant;

use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::{File, Id};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Gateway,
    GatewayBot,
    Me,
    OwnServers,
    Application,
    EditApplication,
    ListCommands,
    SetCommands,
    OpenDm,
    Channel,
    History,
    Send,
    Fetch,
    Edit,
    Delete,
    React,
    /// The first answer to an interaction.
    Callback,
    FollowUp,
    FetchAnswer,
    EditAnswer,
    DeleteAnswer,
    Download,
}

const MESSAGE: &str = "/channels/{channel_id}/messages/{message_id}";
const ANSWER: &str = "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}";

/// Each route's method and path, spelt as in Discord's OpenAPI file.
pub(super) const API: &[(Route, &str, &str)] = &[
    (Route::Send, "POST", "/channels/{channel_id}/messages"),
    (Route::Callback, "POST", "/interactions/{interaction_id}/{interaction_token}/callback"),
    (
        Route::React,
        "PUT",
        "/channels/{channel_id}/messages/{message_id}/reactions/{emoji_name}/@me",
    ),
    (Route::History, "GET", "/channels/{channel_id}/messages"),
    (Route::Fetch, "GET", MESSAGE),
    (Route::Edit, "PATCH", MESSAGE),
    (Route::Delete, "DELETE", MESSAGE),
    (Route::FollowUp, "POST", "/webhooks/{webhook_id}/{webhook_token}"),
    (Route::FetchAnswer, "GET", ANSWER),
    (Route::EditAnswer, "PATCH", ANSWER),
    (Route::DeleteAnswer, "DELETE", ANSWER),
    (Route::OpenDm, "POST", "/users/@me/channels"),
    (Route::Channel, "GET", "/channels/{channel_id}"),
    (Route::Gateway, "GET", "/gateway"),
    (Route::GatewayBot, "GET", "/gateway/bot"),
    (Route::Me, "GET", "/users/@me"),
    (Route::OwnServers, "GET", "/users/@me/guilds"),
    (Route::Application, "GET", "/applications/@me"),
    (Route::Application, "GET", "/oauth2/applications/@me"),
    (Route::EditApplication, "PATCH", "/applications/@me"),
    (Route::ListCommands, "GET", "/applications/{application_id}/commands"),
    (Route::SetCommands, "PUT", "/applications/{application_id}/commands"),
];
const CDN: &[(Route, &str, &str)] =
    &[(Route::Download, "GET", "/attachments/{channel_id}/{attachment_id}/{filename}")];

impl Route {
    /// Whether an interaction's token stands in for the bot's, outside the global limit.
    pub fn is_interaction(self) -> bool {
        use Route::{Callback, DeleteAnswer, EditAnswer, FetchAnswer, FollowUp};
        matches!(self, Callback | FollowUp | FetchAnswer | EditAnswer | DeleteAnswer)
    }
}

#[derive(Debug)]
pub struct Request {
    pub route: Route,
    /// When its last byte arrived.
    pub at: Instant,
    pub body: Value,
    /// Uploads, by the `n` of `files[n]`.
    pub(super) files: Vec<(u64, File)>,
    pub(super) authorised: bool,
    params: HashMap<Cow<'static, str>, String>,
}

impl Request {
    /// A request without its body, or `None` for a route that the stand-in does not serve.
    pub(super) fn new(method: &str, uri: &hyper::Uri, at: Instant) -> Option<Self> {
        let (routes, path) =
            uri.path().strip_prefix("/api/v10").map_or((CDN, uri.path()), |path| (API, path));
        let mut candidates = routes.iter().filter(|(_, wanted, _)| *wanted == method);
        let (route, mut params) =
            candidates.find_map(|(route, _, template)| Some((*route, fit(template, path)?)))?;
        let query = uri.query().unwrap_or_default().split('&').filter_map(|it| it.split_once('='));
        params.extend(query.map(|(key, value)| (key.to_owned().into(), decode(value))));
        Some(Self { route, at, body: Value::Null, files: Vec::new(), authorised: false, params })
    }

    /// A parameter of the path or the query.
    pub fn param(&self, name: &str) -> Option<&str> {
        self.params.get(name).map(String::as_str)
    }

    pub fn id(&self, name: &str) -> Option<Id> {
        Id::parse(self.param(name)?)
    }

    pub fn channel(&self) -> Option<Id> {
        self.id("channel_id")
    }

    /// The content of the message that it sends or edits, by any route.
    pub fn content(&self) -> &str {
        self.body["content"].as_str().or(self.body["data"]["content"].as_str()).unwrap_or_default()
    }

    pub(super) fn token(&self) -> Option<&str> {
        self.param("interaction_token").or(self.param("webhook_token"))
    }
}

fn fit(template: &'static str, path: &str) -> Option<HashMap<Cow<'static, str>, String>> {
    let mut params = HashMap::new();
    let mut segments = path.split('/');
    for part in template.split('/') {
        let segment = segments.next()?;
        match part.strip_prefix('{') {
            Some(name) => drop(params.insert(name.trim_end_matches('}').into(), decode(segment))),
            None if part == segment => {}
            None => return None,
        }
    }
    segments.next().is_none().then_some(params)
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

#[derive(Clone, Debug)]
pub(super) struct ApiError {
    pub status: u16,
    pub code: u32,
    pub message: Cow<'static, str>,
    /// Whether a careful bot would never meet it.
    pub is_violation: bool,
}

impl ApiError {
    pub const UNAUTHORISED: Self = Self::new(401, 0, "401: Unauthorized");
    pub const NOT_FOUND: Self = Self::new(404, 0, "404: Not Found");
    pub const UNAVAILABLE: Self = Self::new(503, 0, "Service Unavailable");
    pub const UNKNOWN_CHANNEL: Self = Self::new(404, 10003, "Unknown Channel");
    pub const UNKNOWN_MESSAGE: Self = Self::new(404, 10008, "Unknown Message");
    pub const UNKNOWN_WEBHOOK: Self = Self::new(404, 10015, "Unknown Webhook");
    pub const UNKNOWN_INTERACTION: Self = Self::new(404, 10062, "Unknown interaction");
    pub const ALREADY_ANSWERED: Self = Self::new(400, 40060, "Already acknowledged");
    pub const MISSING_ACCESS: Self = Self::new(403, 50001, "Missing Access");
    pub const NOT_THE_AUTHOR: Self = Self::new(403, 50005, "Authored by another user");
    pub const MISSING_PERMISSIONS: Self = Self::new(403, 50013, "Missing Permissions");
    pub const EXPIRED_TOKEN: Self = Self::new(401, 50027, "Invalid Webhook Token");
    pub const ARCHIVED: Self = Self::new(400, 50083, "Thread is archived");
    pub const LOCKED: Self = Self::new(403, 160_005, "Thread is locked");

    pub const fn new(status: u16, code: u32, message: &'static str) -> Self {
        Self { status, code, message: Cow::Borrowed(message), is_violation: false }
    }

    pub fn violation(self, is_violation: bool) -> Self {
        Self { is_violation, ..self }
    }
}

/// A broken limit makes an invalid body.
impl From<String> for ApiError {
    fn from(limit: String) -> Self {
        Self { status: 400, code: 50035, message: limit.into(), is_violation: true }
    }
}
