//! Pictures. They travel as [`Scene`]s, which are plain data, and are drawn at delivery.

mod around;
mod colours;
mod describe;
mod font;
#[cfg(test)]
mod gallery;
mod geometry;
mod look;
mod palette;
mod raster;
mod spinner;
mod svg;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use around::RaceScene;
pub use describe::{Piece, Standing, TrackScene};
pub use look::Look;
pub use raster::DrawError;

use crate::games::describe::Spin;

#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    Track(TrackScene),
    Spinner(Spin),
    Race(RaceScene),
}

impl Scene {
    /// The picture in words, within Discord's 1,024 characters.
    pub fn alt_text(&self) -> String {
        match self {
            Self::Track(track) => track.alt_text(),
            Self::Spinner(spin) => spinner::alt_text(*spin),
            Self::Race(race) => race.alt_text.clone(),
        }
    }

    pub fn file_name(&self) -> &'static str {
        match self {
            Self::Track(_) | Self::Race(_) => "board.png",
            Self::Spinner(_) => "spin.gif",
        }
    }

    /// The file's bytes. Blocks, so call it off the async threads.
    pub fn draw(&self) -> Result<Arc<[u8]>, DrawError> {
        match self {
            Self::Track(track) => raster::png(&track.svg()),
            Self::Spinner(spin) => spinner::animation(*spin),
            Self::Race(race) => raster::png(&race.svg()),
        }
    }
}
