//! The part of a picture that is in view, as rows of bytes and a few numbers: all that a renderer needs.

mod drawing;
mod frame;
mod grid;
mod reveal;
mod tiles;
mod window;

pub(crate) use drawing::DrawingParameters;
pub use frame::Frame;
pub(crate) use frame::{CellRow, Fields, LandRow, Reader};
pub(crate) use grid::Grid;
pub use reveal::Reveal;
pub(crate) use window::{Axis, Row, Window};
