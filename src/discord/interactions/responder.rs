//! Answers interactions in time, and uses their tokens for private messages in a channel.
//!
//! No secret can turn public here. A deferral is always private, a token is kept only for commands
//! that are never answered publicly, and the message under a button is never edited.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures::TryFutureExt;
use hashlink::LruCache;
use parking_lot::Mutex;
use serenity::all::{
    ApplicationId, CreateAutocompleteResponse, CreateInteractionResponse as Response,
    CreateInteractionResponseMessage,
};
use tokio::sync::{SetOnce, oneshot};
use tokio::time::timeout;
use tracing::warn;

use super::webhook::Webhook;
use crate::clock;
use crate::discord::clock_offset::ClockOffset;
use crate::discord::incoming::{Interaction, InteractionData};
use crate::discord::payload::{self, Payload};
use crate::discord::pictures;
use crate::discord::rest::{Failure, Rest};
use crate::host::Host;
use crate::ids::{ChannelId, RequestId, UserId};
use crate::language::Language;
use crate::protocol::{ChannelInfo, Input, Message, Permission, Receipt, Reply};
use crate::time::Moment;
use crate::view::service;

/// Discord allows three seconds for a first response, the journey included.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);
const TOKENS_KEPT: usize = 4096;

pub struct Responder {
    application: ApplicationId,
    rest: Arc<Rest>,
    offset: Arc<ClockOffset>,
    host: Arc<Host>,
    awaiting_host: Mutex<HashMap<RequestId, oneshot::Sender<Reply>>>,
    /// Each person's latest exchange in each channel.
    latest: Mutex<LruCache<(UserId, ChannelId), Arc<Exchange>>>,
}

/// An interaction that is being answered, or has been.
pub struct Exchange {
    webhook: Webhook,
    trigger: Trigger,
    /// For the little that is said here rather than by the host.
    language: Language,
    may_attach: bool,
    expires: Moment,
    /// Whether the first response got through. Until it has, a follow-up would fail or replace it.
    answered: SetOnce<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Trigger {
    CommandOrForm,
    ButtonOrMenu,
    Autocomplete,
}

impl Responder {
    pub fn new(
        application: ApplicationId,
        rest: Arc<Rest>,
        offset: Arc<ClockOffset>,
        host: Arc<Host>,
    ) -> Self {
        let latest = Mutex::new(LruCache::new(TOKENS_KEPT));
        Self { application, rest, offset, host, awaiting_host: Mutex::default(), latest }
    }

    /// Takes the host's reply to a request.
    pub fn deliver(&self, request: RequestId, reply: Reply) {
        if let Some(waiting) = self.awaiting_host.lock().remove(&request) {
            let _ = waiting.send(reply);
        }
    }

    /// Shows `payload` at the bottom of the channel to one person, and gives the moment it appeared.
    /// Gives `None` if they have not acted there lately.
    pub async fn show_in_channel(
        &self,
        person: UserId,
        channel: ChannelId,
        payload: &Payload,
    ) -> Option<Result<Moment, Failure>> {
        let exchange = self.latest.lock().get(&(person, channel)).cloned()?;
        if clock::now() >= exchange.expires || !*exchange.answered.wait().await {
            return None;
        }
        Some(exchange.webhook.follow_up(payload).await)
    }

    /// Also gives the host's reply, once it comes.
    pub(super) fn open(
        &self,
        interaction: &Interaction,
        place: &ChannelInfo,
        at: Moment,
    ) -> (Arc<Exchange>, oneshot::Receiver<Reply>) {
        let (sender, reply) = oneshot::channel();
        self.awaiting_host.lock().insert(interaction.id, sender);
        let exchange = Exchange {
            webhook: Webhook {
                rest: self.rest.clone(),
                application: self.application,
                interaction: interaction.id,
                token: interaction.token.clone(),
            },
            trigger: match interaction.data {
                InteractionData::Command(_) | InteractionData::Form(_) => Trigger::CommandOrForm,
                InteractionData::Component(_) => Trigger::ButtonOrMenu,
                InteractionData::Autocomplete(_) => Trigger::Autocomplete,
            },
            language: interaction.locale.unwrap_or_default(),
            may_attach: !place.missing.contains(&Permission::AttachFiles),
            expires: at + TOKEN_LIFE,
            answered: SetOnce::new(),
        };
        (Arc::new(exchange), reply)
    }

