use rand::{Rng, RngCore};
use serde::{Deserialize, Serialize};

/// Where the arrow came to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spin {
    WideGreen,
    NarrowGreen,
    Orange,
    Red,
}

impl Spin {
    pub fn draw(rng: &mut dyn RngCore) -> Self {
        match rng.random_range(0..7) {
            0..3 => Self::WideGreen,
            3..5 => Self::NarrowGreen,
            5 => Self::Orange,
            _ => Self::Red,
        }
    }

    pub fn places(self) -> u16 {
        match self {
            Self::WideGreen => 2,
            Self::NarrowGreen => 3,
            Self::Orange | Self::Red => 0,
        }
    }
}
