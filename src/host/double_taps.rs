//! Tells a double tap from two presses. The second half of one lands on whichever button has taken
//! the place of the first.

use std::time::Duration;

use hashlink::LruCache;

use crate::ids::UserId;
use crate::time::Moment;

/// Nobody reads a new button and decides to press it as quickly as this.
const SHORTEST_GAP: Duration = Duration::from_millis(400);
const PEOPLE_KEPT: usize = 1024;

/// When each person last pressed a button that was let through.
pub struct DoubleTaps(LruCache<UserId, Moment>);

impl DoubleTaps {
    pub fn new() -> Self {
        Self(LruCache::new(PEOPLE_KEPT))
    }

    /// Whether a tap stamped `at` is to count. The two halves may arrive in either order.
    pub fn admit(&mut self, person: UserId, at: Moment) -> bool {
        let is_near = |&last: &Moment| at.since(last).max(last.since(at)) < SHORTEST_GAP;
        let is_double = self.0.peek(&person).is_some_and(is_near);
        if !is_double {
            self.0.insert(person, at);
        }
        !is_double
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_same_persons_tap_within_400_ms_is_refused() {
        let mut taps = DoubleTaps::new();
        let admitted = [(1, 1_000), (2, 1_001), (1, 1_399), (1, 900), (1, 1_400)]
            .map(|(person, at)| taps.admit(UserId(person), Moment(at)));
        assert_eq!(admitted, [true, true, false, false, true]);
    }
}
