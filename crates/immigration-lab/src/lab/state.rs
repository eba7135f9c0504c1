//! What a lab holds, and what it says about its board.

use crate::document::{Document, Rules};
use crate::fate::Fate;
use crate::history::History;
use crate::limits::{LONGEST_SIDE, clamped_size};
use crate::log::CensusLog;
use crate::run::Run;
use crate::viewport::Viewport;
use alloc::format;
use alloc::string::String;
use immigration_core::{Census, Edges, Size};

/// A board, its history, and the record of its run.
pub struct Lab {
    pub(super) document: Document,
    pub(super) run: Run,
    pub(super) history: History,
    pub(super) viewport: Viewport,
    /// Whether a stroke has changed cells that the run has yet to start from.
    pub(super) is_mid_stroke: bool,
}

impl Lab {
    /// An empty board, of this size or the nearest that the lab allows.
    pub fn new(size: Size, rules: Rules) -> Self {
        let document = Document::new(clamped_size(size.columns(), size.rows()), rules);
        let run = Run::start(&document, CensusLog::default());
        let (history, viewport) = Default::default();
        Self { document, run, history, viewport, is_mid_stroke: false }
    }

    /// The board, its rules and its generation.
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// What the board has come to since it was last edited.
    pub fn fate(&self) -> Option<Fate> {
        self.run.fate().filter(|_| !self.is_mid_stroke)
    }

    /// The live cells of each colour. The log has them, unless a stroke has changed them since.
    pub fn census(&self) -> Census {
        match self.log().entries().next_back() {
            Some((_, census)) if !self.is_mid_stroke => *census,
            _ => self.document.board().census(),
        }
    }

    /// The live cells of each colour over time.
    pub fn log(&self) -> &CensusLog {
        &self.run.log
    }

    /// Says when an edge, or the limit on growth, first changed the outcome.
    pub fn edge_report(&self) -> Option<String> {
        let generation = self.run.edge_mattered_at?;
        let cause = match self.document.board().edges() {
            Edges::Wrap => "Wrapping round".into(),
            Edges::Dead if self.document.grows() => {
                format!("The limit of {LONGEST_SIDE} cells a side")
            }
            Edges::Dead => "The edge".into(),
        };
        Some(format!("{cause} first changed the outcome at generation {generation}."))
    }
}
