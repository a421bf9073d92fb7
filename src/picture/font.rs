//! The one embedded font, and how users' names are made to fit it.

use std::sync::{Arc, LazyLock};

use resvg::usvg::{Options, fontdb};
use ttf_parser::Face;
use unicode_normalization::UnicodeNormalization;

/// A name shrinks to this share of its size before it is cut short.
const SMALLEST: f32 = 0.8;

static FACE: LazyLock<Option<Face<'static>>> = LazyLock::new(|| Face::parse(data(), 0).ok());

/// Sets all text in this font, which is read in place and never copied to the heap.
pub static OPTIONS: LazyLock<Options<'static>> = LazyLock::new(|| {
    let mut options = Options::default();
    let fonts = options.fontdb_mut();
    fonts.load_font_source(fontdb::Source::Binary(Arc::new(data())));
    fonts.set_serif_family("DejaVu Sans");
    options
});

fn data() -> &'static [u8] {
    dejavu::sans_condensed::bold()
}

/// Text that the font can draw, and the size at which it fits.
#[derive(Debug, PartialEq)]
pub struct Fitted {
    pub text: String,
    pub size: f32,
}

/// Fits `name` into `room` pixels, at `size` or a little under. What the font lacks is left
/// out, and if that is most of the name, `stand_in` is shown instead.
pub fn fit(name: &str, stand_in: &str, size: f32, room: f32) -> Fitted {
    let mut text = legible(name).unwrap_or_else(|| stand_in.to_owned());
    let size = (room / width(&text, 1.0)).clamp(size * SMALLEST, size).floor();
    if width(&text, size) > room {
        while width(&text, size) + width("…", size) > room && text.pop().is_some() {}
        text = format!("{}…", text.trim_end());
    }
    Fitted { text, size }
}

/// In pixels, kerning aside.
pub fn width(text: &str, size: f32) -> f32 {
    text.chars().map(advance).sum::<f32>() * size
}

fn legible(name: &str) -> Option<String> {
    // NFKC turns the 𝓯𝓪𝓷𝓬𝔂 letters that are common in nicknames into plain ones.
    let plain: String = name.nfkc().map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
    // Marks that take no room go too: they are invisible, or pile up over other lines.
    let kept: String = plain.chars().filter(|&c| advance(c) > 0.0).collect();
    let kept = kept.split_whitespace().collect::<Vec<_>>().join(" ");
    let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).count();
    (!kept.is_empty() && 2 * letters(&kept) >= letters(&plain)).then_some(kept)
}

/// In ems, and zero for a character that the font lacks.
fn advance(c: char) -> f32 {
    let known = FACE.as_ref().filter(|_| !c.is_control()).and_then(|face| {
        let units = face.glyph_hor_advance(face.glyph_index(c).filter(|glyph| glyph.0 != 0)?)?;
        Some(f32::from(units) / f32::from(face.units_per_em()))
    });
    known.unwrap_or(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(name: &str) -> String {
        fit(name, "Star", 30.0, 300.0).text
    }

    #[test]
    fn a_name_keeps_what_the_font_can_draw() {
        assert_eq!(shown("Ελένη & Женя"), "Ελένη & Женя");
        assert_eq!(shown("🦄 Zoe\u{308} 🎉"), "Zoë");
        assert_eq!(shown("𝓐𝓵𝓲𝓬𝓮"), "Alice");
        assert_eq!(shown("\0a\nb\u{202e}c"), "a bc");
    }

    #[test]
    fn a_name_that_the_font_mostly_lacks_gives_way_to_the_stand_in() {
        for name in ["山田太郎", "山田太郎2", "🦄🦄", "\u{200b} ", ""] {
            assert_eq!(shown(name), "Star", "{name:?}");
        }
    }

    #[test]
    fn a_long_name_shrinks_before_it_is_cut_short() {
        let shrunk = fit(&"W".repeat(11), "", 30.0, 300.0);
        assert_eq!(shrunk, Fitted { text: "W".repeat(11), size: 27.0 });
        let cut = fit(&"W".repeat(32), "", 30.0, 300.0);
        assert_eq!(cut, Fitted { text: "W".repeat(11) + "…", size: 24.0 });
    }
}
