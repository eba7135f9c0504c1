//! Checkpoints of a run. Going back in time replays from the nearest one.

use crate::snapshot::Snapshot;
use crate::watch::Findings;
use std::rc::Rc;

const FIRST_SPACING: u64 = 64;
const MOST_CHECKPOINTS: usize = 64;
const MOST_BYTES: usize = 64 << 20;

#[derive(Clone)]
pub(crate) struct Checkpoint {
    pub board: Rc<Snapshot>,
    pub findings: Findings,
}

pub(crate) struct Timeline {
    /// The board as last edited.
    pub origin: Checkpoint,
    /// Some of the generations since, in order.
    checkpoints: Vec<Checkpoint>,
    /// It doubles to keep the checkpoints within their limits.
    spacing: u64,
}

impl Timeline {
    pub fn new(origin: Checkpoint) -> Self {
        Self { origin, checkpoints: Vec::new(), spacing: FIRST_SPACING }
    }

    pub fn is_due(&self, generation: u64) -> bool {
        generation.saturating_sub(self.latest().board.generation) >= self.spacing
    }

    pub fn push(&mut self, checkpoint: Checkpoint) {
        self.checkpoints.push(checkpoint);
        let all = self.checkpoints.iter().chain([&self.origin]);
        let bytes: usize = all.map(|checkpoint| checkpoint.board.bytes()).sum();
        if self.checkpoints.len() >= MOST_CHECKPOINTS || bytes > MOST_BYTES {
            let every_other = self.checkpoints.drain(..).skip(1).step_by(2);
            self.checkpoints = every_other.collect();
            self.spacing = self.spacing.saturating_mul(2);
        }
    }

    /// Frees the memory that the checkpoints hold, and says whether there were any.
    pub fn forget_checkpoints(&mut self) -> bool {
        !std::mem::take(&mut self.checkpoints).is_empty()
    }

    /// Forgets the checkpoints after a generation, and gives the last one left.
    pub fn return_to(&mut self, generation: u64) -> Checkpoint {
        self.checkpoints.retain(|checkpoint| checkpoint.board.generation <= generation);
        if self.checkpoints.is_empty() {
            self.spacing = FIRST_SPACING;
        }
        self.latest().clone()
    }

    fn latest(&self) -> &Checkpoint {
        self.checkpoints.last().unwrap_or(&self.origin)
    }
}
