//! Answering interactions in time, and using their tokens for private messages in a channel.
//!
//! No secret can turn public here. A deferral is always private, a token is kept only for commands
//! that are never answered publicly, and the message under a button is never edited.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serde_json::Value;
use serenity::http::{LightMethod, Route};
use tokio::sync::{SetOnce, oneshot};
use tokio::time::{Instant, timeout};
use tracing::warn;

use super::payload::{self, Payload, callback};
use super::recent::Recent;
use super::rest::{Failure, retry, retry_if};
use super::{Bot, easel};
use crate::clock;
use crate::ids::{ChannelId, RequestId, UserId};
use crate::language::Language;
use crate::protocol::{ChannelInfo, Input, Message, Permission, Receipt, Reply};
use crate::view::service;

/// Discord allows three seconds for a first response, the journey included.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
const CALLBACK_TIMEOUT: Duration = Duration::from_millis(1200);
const FOLLOW_UP_TIMEOUT: Duration = Duration::from_secs(4);
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);
const ALREADY_ANSWERED: isize = 40060;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A slash command or a form.
    Typed,
    /// A button or a menu.
    Control,
    /// An option being typed, which wants suggestions.
    Typing,
}

pub struct Exchange {
    id: RequestId,
    token: String,
    origin: Origin,
    may_attach: bool,
    began: Instant,
    /// Whether the answer got through. Until it has, a follow-up would fail or take its place.
    answered: SetOnce<bool>,
}

#[derive(Default)]
pub struct Exchanges {
    unanswered: Mutex<HashMap<RequestId, oneshot::Sender<Reply>>>,
    /// Each person's latest exchange in each channel.
    lines: Mutex<Recent<(UserId, ChannelId), Arc<Exchange>, 4096>>,
}

impl Exchange {
    pub fn new(id: RequestId, token: &str, origin: Origin, place: &ChannelInfo) -> Arc<Self> {
        let may_attach = !place.missing.contains(&Permission::AttachFiles);
        Arc::new(Self {
            id,
            token: token.to_owned(),
            origin,
            may_attach,
            began: Instant::now(),
            answered: SetOnce::new(),
        })
    }
}

impl Exchanges {
    pub fn expect(&self, request: RequestId) -> oneshot::Receiver<Reply> {
        let (sender, answer) = oneshot::channel();
        self.unanswered.lock().insert(request, sender);
        answer
    }

    pub fn answer(&self, request: RequestId, answer: Reply) {
        if let Some(waiting) = self.unanswered.lock().remove(&request) {
            let _ = waiting.send(answer);
        }
    }

    pub fn keep_line(&self, person: UserId, channel: ChannelId, exchange: &Arc<Exchange>) {
        self.lines.lock().insert((person, channel), exchange.clone());
    }
}

impl Bot {
    pub(super) async fn respond(&self, exchange: &Exchange, answer: oneshot::Receiver<Reply>) {
        let outcome = self.await_and_send(exchange, answer).await;
        self.exchanges.unanswered.lock().remove(&exchange.id);
        let _ = exchange.answered.set(outcome.is_ok());
        if let Err(failure) = outcome {
            warn!(%failure, "an interaction went unanswered");
        }
    }

    /// Shows `message` at the bottom of the channel to one person, if they have acted there lately.
    pub(super) async fn tell_here(
        &self,
        person: UserId,
        channel: ChannelId,
        message: &Message,
    ) -> bool {
        let line = self.exchanges.lines.lock().get(&(person, channel)).cloned();
        let Some(line) = line.filter(|line| line.began.elapsed() < TOKEN_LIFE) else {
            return false;
        };
        *line.answered.wait().await && self.follow_up(&line, message).await.is_ok()
    }

