//! An SVG document under construction. Text enters only as a [`Label`], which is escaped.

use super::colours::{NIGHT, Paint};
use super::geometry::Point;

/// The height of a capital letter, as a share of the font's size.
const CAP_HEIGHT: f32 = 0.73;

pub struct Svg {
    width: u16,
    height: u16,
    body: String,
}

/// One line of text. Users' text goes through [`super::font::fit`] first.
pub struct Label<'a> {
    pub text: &'a str,
    pub size: f32,
    pub paint: Paint,
    pub anchor: Anchor,
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Svg {
    pub fn new(width: u16, height: u16) -> Self {
        let body = format!(r#"<rect width="{width}" height="{height}" fill="{NIGHT}"/>"#);
        Self { width, height, body }
    }

    pub fn size(&self) -> (u16, u16) {
        (self.width, self.height)
    }

    pub fn fill(&mut self, path: &str, paint: Paint) {
        self.body += &format!(r#"<path d="{path}" fill="{paint}"/>"#);
    }

    pub fn stroke(&mut self, path: &str, paint: Paint, width: f32) {
        self.body +=
            &format!(r#"<path d="{path}" fill="none" stroke="{paint}" stroke-width="{width}"/>"#);
    }

    pub fn disc(&mut self, Point { x, y }: Point, radius: f32, paint: Paint) {
        self.body += &format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{paint}"/>"#);
    }

    /// A rectangle with round corners, from its top left.
    pub fn panel(&mut self, Point { x, y }: Point, width: f32, height: f32, paint: Paint) {
        self.body += &format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="16" fill="{paint}"/>"#
        );
    }

    /// `at` is level with the middle of the capitals.
    pub fn label(&mut self, at: Point, Label { text, size, paint, anchor }: Label<'_>) {
        let Point { x, y } = at.shifted(0.0, size * CAP_HEIGHT / 2.0);
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        self.body += &format!(
            r#"<text x="{x}" y="{y}" font-size="{size}" fill="{paint}" text-anchor="{anchor}">{text}</text>"#
        );
    }

    /// Puts what `draw` draws about the origin at `at`, turned by `angle` and scaled.
    pub fn place(&mut self, at: Point, angle: f32, scale: f32, draw: impl FnOnce(&mut Self)) {
        self.body += &format!(r#"<g transform="translate({at}) rotate({angle}) scale({scale})">"#);
        draw(self);
        self.body += "</g>";
    }

    pub fn document(&self) -> String {
        let Self { width, height, body } = self;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" stroke-linecap="round" stroke-linejoin="round">{body}</svg>"#
        )
    }
}
