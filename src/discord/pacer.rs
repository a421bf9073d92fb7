//! Keeps under Discord's global limit, and spends it on what matters most.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

/// A second, and a little for requests that bunch up on the way.
const WINDOW: Duration = Duration::from_millis(1040);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    Entry,
    Announcement,
    Decoration,
}

impl Priority {
    /// How much of the limit may already be spent. The rest is headroom for what is more urgent.
    fn share_percent(self) -> usize {
        match self {
            Self::Entry => 100,
            Self::Announcement => 88,
            Self::Decoration => 72,
        }
    }
}

pub struct Pacer {
    limit: usize,
    /// Requests of one priority are admitted in the order they came.
    queues: [Mutex<()>; 3],
    ledger: parking_lot::Mutex<Ledger>,
}

#[derive(Default)]
struct Ledger {
    admitted: VecDeque<Instant>,
    held_until: Option<Instant>,
}

impl Pacer {
    pub fn new(per_second: NonZeroU32) -> Self {
        Self {
            limit: per_second.get() as usize,
            queues: Default::default(),
            ledger: parking_lot::Mutex::default(),
        }
    }

    pub async fn admit(&self, priority: Priority) {
        let _turn = self.queues[priority as usize].lock().await;
        while let Some(retry_at) =
            self.try_admit((self.limit * priority.share_percent() / 100).max(1))
        {
            sleep_until(retry_at).await;
        }
    }

    /// Discord says that the limit has been passed after all.
    pub fn hold(&self, wait: Duration) {
        self.ledger.lock().held_until = Instant::now().checked_add(wait);
    }

    fn try_admit(&self, allowance: usize) -> Option<Instant> {
        let (now, mut ledger) = (Instant::now(), self.ledger.lock());
        while ledger.admitted.front().is_some_and(|&at| at + WINDOW <= now) {
            ledger.admitted.pop_front();
        }
        let in_the_way = ledger
            .admitted
            .len()
            .checked_sub(allowance)
            .and_then(|index| ledger.admitted.get(index));
        let retry_at =
            in_the_way.map(|&at| at + WINDOW).max(ledger.held_until.filter(|&until| until > now));
        if retry_at.is_none() {
            ledger.admitted.push_back(now);
        }
        retry_at
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pacer() -> Pacer {
        Pacer::new(NonZeroU32::new(50).unwrap())
    }

    #[tokio::test(start_paused = true)]
    async fn no_second_holds_more_than_the_limit() {
        let (pacer, mut admitted) = (pacer(), vec![]);
        for _ in 0..200 {
            pacer.admit(Priority::Entry).await;
            admitted.push(Instant::now());
        }
        assert!(admitted.windows(51).all(|run| run[50] - run[0] > Duration::from_secs(1)));
        assert!(admitted[199] - admitted[0] < Duration::from_secs(4));
    }

    #[tokio::test(start_paused = true)]
    async fn an_entry_goes_at_once_when_announcements_have_to_wait() {
        let (pacer, start) = (pacer(), Instant::now());
        for _ in 0..44 {
            pacer.admit(Priority::Announcement).await;
        }
        pacer.admit(Priority::Entry).await;
        assert_eq!(start.elapsed(), Duration::ZERO);
        pacer.admit(Priority::Announcement).await;
        assert!(start.elapsed() >= WINDOW);
    }

    #[tokio::test(start_paused = true)]
    async fn a_global_refusal_holds_everything_back() {
        let (pacer, start) = (pacer(), Instant::now());
        pacer.hold(Duration::from_secs(3));
        pacer.admit(Priority::Entry).await;
        assert!(start.elapsed() >= Duration::from_secs(3));
    }
}
