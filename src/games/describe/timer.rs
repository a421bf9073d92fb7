//! A turn's timer, which runs only while a describer has the entry.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::time::Moment;

/// How long before the end the players are warned.
pub const WARNING: Duration = Duration::from_secs(10);
/// How long after the end an answer given in time may take to arrive.
pub const GRACE: Duration = Duration::from_secs(1);
/// An answer that is held up for longer than this gets its time back, even after "Time!".
pub const HOLD_UP: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Timer {
    /// The entry is on its way.
    Stopped {
        left: Duration,
    },
    Running {
        until: Moment,
    },
    /// Time is up, and the last answers are arriving.
    Overtime {
        until: Moment,
    },
}

impl Timer {
    pub fn until(self) -> Option<Moment> {
        match self {
            Self::Stopped { .. } => None,
            Self::Running { until } | Self::Overtime { until } => Some(until),
        }
    }

    pub fn left(self, at: Moment) -> Duration {
        match self {
            Self::Stopped { left } => left,
            Self::Running { until } | Self::Overtime { until } => until.since(at),
        }
    }

    pub fn is_up(self, at: Moment) -> bool {
        self.until().is_some_and(|until| at >= until)
    }
}
