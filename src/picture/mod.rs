//! Pictures. They travel as [`Scene`]s, which hold their own labels, and are drawn at delivery.

pub mod around;
mod colours;
pub mod describe;
mod font;
#[cfg(test)]
mod gallery;
mod geometry;
mod palette;
mod raster;
mod svg;

use std::fmt::Debug;
use std::sync::Arc;

pub use describe::Look;
pub use raster::DrawError;

/// All that is needed to draw one picture.
pub trait Drawing: Debug + Send + Sync {
    fn file_name(&self) -> &'static str {
        "board.png"
    }

    fn draw(&self) -> Result<Arc<[u8]>, DrawError>;
}

/// A picture that has yet to be drawn. It equals only its own clones.
#[derive(Clone, Debug)]
pub struct Scene {
    drawing: Arc<dyn Drawing>,
    alt_text: String,
}

impl Scene {
    pub fn new(drawing: impl Drawing + 'static, alt_text: String) -> Self {
        Self { drawing: Arc::new(drawing), alt_text }
    }

    /// The picture in words, within Discord's 1,024 characters.
    pub fn alt_text(&self) -> String {
        self.alt_text.clone()
    }

    pub fn file_name(&self) -> &'static str {
        self.drawing.file_name()
    }

    pub fn is_animated(&self) -> bool {
        self.file_name().ends_with(".gif")
    }

    /// The file's bytes. Blocks, so call it off the async threads.
    pub fn draw(&self) -> Result<Arc<[u8]>, DrawError> {
        self.drawing.draw()
    }
}

impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.drawing, &other.drawing)
    }
}
