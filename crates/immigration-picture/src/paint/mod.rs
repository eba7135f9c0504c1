//! Enlarges a frame's fields to pixels. `www/element/gpu/picture.frag` does the same on a GPU, and
//! must be changed with it.
//!
//! A row of the picture is worked on in *blocks* of eight pixels. Each file here is one pass over it.

mod blocks;
mod coasts;
mod contours;
mod ground;
mod painter;
mod pixels;
mod spots;

pub use painter::Painter;

/// The painter again, in GLSL ES 3.0. It takes what [`Textures`](crate::Textures) packs.
pub const FRAGMENT_SHADER: &str = include_str!("picture.frag");
/// What goes with that.
pub const VERTEX_SHADER: &str = include_str!("picture.vert");
