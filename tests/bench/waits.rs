//! A sample of waiting times.

use std::time::Duration;

/// The wait for something that never came.
pub const FOR_EVER: Duration = Duration::MAX;

/// Shortest first, and never empty.
pub struct Waits(Vec<Duration>);

impl Waits {
    pub fn new(mut waits: Vec<Duration>) -> Self {
        assert!(!waits.is_empty(), "nothing was timed");
        waits.sort();
        Self(waits)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn median(&self) -> Duration {
        self.percentile(50)
    }

    pub fn longest(&self) -> Duration {
        self.percentile(100)
    }

    pub fn percent_within(&self, limit: Duration) -> usize {
        100 * self.0.partition_point(|&wait| wait <= limit) / self.count()
    }

    /// The time within which this share of the waits ended.
    pub fn percentile(&self, percent: usize) -> Duration {
        self.0[(self.count() * percent).div_ceil(100) - 1]
    }
}

pub fn ms(wait: Duration) -> String {
    let ms = wait.as_secs_f64() * 1000.0;
    match wait {
        FOR_EVER => "never".into(),
        _ if ms < 10.0 => format!("{ms:.2} ms"),
        _ => format!("{ms:.0} ms"),
    }
}
