//! The lab's work on a board: editing with undo, travel in time, and saying what happened.
//!
//! A [`Lab`] owns its board. Every change goes through it, so what it says is always up to date. The
//! board is a flat one with edges, or the endless plane, and [`Cells`] is the way to either.

mod cells;
mod document;
mod edges;
mod escapes;
mod explain;
mod fate;
mod follower;
mod generation;
mod geometry;
mod history;
mod inquiry;
mod lab;
mod limits;
mod log;
mod objects;
mod route;
mod run;
mod seam;
mod selection;
mod snapshot;
mod stamp;
mod stored;
mod survey;
mod timeline;
mod viewport;
mod watch;
mod window;

pub use cells::Cells;
pub use document::{Document, Label, Rules};
pub use explain::explain;
pub use fate::Fate;
pub use generation::read_generation;
pub use immigration_plane::{Counts, Point, Rect};
pub use lab::{Lab, is_copied_selection};
pub use limits::{LONGEST_SIDE, Refusal, clamped_size};
pub use log::CensusLog;
pub use objects::{Kind, ObjectCensus, Objects};
pub use stamp::Stamp;
pub use stored::{Saved, sketch, start_of_run};
pub use viewport::{Place, Viewport, comfortable_size};
