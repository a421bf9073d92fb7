//! The empty board: where each segment lies, and how it is drawn.

use std::ops::Range;

use super::emblem::Emblem;
use super::{Labels, spinner};
use crate::deck::{Category, Pile};
use crate::games::describe::Segment;
use crate::picture::colours::{DUSK, GOLD, INK, MIST, WHITE};
use crate::picture::geometry::Point;
use crate::picture::svg::{Anchor, Label, Svg};

pub const CENTRE: Point = Point::new(400.0, 404.0);
/// The radii between which the segments lie.
pub const BAND: Range<f32> = 274.0..358.0;
pub const HUB: f32 = 88.0;
const SIGNS: f32 = 325.0;
const NUMBERS: f32 = 379.0;
/// The angle left open between FINISH and START.
const GAP: f32 = 3.0;
/// The least angle that START and FINISH take, however long the track.
const NARROWEST_END: f32 = 17.0;

pub struct Ring {
    finish: Segment,
    /// The angle of START, and of FINISH.
    end: f32,
    /// The angle of every other segment.
    step: f32,
}

impl Ring {
    pub fn new(finish: Segment) -> Self {
        let length = f32::from(finish.0.max(2));
        let end = ((360.0 - GAP) / (length + 1.0)).max(NARROWEST_END);
        Self { finish, end, step: (360.0 - GAP - 2.0 * end) / (length - 1.0) }
    }

    /// Whatever is past FINISH stands on it.
    pub fn angles(&self, segment: Segment) -> Range<f32> {
        let (start, width) = match segment {
            Segment::START => (GAP / 2.0, self.end),
            _ if segment >= self.finish => (360.0 - GAP / 2.0 - self.end, self.end),
            Segment(n) => (GAP / 2.0 + self.end + f32::from(n - 1) * self.step, self.step),
        };
        start..start + width
    }

    pub fn middle(&self, segment: Segment) -> f32 {
        let Range { start, end } = self.angles(segment);
        start.midpoint(end)
    }

    pub fn draw(&self, svg: &mut Svg, labels: &Labels) {
        svg.disc(CENTRE, BAND.start - 4.0, DUSK);
        for segment in (0..self.finish.0).map(Segment) {
            self.draw_segment(svg, segment);
        }
        self.draw_finish(svg);
        self.draw_rim(svg, labels);
        svg.place(CENTRE, 0.0, HUB / 100.0, |svg| spinner::wheel(svg, 35.0));
        draw_key(svg, labels);
    }

    fn draw_segment(&self, svg: &mut Svg, segment: Segment) {
        let emblem = Emblem::of(segment.pile());
        let Range { start, end } = self.angles(segment);
        let seam = (self.step * 0.05).min(0.35);
        let angles = start + seam..end - seam;
        let outline = if segment.is_spin() { spoked(angles) } else { CENTRE.sector(BAND, angles) };
        svg.fill(&outline, emblem.ground);
        let size = ((end - start).to_radians() * SIGNS * 0.8).min(42.0);
        emblem.draw(svg, CENTRE.towards(self.middle(segment), SIGNS), size);
    }

    fn draw_finish(&self, svg: &mut Svg) {
        const ROWS: u8 = 4;
        let angles = self.angles(self.finish);
        let columns = (self.end / 3.8).round();
        let (depth, width) = ((BAND.end - BAND.start) / f32::from(ROWS), self.end / columns);
        let squares = (0..ROWS).flat_map(|row| (0..columns as u8).map(move |column| (row, column)));
        let dark: String = squares
            .filter(|(row, column)| (row + column) % 2 == 1)
            .map(|(row, column)| {
                let radius = BAND.start + f32::from(row) * depth;
                let angle = angles.start + f32::from(column) * width;
                CENTRE.sector(radius..radius + depth, angle..angle + width)
            })
            .collect();
        let outline = CENTRE.sector(BAND, angles);
        svg.fill(&outline, WHITE);
        svg.fill(&dark, INK);
        svg.stroke(&outline, WHITE, 2.0);
    }

    /// START, FINISH, and as many segments' numbers as have room.
    fn draw_rim(&self, svg: &mut Svg, labels: &Labels) {
        for (segment, text) in [(Segment::START, &labels.start), (self.finish, &labels.finish)] {
            let angle = self.middle(segment);
            let label = Label { text, size: 26.0, paint: GOLD, anchor: Anchor::Middle };
            svg.place(CENTRE.towards(angle, NUMBERS), angle, 1.0, |svg| {
                svg.label(Point::new(0.0, 0.0), label);
            });
        }
        let every = match self.finish.0 {
            ..=14 => 1,
            15..=60 => 5,
            _ => 10,
        };
        for number in (every..self.finish.0).step_by(every.into()) {
            let angle = self.middle(Segment(number));
            if (22.0..338.0).contains(&angle) {
                let text = &number.to_string();
                let label = Label { text, size: 22.0, paint: MIST, anchor: Anchor::Middle };
                svg.label(CENTRE.towards(angle, NUMBERS), label);
            }
        }
    }
}

/// Path data for a segment that tapers in to the spinner.
fn spoked(Range { start, end }: Range<f32>) -> String {
    let middle = start.midpoint(end);
    let [left, right] = [start, end].map(|angle| CENTRE.towards(angle, BAND.start));
    let neck = CENTRE.towards(middle, BAND.start - 50.0);
    let tip = CENTRE.towards(middle, HUB - 4.0);
    let waist = ((end - start) * 0.25).min(2.5);
    let [tip_left, tip_right] = [-90.0, 90.0].map(|side| tip.towards(middle + side, waist));
    let rim = CENTRE.arc(BAND.end, start, end);
    format!("{rim}L{right}Q{neck} {tip_right}L{tip_left}Q{neck} {left}Z")
}

/// Names the signs, in the corners that the ring leaves free.
fn draw_key(svg: &mut Svg, labels: &Labels) {
    let key = [
        (Pile::Of(Category::Person), 34.0, 34.0),
        (Pile::Of(Category::World), 34.0, 76.0),
        (Pile::Of(Category::Object), 766.0, 34.0),
        (Pile::Of(Category::Nature), 766.0, 76.0),
        (Pile::Of(Category::Action), 34.0, 728.0),
        (Pile::Of(Category::Random), 34.0, 770.0),
        (Pile::Spade, 766.0, 770.0),
    ];
    for (pile, x, y) in key {
        let (emblem, at) = (Emblem::of(pile), Point::new(x, y));
        let (inward, anchor) =
            if x < CENTRE.x { (26.0, Anchor::Start) } else { (-26.0, Anchor::End) };
        emblem.draw_badge(svg, at, 18.0);
        let text = labels.of(pile).map_or("", |labels| &labels.name);
        svg.label(at.shifted(inward, 0.0), Label { text, size: 22.0, paint: MIST, anchor });
    }
}
