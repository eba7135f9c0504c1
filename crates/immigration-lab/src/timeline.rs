//! Checkpoints of a run. Going back in time replays from the nearest one.

use crate::snapshot::Snapshot;
use alloc::rc::Rc;
use alloc::vec::Vec;

const FIRST_SPACING: u64 = 64;
const MOST_CHECKPOINTS: usize = 64;
const MOST_BYTES: usize = 64 << 20;

pub(crate) struct Timeline {
    /// The board as last edited.
    pub origin: Rc<Snapshot>,
    /// Some of the generations since, in order.
    checkpoints: Vec<Snapshot>,
    /// It doubles to keep the checkpoints within their limits.
    spacing: u64,
}

impl Timeline {
    pub fn new(origin: Rc<Snapshot>) -> Self {
        Self { origin, checkpoints: Vec::new(), spacing: FIRST_SPACING }
    }

    pub fn latest(&self) -> &Snapshot {
        self.checkpoints.last().unwrap_or(&self.origin)
    }

    pub fn is_due(&self, generation: u64) -> bool {
        generation.saturating_sub(self.latest().generation) >= self.spacing
    }

    pub fn push(&mut self, snapshot: Snapshot) {
        self.checkpoints.push(snapshot);
        let bytes =
            self.origin.bytes() + self.checkpoints.iter().map(Snapshot::bytes).sum::<usize>();
        if self.checkpoints.len() >= MOST_CHECKPOINTS || bytes > MOST_BYTES {
            let every_other = self.checkpoints.drain(..).skip(1).step_by(2);
            self.checkpoints = every_other.collect();
            self.spacing = self.spacing.saturating_mul(2);
        }
    }

    pub fn forget_after(&mut self, generation: u64) {
        self.checkpoints.retain(|snapshot| snapshot.generation <= generation);
    }
}
