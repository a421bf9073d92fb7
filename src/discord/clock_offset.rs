//! Converts between Discord's clock and the host's, which may be any distance apart.

use parking_lot::Mutex;

use crate::time::Moment;

const DISCORD_EPOCH_MS: i64 = 1_420_070_400_000;
const TIMESTAMP_SHIFT: u32 = 22;
/// A reading counts for one to two of these, so that the offset follows a drifting clock.
const PERIOD_MS: i64 = 60_000;

/// Each of Discord's IDs holds the time of its making. Nothing arrives before it is made, so the
/// least delay between the two is the best measure of the offset.
#[derive(Default)]
pub struct ClockOffset(Mutex<Readings>);

#[derive(Default)]
struct Readings {
    period_began: Moment,
    /// For this period and the one before.
    least_delays: [Option<i64>; 2],
    /// Whether the next reading replaces all the others.
    are_outdated: bool,
}

impl ClockOffset {
    /// Takes a reading from an ID that has just arrived, and gives the moment it was made.
    pub fn observe(&self, snowflake: u64, now: Moment) -> Moment {
        self.0.lock().add(now.0 - unix_ms(snowflake), now);
        self.made_at(snowflake)
    }

    /// Measures afresh from the next reading on, because the host's clock may have been changed.
    pub fn measure_afresh(&self) {
        self.0.lock().are_outdated = true;
    }

    pub fn made_at(&self, snowflake: u64) -> Moment {
        self.to_moment(unix_ms(snowflake))
    }

    pub fn to_moment(&self, discord_ms: i64) -> Moment {
        Moment(discord_ms.saturating_add(self.offset_ms()))
    }

    pub fn to_discord_ms(&self, moment: Moment) -> i64 {
        moment.0.saturating_sub(self.offset_ms())
    }

    /// The lowest ID that anything made at `moment` can have.
    pub fn snowflake_at(&self, moment: Moment) -> u64 {
        u64::try_from(self.to_discord_ms(moment) - DISCORD_EPOCH_MS).unwrap_or(0) << TIMESTAMP_SHIFT
    }

    fn offset_ms(&self) -> i64 {
        self.0.lock().least_delays.into_iter().flatten().min().unwrap_or(0)
    }
}

impl Readings {
    fn add(&mut self, delay_ms: i64, now: Moment) {
        if self.are_outdated {
            *self = Self::default();
        }
        let [current, previous] = &mut self.least_delays;
        if now.0 - self.period_began.0 >= PERIOD_MS {
            (self.period_began, *previous) = (now, current.take());
        }
        *current = Some(current.map_or(delay_ms, |least| least.min(delay_ms)));
    }
}

fn unix_ms(snowflake: u64) -> i64 {
    (snowflake >> TIMESTAMP_SHIFT).cast_signed() + DISCORD_EPOCH_MS
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOON: i64 = 1_800_000_000_000;
    const HOUR: i64 = 3_600_000;
    /// The host's clock is an hour fast.
    const OURS: i64 = NOON + HOUR;

    fn made(ms_after_noon: i64) -> u64 {
        ClockOffset::default().snowflake_at(Moment(NOON + ms_after_noon))
    }

    #[test]
    fn a_late_arrival_keeps_the_moment_it_was_made() {
        let offset = ClockOffset::default();
        offset.observe(made(0), Moment(OURS + 20));
        assert_eq!(offset.observe(made(1_000), Moment(OURS + 4_000)), Moment(OURS + 1_020));
    }

    #[test]
    fn events_replayed_after_a_long_outage_keep_theirs_too() {
        let offset = ClockOffset::default();
        offset.observe(made(0), Moment(OURS));
        assert_eq!(offset.observe(made(5_000), Moment(OURS + 300_000)), Moment(OURS + 5_000));
    }

    #[test]
    fn a_host_clock_that_was_set_forwards_is_followed_once_measured_afresh() {
        let (offset, later) = (ClockOffset::default(), Moment(OURS + HOUR + 1_000));
        offset.observe(made(0), Moment(OURS));
        offset.measure_afresh();
        assert_eq!(offset.observe(made(1_000), later), later);
    }
}
