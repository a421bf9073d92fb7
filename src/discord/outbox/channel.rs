//! A game's channel: notices and remarks in order, and relayed clues when there is room.

use std::collections::VecDeque;
use std::time::Duration;

use reqwest::StatusCode;
use serenity::http::{LightMethod, Request, Route};
use tokio::time::Instant;
use tracing::warn;

use super::lanes::{Lane, Lanes, Next};
use super::lines::Lines;
use crate::discord::hearing::digest;
use crate::discord::pacer::Priority;
use crate::discord::payload::{Payload, fresh_nonce};
use crate::discord::rest::{Failure, retry};
use crate::discord::{Bot, easel};

use crate::ids::{ChannelId, MessageId};
use crate::protocol::{Input, Message, Notice, Placement, Receipt};

const MOST_WAITING: usize = 32;
const REMARK_LIFE: Duration = Duration::from_secs(10);
const CHANNEL_GONE: [isize; 2] = [10003, 10004];
const THREAD_CLOSED: [isize; 2] = [50083, 160_005];
const AUTOMOD: [isize; 2] = [200_000, 200_001];

#[derive(Default)]
pub struct ChannelLane {
    queue: VecDeque<Item>,
    pub lines: Lines<4>,
    pub is_text_only: bool,
    live: Option<MessageId>,
    /// The newest message in the channel, whoever sent it.
    newest: Option<MessageId>,
}

pub enum Item {
    Notice(Notice),
    Remark { message: Message, made: Instant },
}

impl ChannelLane {
    /// A live message that has yet to go is superseded by its next version.
    pub fn announce(&mut self, notice: Notice) {
        let is_superseded = |item: &Item| matches!(item, Item::Notice(older) if older.placement == notice.placement);
        if notice.placement.replaces() && self.queue.back().is_some_and(is_superseded) {
            self.queue.pop_back();
        }
        if self.queue.len() >= MOST_WAITING {
            self.queue.pop_front();
        }
        self.queue.push_back(Item::Notice(notice));
    }

    pub fn remark(&mut self, message: Message) {
        let is_repeat = self.queue.iter().any(
            |item| matches!(item, Item::Remark { message: waiting, .. } if *waiting == message),
        );
        if !is_repeat && self.queue.len() < MOST_WAITING {
            self.queue.push_back(Item::Remark { message, made: Instant::now() });
        }
    }

    pub fn note_message(&mut self, id: MessageId) {
        self.newest = self.newest.max(Some(id));
    }
}

impl Lane for ChannelLane {
    type Key = ChannelId;
    type Job = Item;

    fn all(bot: &Bot) -> &Lanes<Self> {
        &bot.outbox.channels
    }

    fn next(&mut self) -> Next<Item> {
        self.queue.retain(
            |item| !matches!(item, Item::Remark { made, .. } if made.elapsed() > REMARK_LIFE),
        );
        match self.queue.pop_front() {
            Some(item) => Next::Run(item),
            None => self.lines.next(|message| Item::Remark { message, made: Instant::now() }),
        }
    }

    async fn run(bot: &Bot, channel: ChannelId, item: Item) {
        let (sent, receipt) = match item {
            Item::Notice(notice) => {
                (bot.place(channel, &notice).await, Some(Receipt::Announced(notice.no)))
            }
            Item::Remark { message, .. } => {
                let payload = bot.payload(&message).once(fresh_nonce());
                (retry(3, || bot.post(channel, &payload)).await.map(drop), None)
            }
        };
        let receipt = match sent {
            Ok(()) => receipt,
            Err(failure) if failure.has_code(&CHANNEL_GONE) => {
                bot.outbox.channels.visit(channel, std::mem::take);
                return bot.host.send(Input::ChannelGone(channel));
            }
            Err(failure) if is_muting(&failure) => {
                warn!(%channel, %failure, "the bot may not post here; it needs View Channel and Send Messages");
                bot.outbox.channels.visit(channel, |lane| lane.queue.clear());
                Some(Receipt::Muted)
            }
            Err(failure) => {
                warn!(%channel, %failure, "a message was given up on");
                receipt
            }
        };
        if let Some(receipt) = receipt {
            bot.host.send(Input::Receipt(channel, receipt));
        }
    }
}

/// Includes a token that has been reset, so that notices are kept for a bot with the new one.
fn is_muting(failure: &Failure) -> bool {
    failure.has_code(&THREAD_CLOSED)
        || failure.has_status(StatusCode::UNAUTHORIZED)
        || (failure.has_status(StatusCode::FORBIDDEN) && !failure.has_code(&AUTOMOD))
}

impl Bot {
    /// Outlasts an outage. Whatever goes wrong with a picture, the words go without it.
    async fn place(&self, channel: ChannelId, notice: &Notice) -> Result<(), Failure> {
        let words = self.payload(&notice.message);
        let is_text_only =
            self.outbox.channels.visit(channel, |lane| lane.is_text_only) == Some(true);
        if let Some(scene) = notice.message.picture.as_ref().filter(|_| !is_text_only)
            && let Some(picture) = easel::draw(scene).await
        {
            let illustrated = words.clone().attach(picture, Some(scene.alt_text()));
            if retry(2, || self.try_to_place(channel, notice, &illustrated)).await.is_ok() {
                return Ok(());
            }
        }
        retry(u32::MAX, || self.try_to_place(channel, notice, &words)).await
    }

    async fn try_to_place(
        &self,
        channel: ChannelId,
        notice: &Notice,
        payload: &Payload,
    ) -> Result<(), Failure> {
        let (live, newest) = self
            .outbox
            .channels
            .visit(channel, |lane| (lane.live, lane.newest))
            .unwrap_or_default();
        let route = |id: MessageId| Route::ChannelMessage {
            channel_id: channel.0.into(),
            message_id: id.0.into(),
        };
        let may_edit = match notice.placement {
            Placement::Update => true,
            Placement::Bump => live.is_some() && live >= newest && notice.message.pings.is_empty(),
            Placement::Plain | Placement::Open => false,
        };
        let live = live.or(notice.live);
        if let Some(live) = live.filter(|_| may_edit) {
            match self
                .rest
                .send(Priority::Announcement, payload.request(LightMethod::Patch, route(live)))
                .await
            {
                // It has been deleted, or its thread archived. A new message mends both.
                Err(Failure::Refused { .. }) => {}
                edited => return edited.map(drop),
            }
        }

        // A restored backup, or a power cut, brings a number round again with other words.
        let nonce = digest((channel, notice.no, &notice.message.text));
        let id = self.post(channel, &payload.clone().once(nonce)).await?;
        if notice.placement != Placement::Plain {
            self.outbox.channels.visit(channel, |lane| lane.live = Some(id));
            self.host.send(Input::Receipt(channel, Receipt::Live(id)));
        }
        if let Some(old) = live.filter(|&old| notice.placement == Placement::Bump && old != id) {
            // An old board that stays behind is only clutter.
            let _ = self
                .rest
                .send(Priority::Announcement, Request::new(route(old), LightMethod::Delete))
                .await;
        }
        Ok(())
    }

    async fn post(&self, channel: ChannelId, payload: &Payload) -> Result<MessageId, Failure> {
        let posted = self.create_message(channel, Priority::Announcement, payload).await;
        self.outbox.channels.visit(channel, |lane| lane.lines.note_sent());
        posted.map(|(id, _)| id)
    }
}
