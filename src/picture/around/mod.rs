//! The Around & Around board: three levels round the Safe House, and a home at each corner.

#[cfg(test)]
pub mod gallery;
mod ground;
mod homes;
mod layout;
mod pyramids;
mod routes;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::svg::Svg;
use super::{DrawError, Drawing, raster};
use crate::games::Colour;
use crate::games::around::Race;

#[derive(Debug)]
pub struct AroundPicture {
    pub race: Race,
    pub players: BTreeMap<Colour, PlayerLabels>,
    /// Shown in a corner that nobody has.
    pub title: String,
    /// The words to the left and the right of the die.
    pub safe_house: [String; 2],
}

#[derive(Debug)]
pub struct PlayerLabels {
    /// Users' text, as they typed it.
    pub name: String,
    /// Stands in for a name that the font cannot draw.
    pub colour: String,
    /// Marks each of their pieces.
    pub initial: String,
    pub status: String,
}

impl Drawing for AroundPicture {
    fn draw(&self) -> Result<Arc<[u8]>, DrawError> {
        raster::png(&self.svg())
    }
}

impl AroundPicture {
    fn svg(&self) -> Svg {
        let mut svg = Svg::new(layout::WIDTH, layout::HEIGHT);
        ground::draw(&mut svg, self);
        homes::draw(&mut svg, self);
        routes::draw_trails(&mut svg, &self.race);
        pyramids::draw_all(&mut svg, self);
        routes::draw_markers(&mut svg, &self.race);
        svg
    }
}
