//! Describe: a race in which players describe secret entries to each other.

mod spinner;
mod track;

pub use spinner::Spin;
pub use track::Segment;
