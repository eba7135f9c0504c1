//! The record of a board since it was last edited: its past, its census and its fate.

use crate::document::Document;
use crate::edges::{edge_matters, touches_edge};
use crate::fate::{Fate, FateWatch};
use crate::geometry::region_between;
use crate::history::Moment;
use crate::log::{self, CensusLog};
use crate::snapshot::Snapshot;
use crate::timeline::Timeline;
use alloc::rc::Rc;
use core::mem::take;
use immigration_core::{Edges, Region};

/// It steps the document, and watches each generation.
pub(crate) struct Run {
    timeline: Timeline,
    watch: FateWatch,
    /// Unlike the rest, it goes on across an edit.
    pub log: CensusLog,
    /// The box around the live cells.
    live: Option<Region>,
    /// The first generation that differs from what an endless plane would give.
    pub edge_mattered_at: Option<u64>,
}

impl Run {
    /// A run that starts from the document exactly as it is, and adds to `log`.
    pub fn start(document: &Document, log: CensusLog) -> Self {
        Self::start_from(document, document.live_region(), log)
    }

    /// Starts again from an edit, once open ground has grown away from it.
    pub fn restart(&mut self, document: &mut Document) {
        let live = keep_clear_of_edges(document, document.live_region());
        *self = Self::start_from(document, live, take(&mut self.log));
    }

    fn start_from(document: &Document, live: Option<Region>, log: CensusLog) -> Self {
        let timeline = Timeline::new(Rc::new(Snapshot::take(document, live)));
        let mut run =
            Self { timeline, watch: FateWatch::default(), log, live, edge_mattered_at: None };
        run.record(document);
        run
    }

    pub fn fate(&self) -> Option<Fate> {
        self.watch.fate()
    }

    /// The generation of the last edit.
    pub fn first_generation(&self) -> u64 {
        self.timeline.origin.generation
    }

    /// The present, to return to.
    pub fn moment(&self, document: &Document) -> Moment {
        let origin = self.timeline.origin.clone();
        let board = if origin.generation == document.generation {
            origin.clone()
        } else {
            Rc::new(Snapshot::take(document, self.live))
        };
        Moment { board, origin }
    }

    /// Puts a moment back, with as much of the record as is true of it.
    pub fn return_to(&mut self, document: &mut Document, moment: Moment) {
        moment.board.restore(document);
        let is_of_this_run = Rc::ptr_eq(&moment.origin, &self.timeline.origin);
        if !(is_of_this_run && self.log.reaches(document.generation)) {
            self.timeline = Timeline::new(moment.origin);
            (self.watch, self.log, self.edge_mattered_at) = Default::default();
        }
        self.resume(document);
    }

    /// Goes back to the last checkpoint that is not after a generation.
    pub fn rewind(&mut self, document: &mut Document, generation: u64) {
        self.timeline.forget_after(generation);
        self.timeline.latest().restore(document);
        self.resume(document);
    }

    /// Plays one generation.
    pub fn step(&mut self, document: &mut Document) {
        // A run may have started with cells at the edge.
        self.live = keep_clear_of_edges(document, self.live);
        if self.edge_mattered_at.is_none()
            && self.live.is_some_and(|live| edge_matters(document.board(), live))
        {
            self.edge_mattered_at = Some(document.generation + 1);
        }
        document.step();
        let board = document.board();
        // Life spreads one cell a generation at most, but may do so across a wrapping edge.
        let reach = self.live.map(|live| {
            if board.edges() == Edges::Wrap && touches_edge(live, board.size()) {
                return Region::whole(board.size());
            }
            let corner = (live.left as isize - 1, live.top as isize - 1);
            region_between(corner, (live.right() as isize, live.bottom() as isize), board.size())
        });
        let live = reach.and_then(|reach| board.live_region_within(reach));
        self.live = keep_clear_of_edges(document, live);
        self.record(document);
        if self.timeline.is_due(document.generation) {
            self.timeline.push(Snapshot::take(document, self.live));
        }
    }

    /// On the way to `target`, counts whole cycles of a repeating board as played. Those that the
    /// log can show are left to play.
    pub fn skip_cycles(&self, document: &mut Document, target: u64) {
        if let Some(period) = self.fate().and_then(Fate::period) {
            let unlogged = (target - document.generation).saturating_sub(log::LONGEST as u64);
            document.generation += unlogged / period * period;
        }
    }

    /// Carries on from a generation that has been put back, and forgets those after it.
    fn resume(&mut self, document: &Document) {
        let generation = document.generation;
        self.timeline.forget_after(generation);
        self.watch.forget_from(generation);
        self.edge_mattered_at = self.edge_mattered_at.filter(|at| *at <= generation);
        self.live = document.live_region();
        self.record(document);
    }

    fn record(&mut self, document: &Document) {
        let (board, generation) = (document.board(), document.generation);
        let is_unbounded = self.edge_mattered_at.is_none();
        self.watch.observe(board, generation, self.live, document.grown, is_unbounded);
        self.log.record(
            generation,
            self.live.map(|live| board.census_within(live)).unwrap_or_default(),
        );
    }
}

/// Grows open ground away from the live cells, and gives where they are then.
fn keep_clear_of_edges(document: &mut Document, live: Option<Region>) -> Option<Region> {
    let live = live?;
    if !document.grows() {
        return Some(live);
    }
    let (left, top) = document.grow_around((live.left as isize, live.top as isize), live.size);
    Some(Region { left: left as usize, top: top as usize, ..live })
}
