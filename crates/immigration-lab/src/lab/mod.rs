//! Each thing that a person can do to the board. Each file adds one group of methods to [`Lab`].

mod editing;
mod files;
mod picture;
mod selecting;
mod stroke;
mod time;
mod transaction;

pub use files::is_copied_selection;

use crate::document::{Document, Rules};
use crate::fate::Fate;
use crate::follower::Follower;
use crate::history::{History, Moment};
use crate::limits::clamped_size;
use crate::log::CensusLog;
use crate::run::Run;
use crate::selection::Selection;
use crate::viewport::Viewport;
use immigration_core::{Edges, Size};
use immigration_plane::{Counts, Point, Rect, Store};

/// A stroke that has changed some cells, and has yet to end.
struct Stroke {
    before: Moment,
    /// Each cell changed and its former colour, in order.
    replaced: Vec<(Point, u8)>,
}

/// A board, its history, and the record of its run.
pub struct Lab {
    document: Document,
    run: Run,
    history: History,
    follower: Follower,
    viewport: Viewport,
    view_leaves_out_gliders: bool,
    stroke: Option<Stroke>,
    selection: Option<Selection>,
    /// Whether Undo has the point that the latest steps started from.
    is_stepping: bool,
    edit_count: u32,
}

impl Lab {
    /// An empty board, of this size or the nearest that the lab allows.
    pub fn new(size: Size, rules: Rules) -> Self {
        Self::with_store(size, rules, &Store::default())
    }

    /// The same, with its planes in a store that may have a lower limit.
    pub fn with_store(size: Size, rules: Rules, store: &Store) -> Self {
        let document = Document::new(
            Rect::at((0, 0), clamped_size(size.columns(), size.rows())),
            rules,
            store,
        );
        let run = Run::start(&document);
        let (history, viewport) = Default::default();
        Self {
            follower: Follower::new(),
            document,
            run,
            history,
            viewport,
            view_leaves_out_gliders: false,
            stroke: None,
            selection: None,
            is_stepping: false,
            edit_count: 0,
        }
    }

    /// The board, with its rules, its generation and its label.
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// Names the board. That is no step of Undo, and Undo keeps it.
    pub fn rename(&mut self, name: &str) {
        self.document.label.borrow_mut().name = name.into();
    }

    /// How many edits have been made, undone or redone, on any board. Steps are not edits.
    pub fn edit_count(&self) -> u32 {
        self.edit_count
    }

    /// Whether the record is behind the board, until [`Lab::catch_up`] has replayed the run.
    pub fn is_catching_up(&self) -> bool {
        self.run.findings().is_none()
    }

    /// Whether [`Lab::catch_up`] has work: a replay, or generations that were jumped over to look into.
    pub fn has_work(&self) -> bool {
        self.is_catching_up() || self.run.has_questions()
    }

    /// What the board has come to since it was last edited.
    pub fn fate(&self) -> Option<Fate> {
        self.run.findings()?.fate.filter(|_| self.stroke.is_none())
    }

    /// Whether a repeat may have gone unnoticed, in generations that were jumped over or had too many cells.
    pub fn has_uncompared_generations(&self) -> bool {
        self.run.findings().is_some_and(|findings| findings.has_gap)
    }

    /// The live cells of each colour.
    pub fn census(&self) -> Counts {
        match self.log().entries().next_back() {
            Some((_, counts)) if self.stroke.is_none() && !self.is_catching_up() => *counts,
            _ => self.document.cells().census(),
        }
    }

    /// The live cells of each colour over time.
    pub fn log(&self) -> &CensusLog {
        &self.run.log
    }

    /// Says that the board's file had a start which does not lead to its cells, if it had.
    pub fn start_report(&self) -> Option<&'static str> {
        self.run.has_lost_start.then_some("The start that was stored with this board does not lead to it. Undo goes to that start.")
    }

    /// Says when an edge first changed the outcome.
    pub fn edge_report(&self) -> Option<String> {
        let generation = self.run.findings()?.edge_mattered_at?;
        let cause = if self.document.rules().edges == Some(Edges::Wrap) {
            "Wrapping round"
        } else {
            "The edge"
        };
        Some(format!("{cause} first changed the outcome at generation {generation}."))
    }
}
