//! Discord's IDs, which carry the time of their making.

use std::fmt;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Serialize, Serializer};
use serde_json::Value;
use serenity::model::Timestamp;

const EPOCH_MS: i64 = 1_420_070_400_000;
const TIME_SHIFT: u32 = 22;
const FOUNDING_ID: u64 = 1_200_000_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u64);

impl Id {
    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }

    /// Discord takes an ID as a string or as a number.
    pub fn from_json(value: &Value) -> Option<Self> {
        value.as_u64().map(Self).or_else(|| Self::parse(value.as_str()?))
    }

    pub fn unix_ms(self) -> i64 {
        (self.0 >> TIME_SHIFT) as i64 + EPOCH_MS
    }

    pub fn timestamp(self) -> Timestamp {
        Timestamp::from_millis(self.unix_ms()).expect("a time that an ID can hold")
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

pub struct Snowflakes {
    pub skew_ms: i64,
    made: u64,
    founded: u64,
}

impl Snowflakes {
    pub fn new(skew_ms: i64) -> Self {
        Self { skew_ms, made: 0, founded: 0 }
    }

    pub fn now_ms(&self) -> i64 {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).expect("a clock set after 1970");
        now.as_millis() as i64 + self.skew_ms
    }

    pub fn fresh(&mut self) -> Id {
        self.stamped(self.now_ms())
    }

    /// For servers, channels and people: the same in every run, so that a kept database finds its own.
    pub fn lasting(&mut self) -> Id {
        self.founded += 1;
        Id(FOUNDING_ID + self.founded)
    }

    pub fn stamped(&mut self, unix_ms: i64) -> Id {
        self.made += 1;
        Id(((unix_ms - EPOCH_MS) as u64) << TIME_SHIFT | (self.made % (1 << TIME_SHIFT)))
    }
}
