//! Palettes, and the ramps that are made from them.

mod animated;
mod behind_text;
mod names;
mod palette;
mod ramps;
mod rgba;
mod shades;

pub(crate) use animated::animated_ramps;
pub(crate) use behind_text::ramps_behind_text;
pub use names::color_name;
pub use palette::{Inks, PALETTES, Palette, PaletteTuning};
pub use ramps::Fade;
pub(crate) use ramps::{OWNERS, Pixel, Ramps, TONES, dim_ground, tile_ramps};
pub use rgba::Rgba;
pub(crate) use rgba::{linear, luminance};
