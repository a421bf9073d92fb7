//! Keeps a secret that was sent by DM up to date. Edits have lanes apart from the secrets' own, and
//! are dropped under pressure, so one never delays the next card.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::lanes::{Lane, LaneWorker, Lanes, Next};
use super::private::PrivateMessages;
use crate::discord::clock_offset::ClockOffset;
use crate::discord::payload::Payload;
use crate::ids::{ChannelId, MessageId, UserId};
use crate::protocol::{Secret, Ticket};

/// Discord allows five edits in five seconds. Whatever comes in between is shown by the next.
const GAP: Duration = Duration::from_millis(1050);
/// An edit that has waited this long is out of date.
const LIFE: Duration = Duration::from_secs(3);

pub struct SecretEdits {
    lanes: Lanes<EditLane>,
    private: Arc<PrivateMessages>,
    offset: Arc<ClockOffset>,
}

#[derive(Default)]
pub struct EditLane {
    /// The latest secret to have arrived by DM.
    pub sent: Option<(Ticket, MessageId)>,
    /// It may be for a secret that is still on its way.
    pub waiting: Option<(Ticket, Secret)>,
    last_edit: Option<Instant>,
}

impl SecretEdits {
    pub fn new(private: Arc<PrivateMessages>, offset: Arc<ClockOffset>) -> Self {
        Self { lanes: Lanes::default(), private, offset }
    }
}

impl Lane for EditLane {
    type Key = (UserId, ChannelId);
    type Job = (MessageId, Secret);

    fn next(&mut self) -> Next<Self::Job> {
        let waiting = self.waiting.as_ref().map(|&(ticket, _)| ticket);
        let Some((_, message)) = self.sent.filter(|&(sent, _)| Some(sent) == waiting) else {
            return Next::Idle;
        };
        let now = Instant::now();
        if let Some(due) = self.last_edit.map(|last| last + GAP).filter(|&due| due > now) {
            return Next::Wait(due);
        }
        self.last_edit = Some(now);
        self.waiting.take().map(|(_, secret)| (message, secret)).into()
    }
}

impl LaneWorker<EditLane> for SecretEdits {
    fn lanes(&self) -> &Lanes<EditLane> {
        &self.lanes
    }

    async fn run(&self, (to, _): (UserId, ChannelId), (message, secret): (MessageId, Secret)) {
        let payload = Payload::new(&secret.unseal(), &self.offset);
        let _ = timeout(LIFE, self.private.edit_dm(to, message, &payload)).await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::SecretNo;
    use crate::ids::GameId;

    #[tokio::test(start_paused = true)]
    async fn only_the_newest_version_goes_and_only_to_its_own_card() {
        let ticket = |no| Ticket { game: GameId(1), secret: SecretNo(no) };
        let version = |no, text: &str| Some((ticket(no), Secret::new(text.into())));
        let mut lane = EditLane { waiting: version(2, "a"), ..EditLane::default() };
        lane.sent = Some((ticket(1), MessageId(1)));
        assert!(matches!(lane.next(), Next::Idle));
        lane.sent = Some((ticket(2), MessageId(2)));
        assert!(matches!(lane.next(), Next::Run((MessageId(2), _))));

        for text in ["b", "c"] {
            lane.waiting = version(2, text);
            assert!(matches!(lane.next(), Next::Wait(_)));
        }
        tokio::time::advance(GAP).await;
        let Next::Run((_, secret)) = lane.next() else { panic!("no edit is due") };
        assert_eq!(secret.unseal().text, "c");
    }
}
