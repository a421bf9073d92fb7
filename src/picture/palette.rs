//! Reduces flat artwork to a byte a pixel, which GIF needs and which makes a PNG small.

use std::cmp::Reverse;

/// Red, green, blue and alpha. Pictures are opaque, so alpha is ignored.
pub type Pixel = [u8; 4];

/// Colours are told apart by the top five bits of each channel.
const SHADES: usize = 1 << 15;

pub struct Palette {
    colours: Vec<[u8; 3]>,
    /// The nearest colour to each shade met so far.
    nearest: Vec<Option<u8>>,
}

impl Palette {
    /// An index that no pixel is given.
    pub const SPARE: u8 = u8::MAX;

    /// The commonest shades: every flat colour, then the blends along their edges.
    pub fn of(pixels: &[Pixel]) -> Self {
        #[derive(Clone, Copy, Default)]
        struct Tally {
            pixels: u32,
            longest_run: u16,
            colour: [u8; 3],
        }

        let mut tallies = vec![Tally::default(); SHADES];
        for run in pixels.chunk_by(|a, b| a == b) {
            let &[[red, green, blue, _], ..] = run else { continue };
            let colour = [red, green, blue];
            let length = u16::try_from(run.len()).unwrap_or(u16::MAX);
            let tally = &mut tallies[shade(colour)];
            tally.pixels += u32::from(length);
            // The longest run is the flat colour itself rather than a blend close to it.
            if length > tally.longest_run {
                (tally.longest_run, tally.colour) = (length, colour);
            }
        }
        tallies.retain(|tally| tally.pixels > 0);
        tallies.sort_by_key(|tally| Reverse(tally.pixels));
        let mut colours: Vec<_> = tallies.iter().map(|tally| tally.colour).collect();
        colours.resize(usize::from(Self::SPARE), [0; 3]);
        Self { colours, nearest: vec![None; SHADES] }
    }

    pub fn rgb(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    pub fn index(&mut self, pixels: &[Pixel]) -> Vec<u8> {
        let Self { colours, nearest } = self;
        let index = |&[red, green, blue, _]: &Pixel| {
            let colour = [red, green, blue];
            *nearest[shade(colour)].get_or_insert_with(|| closest(colours, colour))
        };
        pixels.iter().map(index).collect()
    }
}

fn shade(colour: [u8; 3]) -> usize {
    let [red, green, blue] = colour.map(|channel| usize::from(channel >> 3));
    red << 10 | green << 5 | blue
}

fn closest(colours: &[[u8; 3]], colour: [u8; 3]) -> u8 {
    let differences = colours.iter().map(|&other| difference(colour, other));
    differences.zip(0..Palette::SPARE).min().map_or(0, |(_, index)| index)
}

fn difference(a: [u8; 3], b: [u8; 3]) -> u32 {
    a.iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