    pub(super) fn keep_for_follow_ups(
        &self,
        person: UserId,
        channel: ChannelId,
        it: &Arc<Exchange>,
    ) {
        self.latest.lock().insert((person, channel), it.clone());
    }

    pub(super) async fn respond(&self, exchange: &Exchange, reply: oneshot::Receiver<Reply>) {
        let outcome = self.await_and_send(exchange, reply).await;
        self.awaiting_host.lock().remove(&exchange.webhook.interaction);
        let _ = exchange.answered.set(outcome.is_ok());
        if let Err(failure) = outcome {
            warn!(%failure, "an interaction went unanswered");
        }
    }

    async fn await_and_send(
        &self,
        exchange: &Exchange,
        mut reply: oneshot::Receiver<Reply>,
    ) -> Result<(), Failure> {
        let respond = |response| exchange.webhook.respond(response).map_ok(drop);
        let (reply, is_deferred) = match timeout(DEFER_AFTER, &mut reply).await {
            Ok(reply) => (reply.ok(), false),
            Err(_) => {
                respond(match exchange.trigger {
                    Trigger::CommandOrForm => private_deferral(),
                    Trigger::ButtonOrMenu => Response::Acknowledge,
                    Trigger::Autocomplete => return respond(suggestions(vec![])).await,
                })
                .await?;
                (timeout(TOKEN_LIFE, reply).await.ok().and_then(Result::ok), true)
            }
        };
        let Some(reply) = reply else { return Ok(()) };
        let message = match (reply, exchange.trigger, is_deferred) {
            (Reply::Suggestions(names), ..) => return respond(suggestions(names)).await,
            (_, Trigger::Autocomplete, _) => return respond(suggestions(vec![])).await,
            (Reply::Form(form), _, false) => {
                return respond(Response::Modal(payload::modal(form))).await;
            }
            (Reply::Done(_), Trigger::ButtonOrMenu, false) => {
                return respond(Response::Acknowledge).await;
            }
            (Reply::Done(_), Trigger::ButtonOrMenu, true) => return Ok(()),
            (Reply::Public(message), _, false) => {
                return respond(Payload::new(&message, &self.offset).reply(false)).await;
            }
            (Reply::Entry { channel, ticket, secret }, ..) => {
                let at = self.reply_privately(exchange, secret.unseal(), is_deferred).await?;
                self.host.send(Input::Receipt(channel, Receipt::Shown { ticket, at }));
                return Ok(());
            }
            // A form can only be a first response.
            (Reply::Form(_), _, true) => service::busy(exchange.language).into(),
            (Reply::Done(text), ..) => text.into(),
            (Reply::Public(message) | Reply::Private(message), ..) => message,
        };
        self.reply_privately(exchange, message, is_deferred).await.map(drop)
    }

    /// Sends the text first, and then adds any picture or file. Gives the moment the text appeared.
    async fn reply_privately(
        &self,
        exchange: &Exchange,
        mut message: Message,
        is_deferred: bool,
    ) -> Result<Moment, Failure> {
        let (webhook, text) = (&exchange.webhook, Payload::new(&message, &self.offset));
        let shown_at = match (is_deferred, exchange.trigger) {
            (true, Trigger::ButtonOrMenu) => return webhook.follow_up(&text).await,
            (true, _) => webhook.edit_reply(&text).await?,
            (false, _) => webhook.respond(text.reply(true)).await?,
        };
        let _ = exchange.answered.set(true);
        if let Some(file) = message.file.take() {
            if let Err(failure) = webhook.edit_reply(&text.with_file(file, None)).await {
                let apology =
                    Payload::new(&service::unattached(exchange.language, message), &self.offset);
                webhook.edit_reply(&apology).await?;
                return Err(failure);
            }
        } else if let Some(scene) = message.picture.filter(|_| exchange.may_attach)
            && let Some(picture) = pictures::draw(&scene).await
        {
            webhook.edit_reply(&text.with_file(picture, Some(scene.alt_text()))).await?;
        }
        Ok(shown_at)
    }
}

/// Whatever comes next takes the deferred reply's audience, not its own.
fn private_deferral() -> Response {
    Response::Defer(CreateInteractionResponseMessage::new().ephemeral(true))
}

fn suggestions(names: Vec<String>) -> Response {
    let choices = names.into_iter().map(Into::into).collect();
    Response::Autocomplete(CreateAutocompleteResponse::new().set_choices(choices))
}
