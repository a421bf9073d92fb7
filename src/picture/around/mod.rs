//! The Around & Around board: three levels round the Safe House, and a home at each corner.

#[cfg(test)]
pub mod gallery;
mod ground;
mod homes;
mod layout;
mod pyramids;
mod routes;

use std::collections::BTreeMap;

use super::svg::Svg;
use crate::games::Colour;
use crate::games::around::Race;

#[derive(Clone, Debug, PartialEq)]
pub struct RaceScene {
    pub race: Race,
    /// Users' text, as they typed it.
    pub names: BTreeMap<Colour, String>,
    pub alt_text: String,
}

impl RaceScene {
    pub(super) fn svg(&self) -> Svg {
        let mut svg = Svg::new(layout::WIDTH, layout::HEIGHT);
        ground::draw(&mut svg, &self.race);
        homes::draw(&mut svg, self);
        routes::draw_trails(&mut svg, &self.race);
        pyramids::draw_all(&mut svg, self.race.position());
        routes::draw_markers(&mut svg, &self.race);
        svg
    }
}
