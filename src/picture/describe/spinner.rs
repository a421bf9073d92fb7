//! The spinner: at the hub of the board, and as an animation of each result.

use std::collections::hash_map::{Entry, HashMap};
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;

use crate::games::describe::Spin;
use crate::picture::Drawing;
use crate::picture::colours::{GREEN, INK, ORANGE, Paint, RED, WHITE};
use crate::picture::geometry::Point;
use crate::picture::raster::{self, AnimationFrame, DrawError};
use crate::picture::svg::{Anchor, Label, Svg};

const ORIGIN: Point = Point::new(0.0, 0.0);
const CAPTION: Point = Point::new(440.0, 150.0);
const FRAMES: u16 = 36;
const FRAME_CENTISECONDS: u16 = 5;
/// Whole turns, so that a viewer that shows only the first frame shows the true result.
const TRAVEL: f32 = 3.0 * 360.0;
const WHEEL: [Spin; 4] = [Spin::WideGreen, Spin::Orange, Spin::NarrowGreen, Spin::Red];

/// The animation of one spin.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spinner {
    pub spin: Spin,
    /// The caption while the arrow turns.
    pub spinning: String,
    /// The two lines of the caption at rest.
    pub sector: String,
    pub prize: String,
}

struct Sector {
    paint: Paint,
    /// In sevenths of the wheel, which are its odds.
    sevenths: Range<u8>,
}

impl Sector {
    fn of(spin: Spin) -> Self {
        let (paint, sevenths) = match spin {
            Spin::WideGreen => (GREEN, 0..3),
            Spin::Orange => (ORANGE, 3..4),
            Spin::NarrowGreen => ("#7fe08a", 4..6),
            Spin::Red => (RED, 6..7),
        };
        Self { paint, sevenths }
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

impl Drawing for Spinner {
    fn file_name(&self) -> &'static str {
        "spin.gif"
    }

    /// There are only four to a language, so each is drawn once and kept.
    fn draw(&self) -> Result<Arc<[u8]>, DrawError> {
        static DRAWN: LazyLock<Mutex<HashMap<Spinner, Arc<[u8]>>>> = LazyLock::new(Mutex::default);
        let mut drawn = DRAWN.lock();
        let file = match drawn.entry(self.clone()) {
            Entry::Occupied(kept) => kept.into_mut(),
            Entry::Vacant(slot) => {
                let frames = (0..FRAMES).map(|frame| spinning(self, frame));
                slot.insert(raster::gif(frames, at_rest(self))?)
            }
        };
        Ok(Arc::clone(file))
    }
}

/// The wheel about the origin, with a radius of 100.
pub fn wheel(svg: &mut Svg, arrow: f32) {
    svg.disc(ORIGIN, 100.0, WHITE);
    svg.disc(ORIGIN, 95.0, INK);
    for spin in WHEEL {
        let sector = Sector::of(spin);
        svg.fill(&ORIGIN.sector(0.0..91.0, sector.angles()), sector.paint);
        let text = &spin.places().to_string();
        let size = if spin.places() > 0 { 40.0 } else { 28.0 };
        let label = Label { text, size, paint: INK, anchor: Anchor::Middle };
        svg.label(ORIGIN.towards(sector.middle(), 69.0), label);
    }
    let line = |spin| format!("M0 0L{}", ORIGIN.towards(Sector::of(spin).angles().start, 91.0));
    svg.stroke(&WHEEL.map(line).concat(), INK, 3.5);
    svg.place(ORIGIN, arrow, 1.0, |svg| {
        let outline = "M0-52L13-4A13.6 13.6 0 1 1-13-4Z";
        svg.stroke(outline, INK, 7.0);
        svg.fill(outline, WHITE);
    });
    svg.disc(ORIGIN, 5.5, INK);
}

fn spinning(spinner: &Spinner, frame: u16) -> AnimationFrame {
    // Steady friction: the distance still to go falls with the square of the time left.
    let left = 1.0 - f32::from(frame) / f32::from(FRAMES);
    let mut svg = stage(Sector::of(spinner.spin).middle() - TRAVEL * left * left);
    let label = Label { text: &spinner.spinning, size: 40.0, paint: WHITE, anchor: Anchor::Middle };
    svg.label(CAPTION, label);
    AnimationFrame { svg, centiseconds: FRAME_CENTISECONDS }
}

fn at_rest(spinner: &Spinner) -> Svg {
    let sector = Sector::of(spinner.spin);
    let mut svg = stage(sector.middle());
    svg.panel(CAPTION.shifted(-122.0, -70.0), 244.0, 140.0, sector.paint);
    let centred = |text, size| Label { text, size, paint: INK, anchor: Anchor::Middle };
    svg.label(CAPTION.shifted(0.0, -30.0), centred(&spinner.sector, 26.0));
    svg.label(CAPTION.shifted(0.0, 16.0), centred(&spinner.prize, 46.0));
    svg
}

fn stage(arrow: f32) -> Svg {
    let mut svg = Svg::new(580, 300);
    svg.place(Point::new(152.0, 150.0), 0.0, 1.32, |svg| wheel(svg, arrow));
    svg
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::language::Language;
    use crate::view::describe::pictures;

    #[test]
    fn each_sector_is_as_wide_as_its_odds() {
        let mut rng = StdRng::seed_from_u64(7);
        let spins: Vec<_> = (0..36_000).map(|_| Spin::draw(&mut rng)).collect();
        for spin in WHEEL {
            let Range { start, end } = Sector::of(spin).angles();
            let degrees = spins.iter().filter(|&&drawn| drawn == spin).count() as f32 / 100.0;
            assert!((end - start - degrees).abs() < 4.0, "{spin:?} comes up {degrees} in 360");
        }
    }

    #[test]
    fn a_spin_plays_once_and_rests_on_its_result() {
        let animation = |spin| pictures::spinner(Language::default(), spin).draw();
        let file = animation(Spin::Orange).unwrap();
        assert!(Arc::ptr_eq(&file, &animation(Spin::Orange).unwrap()), "drawn twice");

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let decoder = options.read_info(&file[..]).unwrap();
        assert_eq!(decoder.repeat(), gif::Repeat::Finite(0));
        let last = decoder.into_iter().last().unwrap().unwrap();
        let Point { x, y } = CAPTION.shifted(0.0, 60.0);
        let pixel = &last.buffer[4 * (y as usize * usize::from(last.width) + x as usize)..];
        assert_eq!(format!("#{:02x}{:02x}{:02x}", pixel[0], pixel[1], pixel[2]), ORANGE);
    }
}
