//! The pieces on the ring, and the trails of their last moves.

use super::ring::{BAND, CENTRE, Ring};
use super::{Piece, Standing};
use crate::view::picture::colours::{GOLD, INK, WHITE};
use crate::view::picture::geometry::Point;
use crate::view::picture::svg::Svg;

/// The radii at which pieces stand: on the segment first, then queuing towards the hub.
const LANES: [f32; 4] = [274.0, 219.0, 164.0, 109.0];
/// The least distance between two pieces' centres.
const ELBOW_ROOM: f32 = 54.0;

#[derive(Clone, Copy)]
struct Spot {
    radius: f32,
    angle: f32,
}

impl Spot {
    fn point(self) -> Point {
        CENTRE.towards(self.angle, self.radius)
    }
}

pub fn draw(svg: &mut Svg, ring: &Ring, pieces: &[&Piece]) {
    let placed: Vec<_> = pieces.iter().zip(arrange(ring, pieces)).collect();
    for (piece, spot) in &placed {
        draw_trail(svg, ring, piece, *spot);
    }
    // A piece crowded off its segment is tied to it.
    let tethers: String = placed
        .iter()
        .map(|(piece, spot)| {
            format!(
                "M{}L{}",
                CENTRE.towards(ring.middle(piece.at), BAND.start + 34.0),
                spot.point()
            )
        })
        .collect();
    svg.stroke(&tethers, INK, 11.0);
    svg.stroke(&tethers, WHITE, 5.0);
    for (piece, spot) in placed.iter().rev() {
        piece.look.draw(svg, spot.point(), 1.05);
    }
    for (_, spot) in placed.iter().filter(|(piece, _)| piece.standing == Standing::Winner) {
        draw_crown(svg, spot.point(), 1.05);
    }
}

/// Crowns the piece that was drawn at the same point and scale.
pub fn draw_crown(svg: &mut Svg, at: Point, scale: f32) {
    let outline = "M-12-19L-16-37-7-29 0-41 7-29 16-37 12-19Z";
    svg.place(at, 18.0, scale, |svg| {
        svg.stroke(outline, INK, 7.0);
        svg.fill(outline, GOLD);
    });
}

/// Gives each piece in turn the free spot that best shows which segment it is on.
fn arrange(ring: &Ring, pieces: &[&Piece]) -> Vec<Spot> {
    let mut taken: Vec<Spot> = Vec::new();
    for piece in pieces {
        let home = Spot { radius: LANES[0], angle: ring.middle(piece.at) };
        let cost = |spot: &Spot| {
            let aside = (spot.angle - home.angle).abs().to_radians() * home.radius;
            home.radius - spot.radius + 2.0 * aside
        };
        let best = LANES
            .into_iter()
            .flat_map(|radius| {
                (-60..=60_i8).map(move |turn| Spot { radius, angle: home.angle + f32::from(turn) })
            })
            .filter(|spot| taken.iter().all(|t| t.point().distance(spot.point()) >= ELBOW_ROOM))
            .min_by(|a, b| cost(a).total_cmp(&cost(b)));
        taken.push(best.unwrap_or(home));
    }
    taken
}

fn draw_trail(svg: &mut Svg, ring: &Ring, piece: &Piece, spot: Spot) {
    let Some(from) = piece.from.filter(|&from| ring.angles(from) != ring.angles(piece.at)) else {
        return;
    };
    let start = ring.middle(from);
    let path = CENTRE.arc(spot.radius, start, spot.angle);
    let foot = CENTRE.towards(start, spot.radius);
    for (paint, width) in [(INK, 17.0), (WHITE, 12.0), (piece.look.paint(), 7.0)] {
        svg.stroke(&path, paint, width);
        svg.disc(foot, width / 2.0 + 5.0, paint);
    }
}
