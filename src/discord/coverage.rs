//! What the gateway has delivered: which messages, how far on each shard, and with what gaps.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use hashlink::LruCache;
use parking_lot::Mutex;

use super::gateway::ShardId;
use crate::ids::{ChannelId, UserId};
use crate::protocol::HeardUntil;
use crate::time::Moment;

const IDS_KEPT: usize = 8192;
const CHANNELS_KEPT: usize = 8192;
/// The shard that carries every DM.
const DM_SHARD: usize = 0;

pub struct Coverage {
    /// The least of the shards' own.
    heard_until: HeardUntil,
    state: Mutex<CoverageState>,
}

struct CoverageState {
    shards: Vec<ShardCoverage>,
    shard_of_channel: LruCache<ChannelId, usize>,
    /// A digest of the latest text of each recent message or interaction.
    delivered: LruCache<u64, u64>,
    bot: Option<UserId>,
    /// Whether the gateway has delivered any of the bot's own messages.
    echoes_bot: bool,
}

#[derive(Clone, Copy, Default)]
struct ShardCoverage {
    heard_until: Moment,
    /// When the last stretch ended in which events may have been lost.
    gap_until: Moment,
}

impl Coverage {
    pub fn new(heard_until: HeardUntil) -> Self {
        let state = CoverageState {
            shards: vec![],
            shard_of_channel: LruCache::new(CHANNELS_KEPT),
            delivered: LruCache::new(IDS_KEPT),
            bot: None,
            echoes_bot: false,
        };
        Self { heard_until, state: Mutex::new(state) }
    }

    /// Records a new session. If it follows another, gives the start of the gap between them.
    pub fn note_session(&self, id: ShardId, bot: Option<UserId>, now: Moment) -> Option<Moment> {
        let mut state = self.state.lock();
        state.bot = bot.or(state.bot);
        state.shards.resize(id.total() as usize, ShardCoverage::default());
        let shard = state.shards.get_mut(id.number() as usize)?;
        let since = Some(shard.heard_until).filter(|&since| since != Moment::default());
        *shard =
            ShardCoverage { heard_until: now, gap_until: since.map_or(shard.gap_until, |_| now) };
        self.publish(&state);
        since
    }

    /// Records that no shard could be served until `now`, and gives the start of that gap.
    pub fn note_sleep(&self, now: Moment) -> Moment {
        self.state.lock().shards.iter_mut().for_each(|shard| shard.gap_until = now);
        self.heard_until.last()
    }

    /// Records that a shard has delivered everything up to `at`.
    pub fn note_heard(&self, id: ShardId, at: Moment) {
        let mut state = self.state.lock();
        if let Some(shard) = state.shards.get_mut(id.number() as usize) {
            shard.heard_until = shard.heard_until.max(at);
        }
        self.publish(&state);
    }

    pub fn note_channel(&self, id: ShardId, channel: ChannelId) {
        self.state.lock().shard_of_channel.insert(channel, id.number() as usize);
    }

    pub fn note_author(&self, author: UserId) {
        let mut state = self.state.lock();
        state.echoes_bot |= state.bot == Some(author);
    }

    /// Records a delivery. Gives false for a repeat, and so for an edit that left the text alone.
    pub fn note_delivery(&self, snowflake: u64, text: &str) -> bool {
        let text = digest(text);
        self.state.lock().delivered.insert(snowflake, text) != Some(text)
    }

    pub fn was_delivered(&self, snowflake: u64) -> bool {
        self.state.lock().delivered.contains_key(&snowflake)
    }

    pub fn is_bot(&self, author: UserId) -> bool {
        self.state.lock().bot == Some(author)
    }

    /// Whether the gateway can be expected to deliver this author's messages.
    pub fn delivers(&self, author: UserId) -> bool {
        let state = self.state.lock();
        state.echoes_bot || state.bot != Some(author)
    }

    /// The numbers of the shards that a game in `channel` depends on.
    pub fn shards_for(&self, channel: ChannelId) -> Vec<usize> {
        let state = self.state.lock();
        match state.shard_of_channel.peek(&channel) {
            Some(&DM_SHARD) => vec![DM_SHARD],
            Some(&own) => vec![DM_SHARD, own],
            None => (0..state.shards.len()).collect(),
        }
    }

    /// The channels whose games are known not to depend on this shard.
    pub fn channels_independent_of(&self, id: ShardId) -> HashSet<ChannelId> {
        let (number, state) = (id.number() as usize, self.state.lock());
        let channels = state.shard_of_channel.iter();
        channels
            .filter(|&(_, &own)| ![DM_SHARD, own].contains(&number))
            .map(|(it, _)| *it)
            .collect()
    }

    /// Whether any of these shards may have lost events after `since`.
    pub fn has_gap_after(&self, shards: &[usize], since: Moment) -> bool {
        let state = self.state.lock();
        shards.iter().filter_map(|&number| state.shards.get(number)).any(|it| since < it.gap_until)
    }

    fn publish(&self, state: &CoverageState) {
        // A quiet shard would otherwise leave this before another's gap, which would then be
        // reported again at every deadline.
        let past_their_gaps = state.shards.iter().filter(|it| it.heard_until >= it.gap_until);
        let last_gap = past_their_gaps.map(|shard| shard.gap_until).max();
        if let Some(at) = state.shards.iter().map(|shard| shard.heard_until).min().max(last_gap) {
            self.heard_until.beat(at);
        }
    }
}

/// A hash that is the same in every run of one build.
pub fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
