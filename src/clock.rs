//! The running clock. It keeps up with a host that has slept, and it never goes back.
//!
//! The system's monotonic clock stands still during sleep, and its wall clock can be set back.
//! This clock counts monotonic time, and adds each leap forwards that the wall clock makes.

use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::time::Moment;

/// The wall clock may gain less than this without its counting as a sleep.
const SHORTEST_SLEEP: Duration = Duration::from_secs(5);
/// Tokio's timers stand still during sleep too, so a long wait reads the clock this often.
const CHECK_EVERY: Duration = Duration::from_millis(500);

static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
static CLOCK: LazyLock<Mutex<Clock>> = LazyLock::new(|| Mutex::new(Clock::new(wall_time())));
/// Tells [`next_wake`] of a leap, whoever was the first to read the clock after it.
static LEAPT: Notify = Notify::const_new();

pub fn now() -> Moment {
    let mut clock = CLOCK.lock();
    let origin = clock.origin;
    let now = clock.read(STARTED.elapsed(), wall_time());
    if clock.origin != origin {
        LEAPT.notify_one();
    }
    now
}

/// Moves the clock on to `moment` if it is behind, as it is when the wall clock was set back since
/// an earlier run.
pub fn advance_to(moment: Moment) {
    let behind = moment.since(now());
    let mut clock = CLOCK.lock();
    clock.origin = clock.origin + behind;
}

pub async fn sleep_until(moment: Moment) {
    while now() < moment {
        tokio::time::sleep(moment.since(now()).min(CHECK_EVERY)).await;
    }
    // If the moment passed while the host slept, word of the sleep must get there first.
    tokio::task::yield_now().await;
}

/// Waits until the host has slept or the process has been frozen, and gives the time that was lost.
pub async fn next_wake() -> Duration {
    let mut before = now();
    loop {
        let _ = tokio::time::timeout(CHECK_EVERY, LEAPT.notified()).await;
        let after = now();
        if after.since(before) >= SHORTEST_SLEEP {
            return after.since(before);
        }
        before = after;
    }
}

fn wall_time() -> Moment {
    Moment(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

struct Clock {
    /// This clock's reading, less the monotonic time since the start.
    origin: Moment,
    /// The same for the wall clock, as of its last leap.
    wall_origin: Moment,
}

impl Clock {
    fn new(wall: Moment) -> Self {
        Self { origin: wall, wall_origin: wall }
    }

    fn read(&mut self, uptime: Duration, wall: Moment) -> Moment {
        let wall_origin = wall - uptime;
        let gained = wall_origin.since(self.wall_origin);
        if gained >= SHORTEST_SLEEP {
            self.origin = self.origin + gained;
            self.wall_origin = wall_origin;
        } else if self.wall_origin.since(wall_origin) >= SHORTEST_SLEEP {
            self.wall_origin = wall_origin;
        }
        self.origin + uptime
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Takes and gives seconds. The clock starts at 10,000.
    fn readings<const N: usize>(uptime_and_wall: [(u64, i64); N]) -> [i64; N] {
        let mut clock = Clock::new(Moment(10_000_000));
        uptime_and_wall.map(|(uptime, wall)| {
            clock.read(Duration::from_secs(uptime), Moment(wall * 1000)).0 / 1000
        })
    }

    #[test]
    fn time_asleep_is_counted_once() {
        assert_eq!(readings([(1, 10_001), (2, 13_602), (3, 13_603)]), [10_001, 13_602, 13_603]);
    }

    #[test]
    fn a_wall_clock_set_back_is_ignored_and_hides_no_later_sleep() {
        assert_eq!(readings([(1, 6_401), (2, 6_402), (3, 6_463)]), [10_001, 10_002, 10_063]);
    }

    #[test]
    fn short_sleeps_are_counted_when_they_add_up() {
        assert_eq!(readings([(1, 10_004), (2, 10_008)]), [10_001, 10_008]);
    }
}
