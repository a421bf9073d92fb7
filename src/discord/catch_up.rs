//! Finding out whether the gateway has missed anything, and recovering what the channel still holds.

use std::time::Duration;

use serenity::all::Message;
use serenity::http::{LightMethod, Request, Route};
use tracing::warn;

use super::pacer::Priority;
use super::rest::retry;
use super::{Bot, listener};
use crate::clock;
use crate::ids::ChannelId;
use crate::protocol::Receipt;
use crate::said::Way;
use crate::time::Moment;

/// A message younger than this may simply be on its way.
const IN_FLIGHT: Duration = Duration::from_secs(1);
/// How long after one of the bot's messages a turn waits for its echo.
const LATE_ECHO: Duration = Duration::from_secs(3);

impl Bot {
    pub(super) async fn catch_up(&self, channel: ChannelId, since: Moment) -> Receipt {
        let overdue = clock::now() - IN_FLIGHT;
        // What was heard last may have overtaken something, and its time is only an estimate.
        let after = self.hearing.timeline.lock().snowflake_at(since - IN_FLIGHT);
        let request =
            Request::new(Route::ChannelMessages { channel_id: channel.0.into() }, LightMethod::Get)
                .params(Some(vec![("after", after.to_string()), ("limit", 100.to_string())]));
        let mut history: Vec<Message> =
            match retry(2, || self.rest.fetch(Priority::Entry, request.clone())).await {
                Ok(history) => history,
                Err(failure) if failure.is_passing() => {
                    return Receipt::Missed { since, chat: vec![] };
                }
                // The bot may not read it.
                Err(_) => vec![],
            };
        history.sort_by_key(|message| message.id);

        // Presses and clues by DM leave no trace in the history, so a quiet one proves little.
        let (mut has_missed, mut chat) = (self.hearing.has_gap_after(since), vec![]);
        for message in history {
            let at = self.hearing.timeline.lock().made_at(message.id.get());
            let was_due = at <= overdue
                && !self.hearing.has_gap_after(at)
                && (!message.author.bot || self.hearing.has_echoed());
            if !(was_due || has_missed) || !self.hearing.is_news(message.id.get(), &message.content)
            {
                continue;
            }
            // The bot's own edits change a message's text without its being news.
            has_missed |= message.edited_timestamp.is_none();
            let way = if message.edited_timestamp.is_some() { Way::Edited } else { Way::Typed };
            chat.extend(listener::chat(message, way, at));
        }
        if !has_missed && !self.stays_silent().await {
            return Receipt::CaughtUp;
        }
        warn!(%channel, "the gateway missed events; giving the game its time back");
        Receipt::Missed { since, chat }
    }

    async fn stays_silent(&self) -> bool {
        let Some(sent) = self.hearing.silent_since() else { return false };
        clock::sleep_until(sent + LATE_ECHO).await;
        self.hearing.silent_since() == Some(sent)
    }
}
