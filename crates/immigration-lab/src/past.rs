//! What was recorded of a board before the edit that its run starts from.

use crate::fate::Fate;
use crate::log::CensusLog;
use crate::snapshot::Snapshot;
use crate::watch::Findings;
use alloc::rc::Rc;

/// All the edits at one generation share it. A board that was just opened has an empty one.
#[derive(Default)]
pub(crate) struct Past {
    pub log: CensusLog,
    /// The board as the last run left it, and what had been found of it.
    pub end: Option<(Rc<Snapshot>, Findings)>,
}

impl Past {
    /// The findings that are still true of the board as it has been edited.
    pub fn findings_for(&self, edited: &Snapshot) -> Findings {
        let Some((end, findings)) = self.end.as_ref().filter(|(end, _)| end.has_cells_of(edited))
        else {
            return Findings::default();
        };
        if end.plays_like(edited) {
            return findings.clone();
        }
        let is_still_true = |fate: &Fate| match *fate {
            Fate::Died { .. } => true,
            // Life spreads one cell a generation at most, so such a cycle meets no edge on either board.
            Fate::Repeats { period, .. } => {
                end.rule() == edited.rule()
                    && findings.edge_mattered_at.is_none()
                    && edited.margin() as u64 >= period
            }
            _ => false,
        };
        Findings::of(findings.fate.filter(is_still_true))
    }
}
