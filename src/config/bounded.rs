//! Numbers that cannot leave their range.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The length of a turn.
pub type Seconds = Bounded<5, 300>;
/// The segment that FINISH is on.
pub type Length = Bounded<10, 98>;
/// The most describers that a team fields at once.
pub type Describers = Bounded<1, 2>;
/// Passes allowed in a turn.
pub type Passes = Bounded<0, 3>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Bounded<const MIN: u16, const MAX: u16>(u16);

#[derive(Debug, thiserror::Error)]
#[error("must be a whole number from {min} to {max}")]
pub struct OutOfRange {
    min: u16,
    max: u16,
}

impl<const MIN: u16, const MAX: u16> Bounded<MIN, MAX> {
    pub const RANGE: (u16, u16) = (MIN, MAX);
    pub const LEAST: Self = Self(MIN);
    pub const MOST: Self = Self(MAX);

    /// Those of `numbers` that are in range.
    pub fn among(numbers: impl IntoIterator<Item = i64>) -> impl Iterator<Item = Self> {
        numbers.into_iter().filter_map(|number| number.try_into().ok())
    }

    pub fn get(self) -> u16 {
        self.0
    }
}

impl<const MIN: u16, const MAX: u16> TryFrom<i64> for Bounded<MIN, MAX> {
    type Error = OutOfRange;

    fn try_from(number: i64) -> Result<Self, OutOfRange> {
        let fits = u16::try_from(number).ok().filter(|number| (MIN..=MAX).contains(number));
        fits.map(Self).ok_or(OutOfRange { min: MIN, max: MAX })
    }
}

impl<const MIN: u16, const MAX: u16> fmt::Display for Bounded<MIN, MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
