//! Keeps under Discord's global limit, and spends it on what matters most.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until, timeout};

/// A second, and a little for requests that bunch up on the way.
const WINDOW: Duration = Duration::from_millis(1040);
/// A normal request that has waited this long becomes urgent, so that urgent ones cannot starve it.
const PROMOTE_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// Somebody's time depends on it, as with a secret card or the call to guess.
    Urgent,
    Normal,
    /// It tells a guesser that they scored, and is worthless once it is late.
    Tick,
    /// Play goes on without it, as with the guesses shown on a card.
    Optional,
}

impl Priority {
    /// How much of the limit may already be spent. The rest is headroom for what is more urgent.
    fn share_percent(self) -> usize {
        match self {
            Self::Urgent => 100,
            Self::Normal => 88,
            Self::Tick => 84,
            Self::Optional => 68,
        }
    }
}

pub struct Pacer {
    limit: usize,
    /// Requests of one priority are admitted in the order they came.
    queues: [Mutex<()>; 4],
    window: parking_lot::Mutex<Window>,
}

#[derive(Default)]
struct Window {
    admitted: VecDeque<Instant>,
    held_until: Option<Instant>,
}

impl Pacer {
    pub fn new(per_second: NonZeroU32) -> Self {
        Self {
            limit: per_second.get() as usize,
            queues: Default::default(),
            window: parking_lot::Mutex::default(),
        }
    }

    pub async fn admit(&self, priority: Priority) {
        let waiting = self.wait_in_queue(priority);
        if priority != Priority::Normal {
            waiting.await;
        } else if timeout(PROMOTE_AFTER, waiting).await.is_err() {
            self.wait_in_queue(Priority::Urgent).await;
        }
    }

    async fn wait_in_queue(&self, priority: Priority) {
        let _first_in_queue = self.queues[priority as usize].lock().await;
        while let Some(retry_at) =
            self.try_admit((self.limit * priority.share_percent() / 100).max(1))
        {
            sleep_until(retry_at).await;
        }
    }

    /// Admits nothing for this long, because Discord says that the limit has been passed.
    pub fn hold(&self, wait: Duration) {
        self.window.lock().held_until = Instant::now().checked_add(wait);
    }

    /// Counts a request and gives `None`, or else gives the time to try again.
    fn try_admit(&self, allowance: usize) -> Option<Instant> {
        let (now, mut window) = (Instant::now(), self.window.lock());
        while window.admitted.front().is_some_and(|&at| at + WINDOW <= now) {
            window.admitted.pop_front();
        }
        let in_the_way = window
            .admitted
            .len()
            .checked_sub(allowance)
            .and_then(|index| window.admitted.get(index));
        let retry_at =
            in_the_way.map(|&at| at + WINDOW).max(window.held_until.filter(|&until| until > now));
        if retry_at.is_none() {
            window.admitted.push_back(now);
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
            pacer.admit(Priority::Urgent).await;
            admitted.push(Instant::now());
        }
        assert!(admitted.windows(51).all(|run| run[50] - run[0] > Duration::from_secs(1)));
        assert!(admitted[199] - admitted[0] < Duration::from_secs(4));
    }

    #[tokio::test(start_paused = true)]
    async fn an_urgent_request_goes_at_once_when_normal_ones_have_to_wait() {
        let (pacer, start) = (pacer(), Instant::now());
        for _ in 0..44 {
            pacer.admit(Priority::Normal).await;
        }
        pacer.admit(Priority::Urgent).await;
        assert_eq!(start.elapsed(), Duration::ZERO);
        pacer.admit(Priority::Normal).await;
        assert!(start.elapsed() >= WINDOW);
    }

    #[tokio::test(start_paused = true)]
    async fn urgent_requests_cannot_starve_a_normal_one() {
        let (pacer, start) = (pacer(), Instant::now());
        let flood = async {
            for _ in 0..1000 {
                pacer.admit(Priority::Urgent).await;
            }
        };
        let normal = async {
            pacer.admit(Priority::Normal).await;
            start.elapsed()
        };
        assert!(tokio::join!(flood, normal).1 <= PROMOTE_AFTER + 2 * WINDOW);
    }

    #[tokio::test(start_paused = true)]
    async fn a_global_refusal_holds_everything_back() {
        let (pacer, start) = (pacer(), Instant::now());
        pacer.hold(Duration::from_secs(3));
        pacer.admit(Priority::Urgent).await;
        assert!(start.elapsed() >= Duration::from_secs(3));
    }
}
