//! The trail of the last move, and the numbered markers of the choices now open.

use super::layout::{self, PITCH, rounded};
use super::pyramids::livery;
use crate::games::around::{Choice, Hop, Place, Position, Race, Square};
use crate::picture::colours::{GOLD, INK, Paint, RED, WHITE};
use crate::picture::geometry::Point;
use crate::picture::svg::{Anchor, Label, Svg};

const MARKER: f32 = 23.0;
const STRIDE: f32 = PITCH / 3.0;

/// While a piece is to be chosen, its possible routes take the place of the last move's.
pub fn draw_trails(svg: &mut Svg, race: &Race) {
    let position = race.position();
    let open: Vec<_> = race.choices().iter().filter_map(|choice| choice.hops().next()).collect();
    let last = race.log().last_move();
    for square in last.iter().filter_map(|hop| position.place(hop.piece).square()) {
        svg.stroke(&rounded(layout::square(square), PITCH - 10.0, PITCH - 10.0, 13.0), GOLD, 5.0);
    }
    if open.is_empty() {
        last.into_iter().for_each(|hop| draw_footprints(svg, position, hop));
        return;
    }
    let path = |&hop| {
        let points: Vec<_> = route(position, hop).iter().map(Point::to_string).collect();
        format!("M{}", points.join("L"))
    };
    let paths: String = open.iter().map(path).collect();
    svg.stroke(&paths, INK, 12.0);
    svg.stroke(&paths, WHITE, 6.0);
}

fn draw_footprints(svg: &mut Svg, position: &Position, hop: Hop) {
    let (route, paint) = (route(position, hop), livery(hop.piece.colour).lit);
    for (&from, &to) in route.iter().zip(route.iter().skip(1)) {
        let strides = (from.distance(to) / STRIDE).round();
        for stride in 1..=strides as u8 {
            let gone = from.distance(to) * f32::from(stride) / strides;
            draw_stud(svg, from.towards(from.bearing(to), gone), 5.5, paint);
        }
    }
    if let Some(&start) = route.first() {
        draw_stud(svg, start, 13.0, paint);
    }
    if let Some(&end) = route.last().filter(|_| hop.end() == Place::Home) {
        draw_cross(svg, if hop.bounces() { beside(end) } else { end });
    }
}

/// The points that a piece passes. One that goes home leaves the board where it is, since a line
/// all the way there would cross everything.
fn route(position: &Position, hop: Hop) -> Vec<Point> {
    let spot = |place| layout::spot(position, hop.piece, place);
    let start = hop.from.square().unwrap_or(position.corner(hop.piece.colour).square());
    let stop = hop.via.or(hop.onto.square());
    let mut points = vec![spot(hop.from)];
    points.extend(stop.into_iter().flat_map(|stop| walk(start, stop)).map(layout::square));
    points.extend((hop.onto != Place::Home).then(|| spot(hop.onto)));
    points
}

/// The squares from one to the other by the shorter way round; none if they are on two levels.
fn walk(from: Square, to: Square) -> Vec<Square> {
    let clockwise = |from: Square, to| -> Option<Vec<_>> {
        Some(from.onwards().take(1 + from.onwards().position(|square| square == to)?).collect())
    };
    let back = clockwise(to, from).map(|squares| squares.into_iter().rev().collect());
    clockwise(from, to).into_iter().chain(back).min_by_key(Vec::len).unwrap_or_default()
}

/// Markers for the same spot stand side by side, and those by a piece stand clear of it.
pub fn draw_markers(svg: &mut Svg, race: &Race) {
    let choices = race.choices();
    let spots: Vec<_> =
        choices.iter().map(|&choice| marker_spot(race.position(), choice)).collect();
    for (index, (choice, spot)) in choices.iter().zip(&spots).enumerate() {
        let sharing = |spots: &[Point]| spots.iter().filter(|&other| other == spot).count() as f32;
        let at = spot
            .shifted((2.0 * sharing(&spots[..index]) + 1.0 - sharing(&spots)) * MARKER * 0.9, 0.0);
        let goes_home = choice.hops().next().is_some_and(|hop| hop.end() == Place::Home);
        let (ground, paint) = if goes_home { (RED, WHITE) } else { (WHITE, INK) };
        svg.disc(at, MARKER + 2.0, INK);
        svg.disc(at, MARKER - 2.0, ground);
        let text = &(index + 1).to_string();
        svg.label(
            at,
            Label {
                text,
                size: if index < 9 { 34.0 } else { 26.0 },
                paint,
                anchor: Anchor::Middle,
            },
        );
    }
}

fn marker_spot(position: &Position, choice: Choice) -> Point {
    let on = |square| match position.stack(square).next() {
        Some(_) => beside(layout::square(square)),
        None => layout::square(square),
    };
    match choice {
        Choice::Go(hop) | Choice::Swap(hop, _) => match hop.onto {
            Place::On(square) => on(square),
            Place::Safe => layout::spot(position, hop.piece, Place::Safe),
            Place::Home => hop.via.or(hop.from.square()).map_or(layout::CENTRE, on),
        },
        Choice::LetOut(piece) => on(position.corner(piece.colour).square()),
        Choice::Target(colour) => {
            let home = layout::home(position.corner(colour));
            Point::new(
                layout::CENTRE.x + 36.0_f32.copysign(home.x - layout::CENTRE.x),
                home.y + 18.0,
            )
        }
        Choice::Again | Choice::Rest => layout::CENTRE,
    }
}

/// Clear of the piece that stands `at` a square, on the side away from the picture's edge.
fn beside(at: Point) -> Point {
    at.shifted(32.0_f32.copysign(layout::CENTRE.x - at.x), -16.0)
}

fn draw_stud(svg: &mut Svg, at: Point, radius: f32, paint: Paint) {
    svg.disc(at, radius + 3.0, INK);
    svg.disc(at, radius, paint);
}

/// Where a piece left the board for home.
fn draw_cross(svg: &mut Svg, at: Point) {
    let cross = format!("M{}l24 24m0-24l-24 24", at.shifted(-12.0, -12.0));
    svg.stroke(&cross, INK, 16.0);
    svg.stroke(&cross, WHITE, 8.0);
}
