//! What is measured. Each scenario has a fresh bot, database and stand-in.

#[cfg(feature = "voice")]
mod calls;
mod interactions;
mod play;
mod records;
mod start_up;

use crate::report::Row;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Scenario {
    /// 50 games, beside a bare bot
    Floor,
    /// From 100 to 150 games within Discord's rate limits
    Limits,
    /// 50 games on one deck of 20,000 entries
    LargeDeck,
    /// 100 and then 1,000 games, with the global limit lifted
    Scale,
    /// 10,000 saved games
    StartUp,
    /// 200,000 interactions in a row
    Interactions,
    /// /stats and /leaderboard after 100,000 games
    Records,
    /// 1, 4 and 6 games played aloud, which needs espeak-ng
    #[cfg(feature = "voice")]
    Calls,
}

impl Scenario {
    pub async fn run(self) -> Vec<Row> {
        match self {
            Self::Floor => play::beside_the_floor().await,
            Self::Limits => play::within_limits().await,
            Self::LargeDeck => play::with_a_large_deck().await,
            Self::Scale => play::at_scale().await,
            Self::StartUp => start_up::run().await,
            Self::Interactions => interactions::run().await,
            Self::Records => records::run().await,
            #[cfg(feature = "voice")]
            Self::Calls => calls::run().await,
        }
    }
}
