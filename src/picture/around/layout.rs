//! Where everything lies in the picture.

use crate::games::around::{Cell, Corner, Piece, Place, Position, Size, Square};
use crate::picture::geometry::Point;

pub const WIDTH: u16 = 800;
pub const HEIGHT: u16 = 970;
pub const CENTRE: Point = Point::new(WIDTH as f32 / 2.0, HEIGHT as f32 / 2.0);
/// From one square to the next along a level.
pub const PITCH: f32 = 78.0;
/// The gap between levels, which is what makes them read as rings.
pub const MOAT: f32 = 7.0;
pub const HOME: (f32, f32) = (122.0, 80.0);

/// `distance` from the middle towards a corner, across and down.
pub fn towards(corner: Corner, across: f32, down: f32) -> Point {
    match corner {
        Corner::TopLeft => CENTRE.shifted(-across, -down),
        Corner::TopRight => CENTRE.shifted(across, -down),
        Corner::BottomRight => CENTRE.shifted(across, down),
        Corner::BottomLeft => CENTRE.shifted(-across, down),
    }
}

pub fn square(square: Square) -> Point {
    let from_middle = |line: u8| (f32::from(line) - f32::from(Cell::ACROSS - 1) / 2.0) * PITCH;
    CENTRE.shifted(from_middle(square.cell().column), from_middle(square.cell().row))
}

pub fn home(corner: Corner) -> Point {
    towards(corner, 5.0 * PITCH - MOAT / 2.0 - HOME.0 / 2.0, 5.0 * PITCH + 6.0 + HOME.1 / 2.0)
}

/// Where `piece` stands when it is alone at `place`.
pub fn spot(position: &Position, piece: Piece, place: Place) -> Point {
    let corner = position.corner(piece.colour);
    let side_by_side = |middle: Point| match piece.size {
        Size::Medium => middle.shifted(-22.0, 0.0),
        Size::Small => middle.shifted(31.0, 0.0),
    };
    match place {
        Place::On(at) => square(at),
        Place::Home => side_by_side(home(corner)),
        Place::Safe => side_by_side(towards(corner, 76.0, 98.0)),
    }
}

/// Path data for a rectangle with round corners.
pub fn rounded(middle: Point, width: f32, height: f32, radius: f32) -> String {
    let (across, down, r) = (width - 2.0 * radius, height - 2.0 * radius, radius);
    let start = middle.shifted(-across / 2.0, -height / 2.0);
    format!(
        "M{start}h{across}q{r} 0 {r} {r}v{down}q0 {r}-{r} {r}h-{across}q-{r} 0-{r}-{r}v-{down}q0-{r} {r}-{r}Z"
    )
}
