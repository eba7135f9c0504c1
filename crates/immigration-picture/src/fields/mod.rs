//! The part of a scene that is in view, as rows of bytes and a few numbers: all that a renderer needs.

mod brush;
mod dawn;
mod frame;
mod grid;
mod tiles;
mod window;

pub(crate) use brush::Brush;
pub use dawn::Dawn;
pub use frame::Frame;
pub(crate) use frame::{CellRow, Fields, LandRow, Reader};
pub(crate) use grid::Grid;
pub(crate) use window::{Axis, Row, Window};
