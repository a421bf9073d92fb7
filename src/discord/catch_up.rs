//! Finding out from a channel's history whether the gateway has missed anything.

use std::time::Duration;

use serenity::all::Message;
use serenity::http::{LightMethod, Request, Route};
use tracing::warn;

use super::pacer::Priority;
use super::rest::retry;
use super::{Bot, listener};
use crate::clock;
use crate::games::describe::Medium;
use crate::ids::ChannelId;
use crate::protocol::Receipt;
use crate::time::Moment;

/// A message younger than this may simply be on its way.
const IN_FLIGHT: Duration = Duration::from_secs(1);

impl Bot {
    pub(super) async fn catch_up(&self, channel: ChannelId, since: Moment) -> Receipt {
        let overdue = clock::now() - IN_FLIGHT;
        let after = self.hearing.timeline.lock().snowflake_at(since);
        let request =
            Request::new(Route::ChannelMessages { channel_id: channel.0.into() }, LightMethod::Get)
                .params(Some(vec![("after", after.to_string()), ("limit", 100.to_string())]));
        let mut history: Vec<Message> =
            match retry(2, || self.rest.fetch(Priority::Entry, request.clone())).await {
                Ok(history) => history,
                Err(failure) if failure.is_passing() => {
                    return Receipt::Missed { since, chat: vec![] };
                }
                // Discord is there, and without permission to read history that is all we can learn.
                Err(_) => return Receipt::CaughtUp,
            };
        history.sort_by_key(|message| message.id);

        let (mut has_missed, mut chat) = (false, vec![]);
        for message in history {
            let at = self.hearing.timeline.lock().made_at(message.id.get());
            let was_due = at <= overdue && (!message.author.bot || self.hearing.has_echoed());
            if !(was_due || has_missed) || !self.hearing.is_news(message.id.get(), &message.content)
            {
                continue;
            }
            // The bot's own edits change a message's text without its being news.
            has_missed |= message.edited_timestamp.is_none();
            let medium =
                if message.edited_timestamp.is_some() { Medium::Edit } else { Medium::Channel };
            chat.extend(listener::chat(message, medium, at));
        }
        if !has_missed {
            return Receipt::CaughtUp;
        }
        warn!(%channel, "the gateway missed messages; pausing the turn with its time given back");
        Receipt::Missed { since, chat }
    }
}