    async fn await_and_send(
        &self,
        exchange: &Exchange,
        mut answer: oneshot::Receiver<Reply>,
    ) -> Result<(), Failure> {
        let (answer, is_deferred) = match timeout(DEFER_AFTER, &mut answer).await {
            Ok(answer) => (answer.ok(), false),
            Err(_) => {
                let deferral = match exchange.origin {
                    Origin::Typed => callback::deferred_reply(),
                    Origin::Control => callback::acknowledgement(),
                    Origin::Typing => {
                        return self.call_back(exchange, callback::suggestions(&[])).await;
                    }
                };
                self.call_back(exchange, deferral).await?;
                (timeout(TOKEN_LIFE, answer).await.ok().and_then(Result::ok), true)
            }
        };
        let Some(answer) = answer else { return Ok(()) };
        match (answer, exchange.origin, is_deferred) {
            (Reply::Suggestions(names), ..) => {
                self.call_back(exchange, callback::suggestions(&names)).await
            }
            (_, Origin::Typing, _) => self.call_back(exchange, callback::suggestions(&[])).await,
            (Reply::Form(form), _, false) => self.call_back(exchange, callback::form(&form)).await,
            (Reply::Form(_), _, true) => {
                self.reply(exchange, service::busy(Language::default()).into(), true).await
            }
            (Reply::Done(_), Origin::Control, false) => {
                self.call_back(exchange, callback::acknowledgement()).await
            }
            (Reply::Done(_), Origin::Control, true) => Ok(()),
            (Reply::Done(words), ..) => self.reply(exchange, words.into(), is_deferred).await,
            (Reply::Public(message), _, false) => {
                self.call_back(exchange, callback::reply(self.payload(&message).public())).await
            }
            (Reply::Public(message) | Reply::Private(message), ..) => {
                self.reply(exchange, message, is_deferred).await
            }
            (Reply::Entry { channel, ticket, secret }, ..) => {
                self.reply(exchange, secret.unseal(), is_deferred).await?;
                self.host
                    .send(Input::Receipt(channel, Receipt::Shown { ticket, at: clock::now() }));
                Ok(())
            }
        }
    }

    /// Privately. The words go first, and a picture or a file is added to them afterwards.
    async fn reply(
        &self,
        exchange: &Exchange,
        mut message: Message,
        is_deferred: bool,
    ) -> Result<(), Failure> {
        let words = self.payload(&message);
        match (is_deferred, exchange.origin) {
            (true, Origin::Control) => return self.follow_up(exchange, &message).await,
            (true, _) => self.edit_reply(exchange, &words).await?,
            (false, _) => {
                self.call_back(exchange, callback::reply(words.clone().ephemeral())).await?
            }
        }
        let _ = exchange.answered.set(true);
        if let Some(file) = message.file.take() {
            let attached = self.edit_reply(exchange, &words.attach(file, None)).await;
            if attached.is_err() {
                self.edit_reply(
                    exchange,
                    &self.payload(&service::unattached(Language::default(), message)),
                )
                .await?;
            }
            return attached;
        }
        if let Some(scene) = message.picture.filter(|_| exchange.may_attach)
            && let Some(picture) = easel::draw(&scene).await
        {
            self.edit_reply(exchange, &words.attach(picture, Some(scene.alt_text()))).await?;
        }
        Ok(())
    }

    async fn call_back(&self, exchange: &Exchange, response: Value) -> Result<(), Failure> {
        let route = Route::InteractionResponse {
            interaction_id: exchange.id.0.into(),
            token: &exchange.token,
        };
        let request = payload::request(LightMethod::Post, route, &response);
        match retry(3, || self.rest.send_unlimited(request.clone(), Some(CALLBACK_TIMEOUT))).await {
            // An earlier attempt got through, though its answer did not.
            Err(failure) if failure.has_code(&[ALREADY_ANSWERED]) => Ok(()),
            outcome => outcome.map(drop),
        }
    }

    async fn edit_reply(&self, exchange: &Exchange, payload: &Payload) -> Result<(), Failure> {
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: self.application.id,
            token: &exchange.token,
        };
        retry(3, || self.rest.send_unlimited(payload.request(LightMethod::Patch, route), None))
            .await
            .map(drop)
    }

    /// A follow-up has no nonce, so one that may have arrived is not sent again.
    async fn follow_up(&self, exchange: &Exchange, message: &Message) -> Result<(), Failure> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.application.id,
            token: &exchange.token,
        };
        let request = self.payload(message).ephemeral().request(LightMethod::Post, route);
        let was_turned_away = |failure: &Failure| matches!(failure, Failure::Busy { .. });
        retry_if(4, was_turned_away, || {
            self.rest.send_unlimited(request.clone(), Some(FOLLOW_UP_TIMEOUT))
        })
        .await
        .map(drop)
    }

    pub(super) fn payload(&self, message: &Message) -> Payload {
        Payload::new(message, &self.hearing.timeline.lock())
    }
}
