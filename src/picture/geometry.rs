//! Points and arcs. Angles are degrees clockwise from twelve o'clock.

use std::fmt;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn shifted(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    pub fn towards(self, angle: f32, distance: f32) -> Self {
        let (sin, cos) = angle.to_radians().sin_cos();
        self.shifted(distance * sin, -distance * cos)
    }

    pub fn distance(self, other: Self) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    /// The angle at which `other` lies.
    pub fn bearing(self, other: Self) -> f32 {
        (other.x - self.x).atan2(self.y - other.y).to_degrees()
    }

    /// Path data for an arc about this point, which may run either way.
    pub fn arc(self, radius: f32, from: f32, to: f32) -> String {
        format!("M{}{}", self.towards(from, radius), self.arc_onward(radius, from, to))
    }

    /// Path data for a slice of a ring about this point.
    pub fn sector(self, radii: Range<f32>, angles: Range<f32>) -> String {
        let outer = self.arc(radii.end, angles.start, angles.end);
        let corner = self.towards(angles.end, radii.start);
        let inner = self.arc_onward(radii.start, angles.end, angles.start);
        format!("{outer}L{corner}{inner}Z")
    }

    fn arc_onward(self, radius: f32, from: f32, to: f32) -> String {
        let large = u8::from((to - from).abs() > 180.0);
        let clockwise = u8::from(to > from);
        format!("A{radius} {radius} 0 {large} {clockwise} {}", self.towards(to, radius))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} {:.1}", self.x, self.y)
    }
}
