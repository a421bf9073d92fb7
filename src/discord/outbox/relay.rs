//! Relayed clues and mirrored guesses, batched to leave room under five messages in five seconds.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::time::Instant;

use super::lanes::Next;
use crate::ids::ChannelId;
use crate::protocol::Message;
use crate::view::text;

const WINDOW: Duration = Duration::from_millis(5100);
const GAP: Duration = Duration::from_millis(1300);
/// In a flood the oldest lines go, since the newest are the ones worth reading.
const MOST_WAITING: usize = 30;

/// The lines that wait to go to one destination. A batch goes only while fewer than `SHARE`
/// messages of any kind have gone there in the last window.
#[derive(Default)]
pub struct Relay<const SHARE: usize> {
    /// Each line, with the channel of the game that it comes from.
    waiting: VecDeque<(ChannelId, String)>,
    last_batch: Option<Instant>,
    /// When the last `SHARE` messages went.
    sent: VecDeque<Instant>,
}

impl<const SHARE: usize> Relay<SHARE> {
    pub fn add(&mut self, game: ChannelId, line: String) {
        if self.waiting.len() >= MOST_WAITING {
            self.waiting.pop_front();
        }
        self.waiting.push_back((game, line));
    }

    pub fn drop_from(&mut self, game: ChannelId) {
        self.waiting.retain(|(own, _)| *own != game);
    }

    /// Counts a message to the same destination.
    pub fn note_sent(&mut self) {
        if self.sent.len() >= SHARE {
            self.sent.pop_front();
        }
        self.sent.push_back(Instant::now());
    }

    pub fn next<Job>(&mut self, job: impl FnOnce(Message) -> Job) -> Next<Job> {
        if self.waiting.is_empty() {
            return Next::Idle;
        }
        let has_room =
            self.sent.front().filter(|_| self.sent.len() >= SHARE).map(|&oldest| oldest + WINDOW);
        if let Some(due) =
            has_room.max(self.last_batch.map(|last| last + GAP)).filter(|&due| due > Instant::now())
        {
            return Next::Wait(due);
        }
        self.last_batch = Some(Instant::now());
        let mut length = 0;
        let lengths = self.waiting.iter().map(|(_, line)| text::length(line) + 1);
        let fitting = lengths.take_while(|more| {
            length += more;
            length <= Message::MAX_CHARS
        });
        let batch = fitting.count().max(1);
        let batch: Vec<_> = self.waiting.drain(..batch).map(|(_, line)| line).collect();
        Next::Run(job(batch.join("\n").into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_steady_stream_arrives_whole_and_within_its_share() {
        let (mut relay, mut batches) = (Relay::<3>::default(), vec![]);
        for tick in 0..300 {
            if tick < 200 && tick % 3 == 0 {
                relay.add(ChannelId(1), tick.to_string());
            }
            if let Next::Run(text) = relay.next(|message| message.text) {
                relay.note_sent();
                batches.push((Instant::now(), text));
            }
            tokio::time::advance(Duration::from_millis(100)).await;
        }
        assert_eq!(batches.iter().flat_map(|(_, text)| text.lines()).count(), 67);
        assert!(batches.windows(4).all(|run| run[3].0 - run[0].0 > Duration::from_secs(5)));
    }
}
