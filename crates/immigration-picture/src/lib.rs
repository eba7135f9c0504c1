//! A board as a picture. It reads the board, and never knows who plays it.
//!
//! A [`Scene`] follows a board, and remembers what the board does not: who last held each cell, and
//! how long ago. When there is something new to see, it gives a read-only [`Frame`]. A [`Painter`]
//! turns that into RGBA pixels, one a cell, for the browser to scale.
#![no_std]

extern crate alloc;

mod painter;
mod palette;
mod rgba;
mod ripples;
mod rows;
mod scene;
mod shade;
mod shade_map;
mod style;
mod tones;
mod view;

pub use painter::{Layer, Painter, Stripe};
pub use palette::{Inks, PALETTES, Palette};
pub use rgba::Rgba;
pub use scene::{Frame, Scene};
pub use style::Style;
pub use view::{Camera, Screen, View};
