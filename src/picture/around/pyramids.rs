//! The pieces. Each bears its colour's initial, so none depends on colour.

use super::{AroundPicture, layout};
use crate::games::Colour;
use crate::games::around::{Piece, Position, Size};
use crate::picture::colours::{INK, Paint, WHITE};
use crate::picture::geometry::Point;
use crate::picture::svg::{Anchor, Label, Svg};

/// How far a piece sits above the one that it pins: enough to show that one's initial.
const RISE: f32 = 25.0;
/// A taller stack is squeezed into this.
const TALLEST: f32 = 2.0 * RISE;
/// Every piece stands on this line, below the middle of its square.
const BASE: f32 = 27.0;

pub struct Livery {
    pub lit: Paint,
    shaded: Paint,
    initial: Paint,
}

pub fn livery(colour: Colour) -> Livery {
    let (lit, shaded, initial) = match colour {
        Colour::Red => ("#f5304a", "#b01530", WHITE),
        Colour::Blue => ("#2f8bff", "#1759c4", WHITE),
        Colour::Green => ("#2fc653", "#178a38", INK),
        Colour::Yellow => ("#ffd21f", "#d69a00", INK),
    };
    Livery { lit, shaded, initial }
}

/// Half the width, and the height.
fn measure(size: Size) -> (f32, f32) {
    match size {
        Size::Medium => (28.0, 60.0),
        Size::Small => (19.0, 39.0),
    }
}

fn outline(size: Size, at: Point) -> String {
    let (half, height) = measure(size);
    let foot = at.shifted(0.0, BASE);
    format!(
        "M{}L{}L{}Z",
        foot.shifted(-half, 0.0),
        foot.shifted(0.0, -height),
        foot.shifted(half, 0.0)
    )
}

/// Back to front, since a stack rises over the square behind it.
pub fn draw_all(svg: &mut Svg, board: &AroundPicture) {
    let position = board.race.position();
    let mut pieces: Vec<_> = position
        .pieces()
        .map(|(piece, place)| (piece, layout::spot(position, piece, place)))
        .collect();
    pieces.sort_by(|a, b| a.1.y.total_cmp(&b.1.y));
    for (piece, at) in pieces {
        let letter = board.players.get(&piece.colour).map_or("", |labels| &labels.initial);
        draw(svg, piece, letter, at.shifted(0.0, -lift(position, piece)));
    }
}

fn lift(position: &Position, piece: Piece) -> f32 {
    let Some(square) = position.place(piece).square() else { return 0.0 };
    let beneath = position.stack(square).take_while(|&other| other != piece).count();
    let gaps = position.stack(square).skip(1).count().max(1);
    beneath as f32 * RISE.min(TALLEST / gaps as f32)
}

fn draw(svg: &mut Svg, piece: Piece, letter: &str, at: Point) {
    let Livery { lit, shaded, initial } = livery(piece.colour);
    let (outline, (half, height)) = (outline(piece.size, at), measure(piece.size));
    svg.stroke(&outline, INK, 11.0);
    svg.stroke(&outline, WHITE, 5.5);
    svg.fill(&outline, lit);
    let foot = at.shifted(0.0, BASE);
    let flank =
        format!("M{}L{}h-{}Z", foot.shifted(0.0, -height), foot.shifted(half, 0.0), half * 0.42);
    svg.fill(&flank, shaded);
    let size = if piece.size == Size::Medium { 25.0 } else { 21.0 };
    let label = Label { text: letter, size, paint: initial, anchor: Anchor::Middle };
    svg.label(foot.shifted(-1.5, -size * 0.48), label);
}

/// The place kept for a piece that is elsewhere.
pub fn draw_shadow(svg: &mut Svg, size: Size, at: Point, paint: Paint) {
    svg.fill(&outline(size, at), paint);
}
