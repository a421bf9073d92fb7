//! Everything private to one person that is not an entry.

use std::collections::VecDeque;

use super::lanes::{Lane, Lanes, Next};
use super::lines::Lines;
use crate::discord::Bot;
use crate::discord::pacer::Priority;
use crate::discord::payload::fresh_nonce;
use crate::ids::{ChannelId, UserId};
use crate::protocol::{Delivery, Message};

const MOST_WAITING: usize = 4;

#[derive(Default)]
pub struct WordLane {
    queue: VecDeque<Word>,
    /// Two of a DM's five messages are kept free for entries.
    pub lines: Lines<3>,
}

pub struct Word {
    /// The game's channel, if the word may be shown there instead.
    channel: Option<ChannelId>,
    by: Delivery,
    message: Message,
}

impl Word {
    pub fn new(channel: Option<ChannelId>, by: Delivery, message: Message) -> Self {
        Self { channel, by, message }
    }
}

impl WordLane {
    pub fn say(&mut self, word: Word) {
        if self.queue.iter().any(|waiting| waiting.message == word.message) {
            return;
        }
        if self.queue.len() >= MOST_WAITING {
            self.queue.pop_front();
        }
        self.queue.push_back(word);
    }

    /// An entry has gone ahead, and what was to be said before it would now mislead.
    pub fn overtake(&mut self, game: ChannelId) {
        self.queue.retain(|word| word.channel != Some(game));
    }
}

impl Lane for WordLane {
    type Key = UserId;
    type Job = Word;

    fn all(bot: &Bot) -> &Lanes<Self> {
        &bot.outbox.words
    }

    fn next(&mut self) -> Next<Word> {
        match self.queue.pop_front() {
            Some(word) => Next::Run(word),
            None => self.lines.next(|message| Word::new(None, Delivery::Dm, message)),
        }
    }

    async fn run(bot: &Bot, to: UserId, Word { channel, by, message }: Word) {
        let payload = bot.payload(&message).once(fresh_nonce());
        let is_sent = by == Delivery::Dm
            && bot.send_dm(to, Priority::Announcement, 2, payload).await.is_some();
        if let Some(channel) = channel.filter(|_| !is_sent) {
            bot.tell_here(to, channel, &message).await;
        }
    }
}
