//! A board as a picture. It reads the board, and never knows who plays it.
//!
//! A [`Picture`] follows a board, and remembers what the board does not: who holds the ground, and
//! where the fighting is. When there is something new to see, it gives a read-only [`Frame`]. That
//! is a few bytes for each cell, which a [`Painter`] enlarges to pixels, or [`Textures`] hands to a
//! shader that does the same.
//!
//! A flash guard stands between a picture and its viewer, so that no picture flashes harmfully.
//!
//! Every pixel of every look comes down to an *owner*, which is one of the eight colours, and a
//! *tone*, from the background at 0 to the hottest cell at 255. The owner's *ramp* gives the colour
//! of each tone. `docs/picture.md` has the whole pipeline.
#![no_std]

extern crate alloc;

mod color;
mod fields;
mod guard;
mod lanes;
mod look;
mod memory;
mod pace;
mod paint;
mod picture;
mod renderer;
mod schedule;
mod style;
mod textures;
mod view;

pub use color::{Fade, Inks, PALETTES, Palette, PaletteTuning, Rgba, color_name};
pub use fields::{Frame, Reveal};
pub use look::Look;
pub use memory::Territory;
pub use pace::{Pace, Playback};
pub use paint::{FRAGMENT_SHADER, Painter, VERTEX_SHADER};
pub use picture::Picture;
pub use renderer::{Renderer, RendererChoice, RendererChooser, ShaderState};
pub use style::Style;
pub use textures::{Texture, Textures};
pub use view::{Placement, Screen, View};
