//! The colours that every picture shares. They are flat: gradients would outgrow the palette.

/// As SVG writes it.
pub type Paint = &'static str;

/// The background, which stands apart from both of Discord's themes.
pub const NIGHT: Paint = "#1c1846";
/// Panels that lie on the background.
pub const DUSK: Paint = "#2f2a6b";
/// Outlines, and text on light colours.
pub const INK: Paint = "#110e2e";
pub const WHITE: Paint = "#ffffff";
/// Lesser text on dark colours.
pub const MIST: Paint = "#c3bff0";
pub const GOLD: Paint = "#ffd23f";
pub const RED: Paint = "#e5384f";
pub const ORANGE: Paint = "#ff8f2b";
pub const GREEN: Paint = "#23b26d";
