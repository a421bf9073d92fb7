//! Direct messages, and who cannot be sent them.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serde_json::json;
use serenity::http::{LightMethod, Route};
use tokio::sync::OnceCell;
use tokio::time::Instant;
use tracing::debug;

use crate::discord::Bot;
use crate::discord::pacer::Priority;
use crate::discord::payload::{self, Payload};
use crate::discord::recent::Recent;
use crate::discord::rest::{Created, Failure, retry};
use crate::ids::{ChannelId, MessageId, UserId};
use crate::time::Moment;

/// Each refusal counts towards a ban, so closed DMs are tried about once a turn.
const KNOCK_AGAIN_AFTER: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Dms {
    channels: Mutex<Recent<UserId, Arc<OnceCell<ChannelId>>, 8192>>,
    refused: Mutex<Recent<UserId, Instant, 2048>>,
}

impl Bot {
    /// `None` if their DMs are closed, or Discord keeps failing.
    pub(super) async fn send_dm(
        &self,
        to: UserId,
        priority: Priority,
        attempts: u32,
        payload: Payload,
    ) -> Option<(MessageId, Moment)> {
        let dms = &self.outbox.dms;
        if dms.refused.lock().get(&to).is_some_and(|refused| refused.elapsed() < KNOCK_AGAIN_AFTER)
        {
            return None;
        }
        let sent = retry(attempts, || async {
            self.create_message(self.dm_channel(to).await?, priority, &payload).await
        })
        .await;
        self.outbox.words.set(to, |lane| lane.lines.note_sent());
        if let Err(failure) = &sent {
            debug!(%failure, "a DM was not delivered");
            if !failure.is_passing() {
                dms.refused.lock().insert(to, Instant::now());
            }
        }
        sent.ok()
    }

    /// Opened once, however many messages are waiting for it. An entry may be one of them.
    async fn dm_channel(&self, person: UserId) -> Result<ChannelId, Failure> {
        let cell = {
            let mut channels = self.outbox.dms.channels.lock();
            let cell = channels.get(&person).cloned().unwrap_or_default();
            channels.insert(person, cell.clone());
            cell
        };
        let open = || async {
            let request = payload::request(
                LightMethod::Post,
                Route::UserMeDmChannels,
                &json!({ "recipient_id": person.to_string() }),
            );
            Ok(ChannelId(self.rest.fetch::<Created>(Priority::Entry, request).await?.id()))
        };
        cell.get_or_try_init(open).await.copied()
    }
}
