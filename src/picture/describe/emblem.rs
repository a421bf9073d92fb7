//! Each category's colour and sign.

use crate::deck::{Category, Pile};
use crate::picture::colours::{GOLD, GREEN, INK, ORANGE, Paint, RED, WHITE};
use crate::picture::geometry::Point;
use crate::picture::svg::Svg;

pub struct Emblem {
    pub ground: Paint,
    ink: Paint,
    /// Path data, 24 across and centred on the origin.
    sign: &'static str,
}

const BUST: &str = "M-5.5-6a5.5 5.5 0 1 1 11 0a5.5 5.5 0 1 1-11 0ZM-10 11C-10-2 10-2 10 11Z";
const GLOBE: &str = "M-4.6-1Q-4.4-8 0-12Q4.4-8 4.6-1ZM-4.6 1Q-4.4 8 0 12Q4.4 8 4.6 1Z\
    M-11.5-1Q-11-9-3.4-11Q-6.4-7-6.6-1ZM11.5-1Q11-9 3.4-11Q6.4-7 6.6-1Z\
    M-11.5 1Q-11 9-3.4 11Q-6.4 7-6.6 1ZM11.5 1Q11 9 3.4 11Q6.4 7 6.6 1Z";
const CUBE: &str =
    "M0-12L9.5-6.8 0-1.6-9.5-6.8ZM-10.5-5L-1 .2V12L-10.5 6.5ZM10.5-5L1 .2V12L10.5 6.5Z";
const BOLT: &str = "M4-13L-9 2.5H-1.5L-4 13 9-3H1.5Z";
const TREE: &str = "M0-13L7-3.5H4L10.5 7H2.2V12H-2.2V7H-10.5L-4-3.5H-7Z";
const QUERY: &str = "M-8-5C-8-15 8.5-14.5 8.5-5.5C8.5 0 2.5 0 2.5 4H-2.5C-2.5-3 3.2-2.5 3.2-5.5\
    C3.2-8.5-3-8.8-3-5ZM-3 9.2a3 3 0 1 1 6 0a3 3 0 1 1-6 0Z";
const SPADE: &str = "M0-12C4-6 11-3 11 3C11 8.5 4 9.5 1.5 5.5Q2 10 5 12H-5Q-2 10-1.5 5.5\
    C-4 9.5-11 8.5-11 3C-11-3-4-6 0-12Z";

impl Emblem {
    pub fn of(pile: Pile) -> Self {
        let (ground, ink, sign) = match pile {
            Pile::Of(Category::Person) => (GOLD, INK, BUST),
            Pile::Of(Category::World) => ("#3556d9", WHITE, GLOBE),
            Pile::Of(Category::Object) => ("#6fd0fa", INK, CUBE),
            Pile::Of(Category::Action) => (ORANGE, INK, BOLT),
            Pile::Of(Category::Nature) => (GREEN, INK, TREE),
            Pile::Of(Category::Random) => (RED, WHITE, QUERY),
            Pile::Spade => (WHITE, INK, SPADE),
        };
        Self { ground, ink, sign }
    }

    /// The sign alone, `size` across.
    pub fn draw(&self, svg: &mut Svg, at: Point, size: f32) {
        svg.place(at, 0.0, size / 24.0, |svg| svg.fill(self.sign, self.ink));
    }

    /// The sign on a disc of its colour.
    pub fn draw_badge(&self, svg: &mut Svg, at: Point, radius: f32) {
        svg.disc(at, radius, self.ground);
        self.draw(svg, at, radius * 1.35);
    }
}
