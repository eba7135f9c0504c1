//! The lab's work on a board: editing with undo, travel in time, and saying what happened.
//!
//! A [`Lab`] owns its board. Every change goes through it, so what it says is always up to date.
#![no_std]

extern crate alloc;

mod document;
mod drawing;
mod edges;
mod explain;
mod fate;
mod geometry;
mod history;
mod lab;
mod limits;
mod log;
mod run;
mod snapshot;
mod stamp;
mod timeline;
mod viewport;

pub use document::{Document, Rules};
pub use explain::explain;
pub use fate::Fate;
pub use geometry::{Point, region_between};
pub use lab::Lab;
pub use limits::{LONGEST_SIDE, Refusal, clamped_size};
pub use log::CensusLog;
pub use stamp::Stamp;
pub use viewport::{Viewport, comfortable_size};
