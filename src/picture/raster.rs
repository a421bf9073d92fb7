//! Turns SVG into the files that are posted.

use std::sync::{Arc, Mutex, PoisonError};

use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg::{self, Tree};

use super::font;
use super::palette::{Palette, Pixel};
use super::svg::Svg;

#[derive(Debug, thiserror::Error)]
pub enum DrawError {
    #[error("the picture is not valid SVG: {0}")]
    Svg(#[from] usvg::Error),
    #[error("the picture has no area")]
    Empty,
    #[error("the PNG could not be encoded: {0}")]
    Png(#[from] png::EncodingError),
    #[error("the GIF could not be encoded: {0}")]
    Gif(#[from] gif::EncodingError),
}

/// One frame of an animation.
pub struct AnimationFrame {
    pub svg: Svg,
    pub centiseconds: u16,
}

/// Wider pictures are scaled down to this, which is more than Discord shows in a channel.
const WIDEST: u16 = 640;

/// Pictures take turns on one canvas, so memory does not grow with the threads that draw.
/// Each paints all of it, so a panic leaves nothing to clean up.
static CANVAS: Mutex<Vec<Pixel>> = Mutex::new(Vec::new());

pub fn png(svg: &Svg) -> Result<Arc<[u8]>, DrawError> {
    let mut canvas = CANVAS.lock().unwrap_or_else(PoisonError::into_inner);
    let (width, height) = paint(svg, &mut canvas)?;
    let mut palette = Palette::of(&canvas);
    let indices = palette.index(&canvas);

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width.into(), height.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.rgb());
    encoder.set_deflate_compression(png::DeflateCompression::Level(1));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&indices)?;
    writer.finish()?;
    Ok(file.into())
}

/// A GIF that plays `frames` once and stays on `rest`, which gives it its size and colours.
pub fn gif(
    frames: impl Iterator<Item = AnimationFrame>,
    rest: Svg,
) -> Result<Arc<[u8]>, DrawError> {
    let mut canvas = CANVAS.lock().unwrap_or_else(PoisonError::into_inner);
    let (width, height) = paint(&rest, &mut canvas)?;
    let mut palette = Palette::of(&canvas);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, palette.rgb())?;

    let mut shown = vec![Palette::SPARE; canvas.len()];
    // The longest delay there is, for viewers that loop every GIF.
    for AnimationFrame { svg, centiseconds } in
        frames.chain([AnimationFrame { svg: rest, centiseconds: u16::MAX }])
    {
        paint(&svg, &mut canvas)?;
        let next = palette.index(&canvas);
        let changes = next
            .iter()
            .zip(&shown)
            .map(|(new, old)| if new == old { Palette::SPARE } else { *new });
        encoder.write_frame(&gif::Frame {
            width,
            height,
            delay: centiseconds,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(Palette::SPARE),
            buffer: changes.collect(),
            ..gif::Frame::default()
        })?;
        shown = next;
    }
    Ok(encoder.into_inner()?.into())
}

/// Gives the width and height in pixels.
fn paint(svg: &Svg, canvas: &mut Vec<Pixel>) -> Result<(u16, u16), DrawError> {
    let tree = Tree::from_str(&svg.document(), &font::OPTIONS)?;
    let (width, height) = svg.size();
    let scale = (f32::from(WIDEST) / f32::from(width)).min(1.0);
    let (width, height) = (width.min(WIDEST), (f32::from(height) * scale) as u16);
    canvas.resize(usize::from(width) * usize::from(height), Pixel::default());
    let mut pixmap = PixmapMut::from_bytes(canvas.as_flattened_mut(), width.into(), height.into())
        .ok_or(DrawError::Empty)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap);
    Ok((width, height))
}
