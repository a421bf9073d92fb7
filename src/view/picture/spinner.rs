//! The spinner: at the hub of the board, and as an animation of each result.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::colours::{DUSK, GOLD, GREEN, INK, MIST, ORANGE, Paint, RED, WHITE};
use super::geometry::Point;
use super::raster::{self, DrawError, Frame};
use super::svg::{Anchor, Label, Svg};
use crate::games::describe::Spin;

const ORIGIN: Point = Point::new(0.0, 0.0);
const CAPTION: Point = Point::new(440.0, 150.0);
const FRAMES: u16 = 36;
const FRAME_CENTISECONDS: u16 = 5;
/// How far the arrow turns before it rests.
const TRAVEL: f32 = 900.0;

struct Sector {
    name: &'static str,
    paint: Paint,
    /// In sevenths of the wheel, which are its odds.
    sevenths: Range<u8>,
}

impl Sector {
    fn of(spin: Spin) -> Self {
        let (name, paint, sevenths) = match spin {
            Spin::WideGreen => ("Wide green", GREEN, 0..3),
            Spin::Orange => ("Orange", ORANGE, 3..4),
            Spin::NarrowGreen => ("Narrow green", "#7fe08a", 4..6),
            Spin::Red => ("Red", RED, 6..7),
        };
        Self { name, paint, sevenths }
    }

    fn angles(&self) -> Range<f32> {
        let angle = |sevenths| f32::from(sevenths) * 360.0 / 7.0;
        angle(self.sevenths.start)..angle(self.sevenths.end)
    }

    fn middle(&self) -> f32 {
        let Range { start, end } = self.angles();
        start.midpoint(end)
    }
}

pub fn alt_text(spin: Spin) -> String {
    let result = format!("{}: {}", Sector::of(spin).name, prize(spin));
    format!("The spinner stops on {}.", result.to_lowercase())
}

/// Each of the four is drawn once and kept.
pub fn animation(spin: Spin) -> Result<Arc<[u8]>, DrawError> {
    static DRAWN: [OnceLock<Arc<[u8]>>; 4] = [const { OnceLock::new() }; 4];
    let drawn = &DRAWN[spin as usize];
    if let Some(file) = drawn.get() {
        return Ok(Arc::clone(file));
    }
    let frames = (0..FRAMES).map(|frame| spinning(spin, frame));
    let file = raster::gif(frames, at_rest(spin))?;
    Ok(Arc::clone(drawn.get_or_init(|| file)))
}

/// The wheel about the origin, with a radius of 100.
pub fn wheel(svg: &mut Svg, arrow: f32) {
    svg.disc(ORIGIN, 100.0, WHITE);
    svg.disc(ORIGIN, 95.0, INK);
    for spin in [Spin::WideGreen, Spin::Orange, Spin::NarrowGreen, Spin::Red] {
        let sector = Sector::of(spin);
        svg.fill(&ORIGIN.sector(0.0..91.0, sector.angles()), sector.paint);
        let text = &spin.places().to_string();
        let size = if spin.places() > 0 { 40.0 } else { 28.0 };
        let label = Label { text, size, paint: INK, anchor: Anchor::Middle };
        svg.label(ORIGIN.towards(sector.middle(), 69.0), label);
    }
    for seventh in [0.0, 3.0, 4.0, 6.0] {
        svg.stroke(&format!("M0 0L{}", ORIGIN.towards(seventh * 360.0 / 7.0, 91.0)), INK, 3.5);
    }
    svg.place(ORIGIN, arrow, 1.0, |svg| {
        let outline = "M0-50L15-24 5-27V20L11 36 0 31-11 36-5 20V-27L-15-24Z";
        svg.stroke(outline, INK, 7.0);
        svg.fill(outline, WHITE);
    });
    svg.disc(ORIGIN, 11.0, INK);
    svg.disc(ORIGIN, 7.5, GOLD);
}

fn prize(spin: Spin) -> String {
    match spin.places() {
        0 => "No move".to_owned(),
        places => format!("{places} places"),
    }
}

fn spinning(spin: Spin, frame: u16) -> Frame {
    // Steady friction: the distance still to go falls with the square of the time left.
    let left = 1.0 - f32::from(frame) / f32::from(FRAMES);
    let mut svg = stage(Sector::of(spin).middle() - TRAVEL * left * left, DUSK);
    let label = Label { text: "Spinning…", size: 36.0, paint: MIST, anchor: Anchor::Middle };
    svg.label(CAPTION, label);
    Frame { svg, centiseconds: FRAME_CENTISECONDS }
}

fn at_rest(spin: Spin) -> Svg {
    let sector = Sector::of(spin);
    let mut svg = stage(sector.middle(), sector.paint);
    let centred = |text, size| Label { text, size, paint: INK, anchor: Anchor::Middle };
    let prize = prize(spin);
    svg.label(CAPTION.shifted(0.0, -30.0), centred(sector.name, 26.0));
    svg.label(CAPTION.shifted(0.0, 16.0), centred(&prize, 46.0));
    svg
}

fn stage(arrow: f32, caption: Paint) -> Svg {
    let mut svg = Svg::new(580, 300);
    svg.place(Point::new(152.0, 150.0), 0.0, 1.32, |svg| wheel(svg, arrow));
    svg.panel(CAPTION.shifted(-122.0, -70.0), 244.0, 140.0, caption);
    svg
}
