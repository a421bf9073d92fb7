//! The spinner: at the hub of the board, and as an animation of each result.

use std::collections::hash_map::{Entry, HashMap};
use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::colours::{GREEN, INK, ORANGE, Paint, RED, WHITE};
use super::geometry::Point;
use super::raster::{self, DrawError, Frame};
use super::svg::{Anchor, Label, Svg};
use crate::games::describe::Spin;

const ORIGIN: Point = Point::new(0.0, 0.0);
const CAPTION: Point = Point::new(440.0, 150.0);
const FRAMES: u16 = 36;
const FRAME_CENTISECONDS: u16 = 5;
/// Whole turns, so that a viewer that shows only the first frame shows the true result.
const TRAVEL: f32 = 3.0 * 360.0;
const WHEEL: [Spin; 4] = [Spin::WideGreen, Spin::Orange, Spin::NarrowGreen, Spin::Red];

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
    static DRAWN: LazyLock<Mutex<HashMap<Spin, Arc<[u8]>>>> = LazyLock::new(Mutex::default);
    let mut drawn = DRAWN.lock().unwrap_or_else(PoisonError::into_inner);
    let file = match drawn.entry(spin) {
        Entry::Occupied(kept) => kept.into_mut(),
        Entry::Vacant(slot) => {
            let frames = (0..FRAMES).map(|frame| spinning(spin, frame));
            slot.insert(raster::gif(frames, at_rest(spin))?)
        }
    };
    Ok(Arc::clone(file))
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

fn prize(spin: Spin) -> String {
    match spin.places() {
        0 => "No move".to_owned(),
        places => format!("{places} places"),
    }
}

fn spinning(spin: Spin, frame: u16) -> Frame {
    // Steady friction: the distance still to go falls with the square of the time left.
    let left = 1.0 - f32::from(frame) / f32::from(FRAMES);
    let mut svg = stage(Sector::of(spin).middle() - TRAVEL * left * left);
    let label = Label { text: "Spinning…", size: 40.0, paint: WHITE, anchor: Anchor::Middle };
    svg.label(CAPTION, label);
    Frame { svg, centiseconds: FRAME_CENTISECONDS }
}

fn at_rest(spin: Spin) -> Svg {
    let sector = Sector::of(spin);
    let mut svg = stage(sector.middle());
    svg.panel(CAPTION.shifted(-122.0, -70.0), 244.0, 140.0, sector.paint);
    let centred = |text, size| Label { text, size, paint: INK, anchor: Anchor::Middle };
    let prize = prize(spin);
    svg.label(CAPTION.shifted(0.0, -30.0), centred(sector.name, 26.0));
    svg.label(CAPTION.shifted(0.0, 16.0), centred(&prize, 46.0));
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
