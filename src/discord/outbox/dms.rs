//! Direct messages, and who cannot be sent them.

use std::sync::Arc;
use std::time::Duration;

use hashlink::LruCache;
use parking_lot::Mutex;
use serde_json::json;
use serenity::http::{LightMethod, Route};
use tokio::sync::OnceCell;
use tokio::time::Instant;
use tracing::debug;

use crate::clock;
use crate::discord::clock_offset::ClockOffset;
use crate::discord::incoming::Identified;
use crate::discord::payload::Payload;
use crate::discord::rest::{Failure, Priority, Rest, json_request, retry_if};
use crate::ids::{ChannelId, MessageId, UserId};
use crate::time::Moment;

/// Each refusal counts towards a ban, so closed DMs are tried about once a turn.
const TRY_CLOSED_AGAIN_AFTER: Duration = Duration::from_secs(60);
const PEOPLE_KEPT: usize = 8192;

pub struct Dms {
    rest: Arc<Rest>,
    offset: Arc<ClockOffset>,
    channels: Mutex<LruCache<UserId, Arc<OnceCell<ChannelId>>>>,
    refused_at: Mutex<LruCache<UserId, Instant>>,
}

#[derive(Clone)]
pub struct Dm {
    pub to: UserId,
    pub payload: Payload,
    pub nonce: u64,
    pub priority: Priority,
    pub attempts: usize,
}

/// A message that Discord has taken, and when.
#[derive(Clone, Copy)]
pub struct Sent {
    pub id: MessageId,
    pub at: Moment,
}

/// Why a private message was not delivered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Undelivered {
    /// The network or Discord failed.
    Outage,
    /// This way of reaching the person is closed, or limited for a long while.
    Closed,
}

impl Dms {
    pub fn new(rest: Arc<Rest>, offset: Arc<ClockOffset>) -> Self {
        Self {
            rest,
            offset,
            channels: Mutex::new(LruCache::new(PEOPLE_KEPT)),
            refused_at: Mutex::new(LruCache::new(PEOPLE_KEPT)),
        }
    }

    pub async fn send(&self, dm: &Dm) -> Result<Sent, Undelivered> {
        let refused_at = self.refused_at.lock().peek(&dm.to).copied();
        if refused_at.is_some_and(|at| at.elapsed() < TRY_CLOSED_AGAIN_AFTER) {
            return Err(Undelivered::Closed);
        }
        retry_if(dm.attempts, Failure::is_outage, || self.send_once(dm)).await.map_err(|failure| {
            debug!(%failure, "a DM was not delivered");
            if !failure.is_temporary() {
                self.refused_at.lock().insert(dm.to, Instant::now());
            }
            if failure.is_outage() { Undelivered::Outage } else { Undelivered::Closed }
        })
    }

    /// Tried once, and only if there is room under Discord's limit.
    pub async fn edit(&self, to: UserId, id: MessageId, payload: &Payload) -> Result<(), Failure> {
        let request = payload.edit(self.channel_of(to).await?, id);
        self.rest.send(Priority::Optional, request).await.map(drop)
    }

    async fn send_once(&self, dm: &Dm) -> Result<Sent, Failure> {
        let request = dm.payload.create(self.channel_of(dm.to).await?, dm.nonce);
        let id = self.rest.fetch::<Identified>(dm.priority, request).await?.id();
        Ok(Sent { id: MessageId(id), at: self.offset.observe(id, clock::now()) })
    }

    /// Opens the channel once, however many messages wait for it. A secret may be one of them.
    async fn channel_of(&self, person: UserId) -> Result<ChannelId, Failure> {
        let cell = {
            let mut channels = self.channels.lock();
            let cell = channels.get(&person).cloned().unwrap_or_default();
            channels.insert(person, cell.clone());
            cell
        };
        let open = || async {
            let body = json!({ "recipient_id": person.to_string() });
            let request = json_request(LightMethod::Post, Route::UserMeDmChannels, &body);
            Ok(ChannelId(self.rest.fetch::<Identified>(Priority::Urgent, request).await?.id()))
        };
        cell.get_or_try_init(open).await.copied()
    }
}
