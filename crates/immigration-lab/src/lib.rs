//! The lab's work on a board: editing with undo, travel in time, and saying what happened.
//!
//! A [`Lab`] owns its board. Every change goes through it, so what it says is always up to date.

mod document;
mod edges;
mod escapes;
mod explain;
mod fate;
mod follower;
mod geometry;
mod history;
mod lab;
mod limits;
mod log;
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

pub use document::{Document, Label, Rules};
pub use explain::explain;
pub use fate::Fate;
pub use geometry::Point;
pub use lab::{Lab, is_copied_selection};
pub use limits::{LONGEST_SIDE, Refusal, clamped_size};
pub use log::{CensusLog, Counts};
pub use stamp::Stamp;
pub use stored::{Saved, start_of_run};
pub use viewport::{Viewport, comfortable_size};
