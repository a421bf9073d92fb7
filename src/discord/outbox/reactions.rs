//! ✅ and 🤏, which are dropped if they cannot go in time.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::ReactionType;
use serenity::http::{LightMethod, Request, Route};
use tokio::time::{Instant, timeout_at};

use super::lanes::{Lane, LaneWorker, Lanes, Next};
use crate::discord::rest::{Priority, Rest, retry};
use crate::ids::{ChannelId, MessageId};
use crate::protocol::Mark;

/// By then the guess has scrolled away.
const LIFE: Duration = Duration::from_secs(6);

pub struct Reactions {
    lanes: Lanes<ReactionLane>,
    rest: Arc<Rest>,
}

#[derive(Default)]
pub struct ReactionLane {
    queue: VecDeque<Reaction>,
    pub is_forbidden: bool,
}

pub struct Reaction {
    message: MessageId,
    mark: Mark,
    expires: Instant,
}

impl ReactionLane {
    pub fn add(&mut self, message: MessageId, mark: Mark) {
        let most_waiting = match mark {
            Mark::Right => 16,
            Mark::Close => 3,
        };
        if !self.is_forbidden && self.queue.len() < most_waiting {
            self.queue.push_back(Reaction { message, mark, expires: Instant::now() + LIFE });
        }
    }
}

impl Lane for ReactionLane {
    type Key = ChannelId;
    type Job = Reaction;

    fn next(&mut self) -> Next<Reaction> {
        self.queue.retain(|reaction| reaction.expires > Instant::now());
        self.queue.pop_front().into()
    }
}

impl Reactions {
    pub fn new(rest: Arc<Rest>) -> Self {
        Self { lanes: Lanes::default(), rest }
    }
}

impl LaneWorker<ReactionLane> for Reactions {
    fn lanes(&self) -> &Lanes<ReactionLane> {
        &self.lanes
    }

    async fn run(&self, channel: ChannelId, Reaction { message, mark, expires }: Reaction) {
        // The card that a right guess has earned gets onto the wire first.
        tokio::task::yield_now().await;
        let reaction = &ReactionType::from(mark.emoji()).as_data();
        let route = Route::ChannelMessageReactionMe {
            channel_id: channel.0.into(),
            message_id: message.0.into(),
            reaction,
        };
        let priority = match mark {
            Mark::Right => Priority::Tick,
            Mark::Close => Priority::Optional,
        };
        let reacting = retry(2, || self.rest.send(priority, Request::new(route, LightMethod::Put)));
        let _ = timeout_at(expires, reacting).await;
    }
}
