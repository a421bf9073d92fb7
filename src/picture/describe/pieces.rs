//! The pieces, which stand just inside the ring and point at their segments.

use super::ring::{BAND, CENTRE, HUB, Ring};
use super::{DrawnPiece, PieceState, look};
use crate::picture::colours::{GOLD, INK, WHITE};
use crate::picture::geometry::Point;
use crate::picture::svg::Svg;

/// The radius at which pointers and trails touch a segment.
const FOOTING: f32 = BAND.start + 20.0;
/// The distance between the dots of a trail.
const STRIDE: f32 = 22.0;

#[derive(Clone, Copy, Debug)]
struct PiecePosition {
    radius: f32,
    angle: f32,
}

impl PiecePosition {
    fn point(self) -> Point {
        CENTRE.towards(self.angle, self.radius)
    }
}

pub fn draw(svg: &mut Svg, ring: &Ring, pieces: &[&DrawnPiece]) {
    let scale = scale(pieces.len());
    let placed: Vec<_> = pieces.iter().zip(arrange(ring, pieces)).collect();
    for (piece, spot) in &placed {
        draw_trail(svg, ring, piece, *spot);
    }
    let pointers: String =
        placed.iter().map(|(piece, spot)| pointer(*spot, ring.middle(piece.at))).collect();
    svg.stroke(&pointers, INK, 8.0);
    svg.fill(&pointers, WHITE);
    for (piece, spot) in placed.iter().rev() {
        piece.look.draw(svg, spot.point(), scale);
    }
    for (_, spot) in placed.iter().filter(|(piece, _)| piece.state == PieceState::Winner) {
        draw_crown(svg, spot.point(), scale);
    }
}

/// Crowns the piece that was drawn at the same point and scale.
pub fn draw_crown(svg: &mut Svg, at: Point, scale: f32) {
    let outline = "M-12-17L-16-34-7-26 0-38 7-26 16-34 12-17Z";
    svg.place(at, -25.0, scale, |svg| {
        svg.stroke(outline, INK, 7.0);
        svg.fill(outline, GOLD);
    });
}

fn scale(pieces: usize) -> f32 {
    if pieces <= 4 { 1.3 } else { 1.0 }
}

/// Gives each piece the free spot nearest its segment. The first on each segment chooses before
/// any that share one, so that a crowd does not push its neighbours away.
fn arrange(ring: &Ring, pieces: &[&DrawnPiece]) -> Vec<PiecePosition> {
    let room = look::SIZE * scale(pieces.len());
    let front = BAND.start - room / 2.0 - 6.0;
    let radii = (0..40_u8).map(|n| front - 6.0 * f32::from(n));
    let radii = radii.take_while(|radius| radius - room / 2.0 > HUB);

    let mut spots: Vec<PiecePosition> = pieces
        .iter()
        .map(|piece| PiecePosition { radius: front, angle: ring.middle(piece.at) })
        .collect();
    let mut order: Vec<_> = (0..spots.len()).collect();
    order.sort_by_key(|&i| spots[..i].iter().any(|ahead| ahead.angle == spots[i].angle));

    let mut taken: Vec<Point> = Vec::new();
    for i in order {
        let home = spots[i].angle;
        // Of two spots as near, a piece takes the one on the side that it came from.
        let lean = -0.5 * pieces[i].gain().signum() as f32;
        let footing = CENTRE.towards(home + lean, FOOTING);
        let around = |radius| {
            (-40..=40_i8)
                .map(move |turn| PiecePosition { radius, angle: home + 1.5 * f32::from(turn) })
        };
        let free = (radii.clone().flat_map(around).map(|spot| (spot, spot.point())))
            .filter(|(_, point)| taken.iter().all(|other| other.distance(*point) >= room))
            .map(|(spot, point)| (spot, point.distance(footing)));
        if let Some((nearest, _)) = free.min_by(|(_, a), (_, b)| a.total_cmp(b)) {
            spots[i] = nearest;
        }
        taken.push(spots[i].point());
    }
    spots
}

/// Path data for a spike from under a piece to the segment at `angle`.
fn pointer(spot: PiecePosition, angle: f32) -> String {
    let (base, tip) = (spot.point(), CENTRE.towards(angle, FOOTING));
    // Long pointers are thin, so as not to hide what they cross.
    let half_width = (900.0 / base.distance(tip)).min(14.0);
    let [left, right] =
        [-90.0, 90.0].map(|side| base.towards(base.bearing(tip) + side, half_width));
    format!("M{left}L{tip} {right}Z")
}

/// A path from the segment where the move began, in dots that grow towards the piece.
fn draw_trail(svg: &mut Svg, ring: &Ring, piece: &DrawnPiece, spot: PiecePosition) {
    let Some(from) = piece.from.filter(|&from| ring.angles(from) != ring.angles(piece.at)) else {
        return;
    };
    let start = ring.middle(from);
    let sweep = spot.angle - start;
    let steepness = 3 + (sweep.abs() / 6.0) as i32;
    let along = |share: f32| {
        // It leaves the ring steeply, then follows it.
        let radius = spot.radius + (FOOTING - 6.0 - spot.radius) * (1.0 - share).powi(steepness);
        CENTRE.towards(start + sweep * share, radius)
    };
    let mut last: Option<Point> = None;
    for share in (0..1000_u16).map(|step| f32::from(step) / 1000.0) {
        let dot = along(share);
        if last.is_none_or(|last| last.distance(dot) >= STRIDE) {
            let radius = if last.is_none() { 7.0 } else { 4.0 + 3.0 * share };
            if last.is_none() {
                svg.disc(dot, radius + 5.0, INK);
            }
            svg.disc(dot, radius + 2.0, WHITE);
            svg.disc(dot, radius, piece.look.paint());
            last = Some(dot);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::picture::describe::gallery::board;

    #[test]
    fn no_piece_hides_another_however_they_crowd() {
        let mut rng = StdRng::seed_from_u64(4);
        for finish in 10..=98 {
            let (count, spread) = ([4, 10][rng.random_range(0..2)], rng.random_range(0..6));
            let rear = rng.random_range(0..=finish);
            let moves: Vec<_> =
                (0..count).map(|_| (rear, rear + rng.random_range(0..=spread))).collect();
            let scene = board(finish, &[""; 10], &moves, PieceState::Next);
            let spots = arrange(&Ring::new(scene.finish), &scene.ranked());
            for (i, spot) in spots.iter().enumerate() {
                for other in &spots[..i] {
                    let apart = spot.point().distance(other.point());
                    assert!(apart >= look::SIZE * scale(count), "{finish}: {moves:?}");
                }
            }
        }
    }
}
