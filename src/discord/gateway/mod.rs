//! The gateway, which brings Discord's events: as many shards as Discord recommends, kept connected.

mod connection;
mod handle;
mod liveness;
mod session;
mod shard;
mod sign_ins;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use futures::future::try_join_all;
use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::json;
use serenity::constants::Opcode;
use serenity::http::{LightMethod, Request, Route};
use tokio::sync::SetOnce;
use twilight_gateway::queue::InMemoryQueue;
use twilight_gateway::{ConfigBuilder, Intents};

pub use handle::ShardHandle;
pub use twilight_gateway::ShardId;

use super::incoming::Event;
use super::rest::{FOREVER, Failure, Priority, Rest, retry};
use super::{JOINS_CALLS, SignInError};
use crate::ids::{ChannelId, ServerId};
use session::{Address, Endpoint};
use shard::{Fatal, Shard, ShardContext};
use sign_ins::SignIns;

const INTENTS: Intents = Intents::GUILDS
    .union(Intents::GUILD_MESSAGES)
    .union(Intents::DIRECT_MESSAGES)
    .union(Intents::MESSAGE_CONTENT)
    .union(if JOINS_CALLS { Intents::GUILD_VOICE_STATES } else { Intents::empty() });

pub struct Gateway {
    rest: Arc<Rest>,
    sign_ins: SignIns,
    shards: Mutex<Vec<Arc<ShardHandle>>>,
    closing: SetOnce<()>,
}

impl Gateway {
    pub fn new(rest: Arc<Rest>) -> Self {
        let sign_ins = SignIns::new(rest.clone());
        Self { rest, sign_ins, shards: Mutex::default(), closing: SetOnce::new() }
    }

    /// Hands each shard's events to `on_event`, in order. Returns `Ok` after [`Self::close`].
    pub async fn run(&self, on_event: impl Fn(ShardId, Event)) -> Result<(), SignInError> {
        let endpoint = tokio::select! {
            endpoint = self.find_endpoint() => endpoint?,
            _ = self.closing.wait() => return Ok(()),
        };
        let Self { sign_ins, closing, .. } = self;
        let shared = ShardContext { endpoint: &endpoint, sign_ins, closing, on_event: &on_event };
        loop {
            let total = sign_ins.recommended_shards().await.get();
            let shards = (0..total).map(|number| {
                let (handle, commands) = ShardHandle::new();
                let (id, handle, shared) = (ShardId::new(number, total), Arc::new(handle), &shared);
                self.shards.lock().push(handle.clone());
                async move { Shard::new(id, shared, &handle, commands).run().await }
            });
            let ended = try_join_all(shards).await;
            self.shards.lock().clear();
            match ended {
                Ok(_) => return Ok(()),
                Err(Fatal::WrongShardCount) => {}
                Err(Fatal::Refused(error)) => return Err(error),
            }
        }
    }

    pub fn close(&self) {
        let _ = self.closing.set(());
    }

    /// Replaces every shard's connection.
    pub fn reconnect(&self) {
        self.shards.lock().iter().for_each(|shard| shard.reconnect());
    }

    pub fn is_connected(&self) -> bool {
        let shards = self.shards.lock();
        !shards.is_empty() && shards.iter().all(|shard| shard.is_connected())
    }

    pub fn sign_ins(&self) -> u64 {
        self.sign_ins.spent()
    }

    pub fn shard(&self, number: usize) -> Option<Arc<ShardHandle>> {
        self.shards.lock().get(number).cloned()
    }

    /// Joins a server's voice channel, or leaves if `channel` is `None`.
    pub fn update_voice_state(&self, server: ServerId, channel: Option<ChannelId>) {
        let state = json!({
            "guild_id": server.to_string(),
            "channel_id": channel.map(|channel| channel.to_string()),
            "self_mute": false,
            "self_deaf": false,
        });
        let shards = self.shards.lock();
        if let Some(shard) = shard_of(server, shards.len()).and_then(|number| shards.get(number)) {
            shard.send(json!({ "op": Opcode::VoiceStateUpdate, "d": state }).to_string());
        }
    }

    async fn find_endpoint(&self) -> Result<Endpoint, SignInError> {
        #[derive(Deserialize)]
        struct Found {
            url: String,
        }
        let request = Request::new(Route::Gateway, LightMethod::Get);
        let Found { url } =
            retry(FOREVER, || self.rest.fetch(Priority::Urgent, request.clone())).await?;
        let address = Address::parse(&url)
            .ok_or_else(|| Failure::NoAnswer(format!("{url:?} is no gateway address")))?;
        // `SignIns` spaces the sign-ins, so twilight's queue is set to hold nothing back.
        let no_queue = InMemoryQueue::new(0, 0, Duration::ZERO, 0);
        let config = ConfigBuilder::new(self.rest.token.header(), INTENTS).queue(no_queue).build();
        Ok(Endpoint { config, address })
    }
}

/// The number of the shard that carries a server's events, unless there are no shards.
fn shard_of(server: ServerId, total: usize) -> Option<usize> {
    (server.0 >> 22).checked_rem(total as u64)?.try_into().ok()
}
