//! Messages in a game's channel.

mod lane;

use std::sync::Arc;

use reqwest::StatusCode;
use serenity::http::{LightMethod, Request};
use tracing::warn;

use super::lanes::{LaneWorker, Lanes};
use crate::clock;
use crate::discord::clock_offset::ClockOffset;
use crate::discord::coverage::digest;
use crate::discord::incoming::Identified;
use crate::discord::payload::{Payload, message_route, random_nonce};
use crate::discord::pictures;
use crate::discord::rest::{FOREVER, Failure, Priority, Rest, retry, retry_if};
use crate::host::Host;
use crate::ids::{ChannelId, MessageId};
use crate::protocol::{Input, Message, Notice, Placement, Receipt};
use crate::time::Moment;
use lane::{Item, PublicLane};

const CHANNEL_GONE: [isize; 2] = [10003, 10004];
const THREAD_CLOSED: [isize; 2] = [50083, 160_005];
const AUTOMOD: [isize; 2] = [200_000, 200_001];

pub struct PublicMessages {
    lanes: Lanes<PublicLane>,
    rest: Arc<Rest>,
    offset: Arc<ClockOffset>,
    host: Arc<Host>,
}

impl LaneWorker<PublicLane> for PublicMessages {
    fn lanes(&self) -> &Lanes<PublicLane> {
        &self.lanes
    }

    async fn run(&self, channel: ChannelId, (item, priority): (Item, Priority)) {
        let (sent, receipt) = match item {
            Item::Notice(notice) => {
                let sent = self.send_notice(channel, priority, &notice).await;
                let live = self.lanes.visit(channel, |lane| lane.live).flatten();
                (sent, Some(Receipt::Announced { no: notice.no, live }))
            }
            Item::Remark { message, expires } => {
                (self.send_remark(channel, priority, &message, expires).await, None)
            }
        };
        let receipt = match sent {
            Ok(()) => receipt,
            Err(failure) if failure.has_code(&CHANNEL_GONE) => {
                self.lanes.visit(channel, std::mem::take);
                return self.host.send(Input::ChannelGone(channel));
            }
            Err(failure) if forbids_posting(&failure) => {
                warn!(%channel, %failure, "the bot may not post here; it needs View Channel and Send Messages, and a mention in a private thread");
                self.lanes.visit(channel, PublicLane::drop_waiting);
                Some(Receipt::Muted)
            }
            Err(failure) => {
                warn!(%channel, %failure, "a message was given up on");
                receipt
            }
        };
        if let Some(receipt) = receipt {
            self.host.send(Input::Receipt(channel, receipt));
        }
    }
}

/// Includes a token that has been reset, so that notices are kept for a bot with the new one.
fn forbids_posting(failure: &Failure) -> bool {
    failure.has_code(&THREAD_CLOSED)
        || failure.is_unauthorised()
        || (failure.has_status(StatusCode::FORBIDDEN) && !failure.has_code(&AUTOMOD))
}

impl PublicMessages {
    pub fn new(rest: Arc<Rest>, offset: Arc<ClockOffset>, host: Arc<Host>) -> Self {
        Self { lanes: Lanes::default(), rest, offset, host }
    }

    async fn send_remark(
        &self,
        channel: ChannelId,
        priority: Priority,
        message: &Message,
        expires: Moment,
    ) -> Result<(), Failure> {
        let (payload, nonce) = (Payload::new(message, &self.offset), random_nonce());
        let is_worth_retrying = |failure: &Failure| failure.is_outage() && clock::now() < expires;
        let post = || self.post(channel, priority, &payload, nonce);
        retry_if(FOREVER, is_worth_retrying, post).await.map(drop)
    }

    /// Outlasts an outage. Whatever goes wrong with a picture, the text goes without it.
    async fn send_notice(
        &self,
        channel: ChannelId,
        priority: Priority,
        notice: &Notice,
    ) -> Result<(), Failure> {
        let text = Payload::new(&notice.message, &self.offset);
        let is_text_only = self.lanes.visit(channel, |lane| lane.is_text_only) == Some(true);
        if let Some(scene) = notice.message.picture.as_ref().filter(|_| !is_text_only)
            && let Some(picture) = pictures::draw(scene).await
        {
            let illustrated = text.clone().with_file(picture, Some(scene.alt_text()));
            if retry(2, || self.place(channel, priority, notice, &illustrated)).await.is_ok() {
                return Ok(());
            }
        }
        retry(FOREVER, || self.place(channel, priority, notice, &text)).await
    }

    /// Makes one attempt to put a notice where its placement says.
    async fn place(
        &self,
        channel: ChannelId,
        priority: Priority,
        notice: &Notice,
        payload: &Payload,
    ) -> Result<(), Failure> {
        let known = self.lanes.visit(channel, |lane| (lane.live, lane.is_live_message_last()));
        let (live, is_last) = known.unwrap_or_default();
        let live = live.or(notice.live);
        let may_edit = match notice.placement {
            Placement::Update => true,
            Placement::Bump => is_last && notice.message.pings.is_empty(),
            Placement::Plain | Placement::Open => false,
        };
        if let Some(live) = live.filter(|_| may_edit) {
            match self.rest.send(priority, payload.edit(channel, live)).await {
                // It has been deleted, or its thread archived. A new message mends both.
                Err(Failure::Refused { .. }) => {}
                edited => return edited.map(drop),
            }
        }

        // A restored backup, or a power cut, brings a number round again with another text.
        let nonce = digest((channel, notice.no, &notice.message.text));
        let id = self.post(channel, priority, payload, nonce).await?;
        if notice.placement != Placement::Plain {
            self.lanes.visit(channel, |lane| lane.live = Some(id));
        }
        if let Some(old) = live.filter(|&old| notice.placement == Placement::Bump && old != id) {
            // An old board that stays behind is only clutter.
            let delete = Request::new(message_route(channel, old), LightMethod::Delete);
            let _ = self.rest.send(priority, delete).await;
        }
        Ok(())
    }

    async fn post(
        &self,
        channel: ChannelId,
        priority: Priority,
        payload: &Payload,
        nonce: u64,
    ) -> Result<MessageId, Failure> {
        let posted = self.rest.fetch::<Identified>(priority, payload.create(channel, nonce)).await;
        self.lanes.visit(channel, |lane| lane.relay.note_sent());
        let id = MessageId(posted?.id());
        self.offset.observe(id.0, clock::now());
        self.lanes.visit(channel, |lane| lane.note_message(id));
        Ok(id)
    }
}
