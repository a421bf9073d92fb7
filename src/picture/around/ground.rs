//! The levels with their symbols, and the Safe House with the die.

use super::layout::{self, CENTRE, MOAT, PITCH, rounded};
use super::{AroundPicture, pyramids};
use crate::games::around::{Level, Place, Square, Symbol};
use crate::picture::colours::{DUSK, INK, NIGHT, Paint, WHITE};
use crate::picture::font;
use crate::picture::geometry::Point;
use crate::picture::svg::{Anchor, Label, Svg};

const UP: Paint = "#1667e0";
const DOWN: Paint = "#d61f3a";
const STAR: &str = "M0-19L5.6-6.7 19-5.2 9 3.9 11.8 17.2 0 10.5-11.8 17.2-9 3.9-19-5.2-5.6-6.7Z";
const LAWN: Paint = "#b5f0b0";
const HEDGE: Paint = "#1d6b43";
const ROOM_BESIDE_DIE: f32 = 102.0;
const EMPTY_BED: Paint = "#8ed892";

/// A level's ground, the lines between its squares, and its plainer symbols.
fn paints(level: Level) -> [Paint; 3] {
    match level {
        Level::Outer => ["#ffab52", "#e88a26", "#a8560a"],
        Level::Middle => ["#fff0cf", "#e8cf9c", "#a5813a"],
        Level::Inner => ["#cfc4ff", "#ab9cf0", "#6654c0"],
    }
}

pub fn draw(svg: &mut Svg, board: &AroundPicture) {
    for level in Level::ALL {
        draw_level(svg, level);
    }
    draw_safe_house(svg, board);
    for square in Square::all() {
        if board.race.position().stack(square).next().is_some() {
            let side = PITCH - MOAT - 5.0;
            svg.fill(&rounded(layout::square(square), side, side, 12.0), DUSK);
        } else {
            let plain = paints(square.level())[2];
            draw_symbol(svg, square.symbol(), layout::square(square), heading(square), 1.0, plain);
        }
    }
}

fn draw_level(svg: &mut Svg, level: Level) {
    let [ground, line, _] = paints(level);
    let across = f32::from(level.side() + 1) * PITCH;
    let hole = across - 2.0 * PITCH + MOAT;
    svg.fill(&rounded(CENTRE, across - MOAT, across - MOAT, 18.0), ground);
    svg.fill(&rounded(CENTRE, hole, hole, 18.0 + MOAT), NIGHT);
    let dividers = level.squares().map(|square| {
        let here = layout::square(square);
        let onward = here.bearing(layout::square(square.along(1)));
        let edge = here.towards(onward, PITCH / 2.0);
        let [from, to] = [-90.0, 90.0].map(|turn| edge.towards(onward + turn, PITCH / 2.0 - 10.0));
        format!("M{from}L{}L{to}", edge.towards(onward, 7.0))
    });
    svg.stroke(&dividers.collect::<String>(), line, 3.5);
}

/// A triangle points at the square that it leads to; other symbols stand upright.
fn heading(square: Square) -> f32 {
    let onward = |square: Square| layout::square(square).bearing(layout::square(square.along(1)));
    let inward = onward(square) + if square.offset() == 0 { 45.0 } else { 90.0 };
    match square.symbol() {
        Symbol::Up => inward,
        Symbol::Down => inward + 180.0,
        Symbol::Star | Symbol::Plus | Symbol::Circle => 0.0,
    }
}

/// The red triangle is hollow, to differ from the blue one without colour.
fn draw_symbol(svg: &mut Svg, symbol: Symbol, at: Point, angle: f32, scale: f32, plain: Paint) {
    svg.place(at, angle, scale, |svg| match symbol {
        Symbol::Star => svg.fill(STAR, plain),
        Symbol::Plus => svg.stroke("M-12 0H12M0-12V12", plain, 7.5),
        Symbol::Circle => svg.stroke("M-12 0a12 12 0 1 1 24 0a12 12 0 1 1-24 0Z", plain, 6.0),
        Symbol::Up => svg.fill("M0-17L18 13H-18Z", UP),
        Symbol::Down => svg.stroke("M0-12L13 10H-13Z", DOWN, 6.5),
    });
}

fn draw_safe_house(svg: &mut Svg, AroundPicture { race, safe_house, .. }: &AroundPicture) {
    let across = 4.0 * PITCH - MOAT;
    svg.fill(&rounded(CENTRE, across, across, 18.0), LAWN);
    for (piece, _) in race.position().pieces() {
        let bed = layout::spot(race.position(), piece, Place::Safe);
        pyramids::draw_shadow(svg, piece.size, bed, EMPTY_BED);
    }
    let fitting = safe_house.iter().map(|word| ROOM_BESIDE_DIE / font::width(word, 1.0));
    let size = fitting.fold(27.0, f32::min);
    for (text, across) in safe_house.iter().zip([-94.0, 94.0]) {
        let label = Label { text, size, paint: HEDGE, anchor: Anchor::Middle };
        svg.label(CENTRE.shifted(across, 0.0), label);
    }
    let roll = race.log().last_roll().unwrap_or(Symbol::Star);
    svg.place(CENTRE, -8.0, 1.0, |svg| {
        let origin = Point::new(0.0, 0.0);
        svg.stroke(&rounded(origin, 62.0, 62.0, 15.0), INK, 8.0);
        svg.fill(&rounded(origin, 62.0, 62.0, 15.0), WHITE);
        draw_symbol(svg, roll, origin, if roll == Symbol::Down { 180.0 } else { 0.0 }, 1.2, INK);
    });
}
