//! Stepping forwards while watching, and backwards by replaying from a checkpoint.

use crate::snapshot::Snapshot;
use crate::{Lab, Refusal, ground};
use alloc::format;
use alloc::rc::Rc;
use alloc::vec::Vec;
use immigration_core::internal::{Region, Saver, census_within, live_region};
use immigration_core::{Edges, Size};

const FIRST_SPACING: u64 = 64;
const MOST_CHECKPOINTS: usize = 64;
const MOST_BYTES: usize = 64 << 20;

/// The board as last edited, and some of the generations since.
#[derive(Default)]
pub(crate) struct Timeline {
    /// In order of generation, each with the viewport's count of growth then.
    checkpoints: Vec<(Rc<Snapshot>, (isize, isize))>,
    /// How often the spacing has doubled to stay within the limits.
    thinned: u32,
}

impl Timeline {
    fn is_due(&self, generation: u64) -> bool {
        self.checkpoints.last().is_some_and(|(last, _)| {
            generation >= last.generation + (FIRST_SPACING << self.thinned)
        })
    }

    fn push(&mut self, snapshot: Snapshot, grown: (isize, isize)) {
        self.checkpoints.push((Rc::new(snapshot), grown));
        let bytes: usize = self.checkpoints.iter().map(|(snapshot, _)| snapshot.bytes()).sum();
        if self.checkpoints.len() > MOST_CHECKPOINTS || bytes > MOST_BYTES {
            let mut keep = false;
            self.checkpoints.retain(|_| {
                keep = !keep;
                keep
            });
            self.thinned = (self.thinned + 1).min(40);
        }
    }
}

impl Lab {
    /// Takes in any edit since the last look, and gives the board as it was last edited.
    pub(crate) fn catch_up(&mut self, saver: &mut Saver) -> Rc<Snapshot> {
        if self.revision != Some(saver.revision()) {
            self.resume(saver, None);
        }
        self.timeline.checkpoints[0].0.clone()
    }

    /// Brings the fate and the log up to date after an edit.
    pub fn refresh(&mut self, saver: &mut Saver) {
        self.catch_up(saver);
    }

    /// Carries on from a board that was put in place. It descends from `origin`, or is an edit.
    pub(crate) fn resume(&mut self, saver: &mut Saver, origin: Option<Rc<Snapshot>>) {
        let generation = saver.game().generation();
        let known = self.timeline.checkpoints.first().zip(origin.as_ref());
        if known.is_some_and(|((first, _), origin)| Rc::ptr_eq(first, origin))
            && self.log.reaches(generation)
        {
            self.timeline.checkpoints.retain(|(snapshot, _)| snapshot.generation <= generation);
            self.edge_mattered_at = self.edge_mattered_at.filter(|at| *at <= generation);
            self.watch.forget_from(generation);
        } else {
            if origin.is_some() {
                self.log = Default::default();
            }
            (self.timeline, self.watch, self.edge_mattered_at) = Default::default();
        }
        self.observe(saver, Region::whole(saver.game().board().size()));
        if self.timeline.checkpoints.is_empty() {
            let origin = origin.unwrap_or_else(|| Rc::new(Snapshot::take(saver, self.live)));
            self.timeline.checkpoints.push((origin, self.viewport.grown));
        }
    }

    /// Plays one generation.
    pub fn step(&mut self, saver: &mut Saver) {
        self.refresh(saver);
        saver.step();
        self.after_step(saver);
    }

    /// Watches a generation that the saver has just played. [`Lab::refresh`] must have come before.
    pub fn after_step(&mut self, saver: &mut Saver) {
        let board = saver.game().board();
        // Life spreads one cell a generation at most, but may do so across a wrapping edge.
        let reach = match self.live {
            None => Region::whole(Size::clamped(1, 1)),
            Some(live)
                if board.edges() == Edges::Wrap && ground::touches_edge(live, board.size()) =>
            {
                Region::whole(board.size())
            }
            Some(live) => {
                let corner = (live.left as isize - 1, live.top as isize - 1);
                Region::between(
                    corner,
                    (live.right() as isize, live.bottom() as isize),
                    board.size(),
                )
            }
        };
        self.observe(saver, reach);
        if self.timeline.is_due(saver.game().generation()) {
            self.timeline.push(Snapshot::take(saver, self.live), self.viewport.grown);
        }
    }

    fn observe(&mut self, saver: &mut Saver, within: Region) {
        self.live = live_region(saver.game().board(), within);
        if let Some(live) =
            self.live.filter(|_| self.open_ground && saver.game().board().edges() == Edges::Dead)
        {
            let (left, top) =
                self.grow_around(saver, live.left as isize, live.top as isize, live.size);
            self.live = Some(Region { left: left as usize, top: top as usize, ..live });
        }
        let (board, generation) = (saver.game().board(), saver.game().generation());
        let clear_of_edges = self.edge_mattered_at.is_none();
        self.watch.observe(board, generation, self.live, self.viewport.grown, clear_of_edges);
        self.log.record(
            generation,
            self.live.map(|live| census_within(board, live)).unwrap_or_default(),
        );
        if clear_of_edges && self.live.is_some_and(|live| ground::edge_matters(board, live)) {
            self.edge_mattered_at = Some(generation + 1);
        }
        self.revision = Some(saver.revision());
    }

    /// Says why a generation cannot be reached, if it cannot.
    pub fn check_reachable(&mut self, saver: &mut Saver, generation: u64) -> Result<(), Refusal> {
        let earliest = self.catch_up(saver).generation;
        if generation < earliest {
            return Err(format!(
                "The board was set at generation {earliest}. Undo goes back further."
            ));
        }
        Ok(())
    }

    /// Moves towards a generation until `out_of_time`, and says whether it is there.
    pub fn seek(
        &mut self,
        saver: &mut Saver,
        target: u64,
        mut out_of_time: impl FnMut() -> bool,
    ) -> bool {
        let origin = self.catch_up(saver);
        let target = target.max(origin.generation);
        if target < saver.game().generation() {
            self.timeline.checkpoints.retain(|(snapshot, _)| snapshot.generation <= target);
            if let Some((snapshot, grown)) = self.timeline.checkpoints.last() {
                snapshot.restore(saver);
                self.viewport.set_grown(*grown);
            }
            self.resume(saver, Some(origin));
        }
        while saver.game().generation() < target {
            let left = target - saver.game().generation();
            // Whole cycles need no playing, beyond those that the graph can show.
            if let Some(period) = self.fate().and_then(|fate| fate.period()) {
                let cycles = left.saturating_sub(crate::log::LONGEST as u64) / period;
                saver.set_generation(saver.game().generation() + cycles * period);
            }
            self.step(saver);
            if out_of_time() {
                break;
            }
        }
        saver.game().generation() == target
    }
}
