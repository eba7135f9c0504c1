//! The lab's work on a board: editing with undo, travel in time, and saying what happened.
//!
//! A [`Lab`] works on a `Saver` that it does not own, because a page may change that too. Before it
//! relies on what it knows, it checks whether the board has been changed behind it.
#![no_std]

extern crate alloc;

mod editing;
mod explain;
mod fate;
mod ground;
mod history;
mod log;
mod snapshot;
mod stamp;
mod time;
mod viewport;

pub use explain::explain;
pub use fate::Fate;
pub use log::CensusLog;
pub use stamp::Stamp;
pub use viewport::Viewport;

use alloc::format;
use alloc::string::String;
use fate::FateWatch;
use history::History;
use immigration_core::internal::{Region, Saver};
use immigration_core::{Edges, Size};
use time::Timeline;

/// The longest side of a board in the lab.
pub const LONGEST_SIDE: usize = 4096;

/// Why the lab will not do something, in words for the person who asked.
pub type Refusal = String;

/// What the lab knows about a board.
#[derive(Default)]
pub struct Lab {
    /// The part of the board in view.
    pub viewport: Viewport,
    /// Whether the board grows as cells near a dead edge.
    pub open_ground: bool,
    history: History,
    timeline: Timeline,
    watch: FateWatch,
    log: CensusLog,
    /// The box around the live cells.
    live: Option<Region>,
    /// The first generation that differs from what an endless plane would give.
    edge_mattered_at: Option<u64>,
    /// The saver's revision when all of this was last true.
    revision: Option<u32>,
}

impl Lab {
    /// What the board has come to since it was last edited.
    pub fn fate(&self) -> Option<Fate> {
        self.watch.fate()
    }

    /// The live cells of each colour over time.
    pub fn log(&self) -> &CensusLog {
        &self.log
    }

    /// Says when an edge, or the limit on growth, first changed the outcome.
    pub fn edge_report(&self, saver: &Saver) -> Option<String> {
        let generation = self.edge_mattered_at.filter(|at| *at <= saver.game().generation())?;
        let cause = match saver.game().board().edges() {
            Edges::Wrap => "Wrapping round".into(),
            Edges::Dead if self.open_ground => format!("The limit of {LONGEST_SIDE} cells a side"),
            Edges::Dead => "The edge".into(),
        };
        Some(format!("{cause} first changed the outcome at generation {generation}."))
    }
}

fn lab_size(columns: usize, rows: usize) -> Result<Size, Refusal> {
    let size = Size::new(columns, rows).filter(|_| columns.max(rows) <= LONGEST_SIDE);
    size.ok_or_else(|| {
        let fault = if columns.min(rows) == 0 { "too small" } else { "too large" };
        format!(
            "{fault}: {columns}x{rows} cells, and the lab's board has 1 to {LONGEST_SIDE} a side"
        )
    })
}
