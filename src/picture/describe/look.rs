//! The ten playing pieces. Each has its own outline, so none depends on colour.

use crate::picture::colours::{INK, Paint, WHITE};
use crate::picture::geometry::Point;
use crate::picture::svg::Svg;

/// About how far across a piece is at a scale of 1.
pub const SIZE: f32 = 53.0;

/// Which piece, from 0 to 9. The first four are the red, blue, green and yellow teams'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look(pub u8);

struct Design {
    emoji: &'static str,
    paint: Paint,
    /// Path data, reaching about 21 from the origin.
    outline: &'static str,
}

const DESIGNS: [Design; 10] = [
    Design {
        emoji: "🔴", paint: "#f5304a", outline: "M-19 0a19 19 0 1 1 38 0a19 19 0 1 1-38 0Z"
    },
    Design {
        emoji: "🟦",
        paint: "#2f8bff",
        outline: "M-13-17h26q4 0 4 4v26q0 4-4 4h-26q-4 0-4-4v-26q0-4 4-4Z",
    },
    Design {
        emoji: "💚",
        paint: "#2fc653",
        outline: "M0 20C-10 12-21 4-21-7C-21-19-6-22 0-10C6-22 21-19 21-7C21 4 10 12 0 20Z",
    },
    Design {
        emoji: "⭐",
        paint: "#ffc400",
        outline: "M0-22L7-8.5 22-6 11.5 4.5 13.5 20 0 13-13.5 20-11.5 4.5-22-6-7-8.5Z",
    },
    Design { emoji: "🔶", paint: "#ff7a1a", outline: "M0-22L20 0 0 22-20 0Z" },
    Design {
        emoji: "☂️",
        paint: "#9b4dff",
        outline: "M-22 3C-22-27 22-27 22 3Q16-1 11 3Q7 0 3 2V14C3 24-11 24-11 14H-6C-6 18-2 18-2 14V2Q-7 0-11 3Q-16-1-22 3Z",
    },
    Design {
        emoji: "🌸",
        paint: "#ff7ac0",
        outline: "M-7-9A8.5 8.5 0 1 1 7-9A8.5 8.5 0 1 1 11 4A8.5 8.5 0 1 1 0 12A8.5 8.5 0 1 1-11 4A8.5 8.5 0 1 1-7-9ZM-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0Z",
    },
    Design {
        emoji: "💧",
        paint: "#1fcbe0",
        outline: "M0-23C6-13 16-5 16 5A16 16 0 0 1-16 5C-16-5-6-13 0-23Z",
    },
    Design {
        emoji: "👻",
        paint: "#b4b8cf",
        outline: "M-17 19V-3A17 17 0 0 1 17-3V19L8.5 13 0 19-8.5 13ZM-11-3a4 5 0 1 0 8 0a4 5 0 1 0-8 0ZM3-3a4 5 0 1 0 8 0a4 5 0 1 0-8 0Z",
    },
    Design {
        emoji: "🎩",
        paint: "#55506e",
        outline: "M-14-18H14L12 3H-12ZM-12 7H12V10H21Q21 18 12 18H-12Q-21 18-21 10H-12Z",
    },
];

impl Look {
    /// The same piece, for use in messages.
    pub fn emoji(self) -> &'static str {
        self.design().emoji
    }

    pub(super) fn paint(self) -> Paint {
        self.design().paint
    }

    /// Edged in white and then ink, to show on any colour.
    pub(super) fn draw(self, svg: &mut Svg, at: Point, scale: f32) {
        let Design { paint, outline, .. } = self.design();
        svg.place(at, 0.0, scale, |svg| {
            svg.stroke(outline, INK, 14.0);
            svg.stroke(outline, WHITE, 7.0);
            svg.fill(outline, paint);
        });
    }

    fn design(self) -> &'static Design {
        &DESIGNS[usize::from(self.0) % DESIGNS.len()]
    }
}
