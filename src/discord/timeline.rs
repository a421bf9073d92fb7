//! Discord's clock, as ours. The two may be any distance apart.

use crate::time::Moment;

const DISCORD_EPOCH_MS: i64 = 1_420_070_400_000;
const TIMESTAMP_SHIFT: u32 = 22;
/// A reading counts for one to two of these, so that the offset follows a drifting clock.
const PERIOD_MS: i64 = 60_000;

/// Nothing arrives before it is made, so the least gap between a stamp and its arrival is the best
/// measure of the offset.
#[derive(Default)]
pub struct Timeline {
    period_began: Moment,
    least_gaps: [Option<i64>; 2],
}

impl Timeline {
    /// Takes a reading from an ID that has just arrived, and gives the moment it was made.
    pub fn observe(&mut self, snowflake: u64, now: Moment) -> Moment {
        let [current, previous] = &mut self.least_gaps;
        if now.0 - self.period_began.0 >= PERIOD_MS {
            (self.period_began, *previous) = (now, current.take());
        }
        let gap = now.0 - unix_ms(snowflake);
        *current = Some(current.map_or(gap, |least| least.min(gap)));
        self.made_at(snowflake)
    }

    pub fn made_at(&self, snowflake: u64) -> Moment {
        self.to_ours(unix_ms(snowflake))
    }

    pub fn to_ours(&self, discord_ms: i64) -> Moment {
        Moment(discord_ms.saturating_add(self.offset()))
    }

    pub fn to_discord_ms(&self, moment: Moment) -> i64 {
        moment.0.saturating_sub(self.offset())
    }

    /// The lowest ID that anything made at `moment` can have.
    pub fn snowflake_at(&self, moment: Moment) -> u64 {
        u64::try_from(self.to_discord_ms(moment) - DISCORD_EPOCH_MS).unwrap_or(0) << TIMESTAMP_SHIFT
    }

    fn offset(&self) -> i64 {
        self.least_gaps.into_iter().flatten().min().unwrap_or(0)
    }
}

fn unix_ms(snowflake: u64) -> i64 {
    (snowflake >> TIMESTAMP_SHIFT).cast_signed() + DISCORD_EPOCH_MS
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOON: i64 = 1_800_000_000_000;
    /// The host's clock is an hour fast.
    const OURS: i64 = NOON + 3_600_000;

    fn made(ms_after_noon: i64) -> u64 {
        Timeline::default().snowflake_at(Moment(NOON + ms_after_noon))
    }

    #[test]
    fn a_late_arrival_keeps_the_moment_it_was_made() {
        let mut timeline = Timeline::default();
        timeline.observe(made(0), Moment(OURS + 20));
        assert_eq!(timeline.observe(made(1_000), Moment(OURS + 4_000)), Moment(OURS + 1_020));
    }

    #[test]
    fn events_replayed_after_a_long_outage_keep_theirs_too() {
        let mut timeline = Timeline::default();
        timeline.observe(made(0), Moment(OURS));
        assert_eq!(timeline.observe(made(5_000), Moment(OURS + 300_000)), Moment(OURS + 5_000));
    }
}
