//! Undo and redo, and what they keep of the runs before an edit.

use crate::fate::Fate;
use crate::log::CensusLog;
use crate::selection::Selection;
use crate::snapshot::Snapshot;
use crate::watch::Findings;
use std::collections::VecDeque;
use std::rc::Rc;

/// Each of the two stacks forgets its oldest entries past either limit, but never its last.
const MOST_ENTRIES: usize = 200;
const MOST_BYTES: usize = 96 << 20;

/// A point that Undo or Redo returns to.
pub(crate) struct Moment {
    pub board: Rc<Snapshot>,
    /// The board as last edited, from which stepping back replays.
    pub origin: Rc<Snapshot>,
    /// What was recorded before that edit.
    pub past: Rc<Past>,
    /// Kept only while it floats, since the board alone does not show what lies under it.
    pub selection: Option<Selection>,
}

impl Moment {
    fn bytes(&self) -> usize {
        let is_edit = Rc::ptr_eq(&self.board, &self.origin);
        let floating = self.selection.as_ref().map_or(0, Selection::bytes);
        let run = if is_edit { 0 } else { self.origin.weight() + self.past.log.bytes() };
        floating + self.board.weight() + run
    }
}

#[derive(Default)]
pub(crate) struct History {
    past: VecDeque<Moment>,
    future: VecDeque<Moment>,
}

impl History {
    /// Adds a point to return to. What was undone can no longer be redone.
    pub fn remember(&mut self, present: Moment) {
        push(&mut self.past, present);
        self.future.clear();
    }

    /// Trades the present for the last point remembered, if there is one.
    pub fn undo(&mut self, present: Moment) -> Option<Moment> {
        self.past.pop_back().inspect(|_| push(&mut self.future, present))
    }

    /// Trades the present for the last point undone, if there is one.
    pub fn redo(&mut self, present: Moment) -> Option<Moment> {
        self.future.pop_back().inspect(|_| push(&mut self.past, present))
    }

    /// Whether Undo leads to an earlier generation of the board that a run started from.
    pub fn reaches_before(&self, origin: &Snapshot) -> bool {
        self.past.iter().any(|Moment { origin: earlier, .. }| {
            earlier.generation < origin.generation && Rc::ptr_eq(&earlier.label, &origin.label)
        })
    }

    /// How many times Undo, and Redo, would do something.
    pub fn depth(&self) -> (usize, usize) {
        (self.past.len(), self.future.len())
    }
}

fn push(stack: &mut VecDeque<Moment>, moment: Moment) {
    stack.push_back(moment);
    let bytes = |stack: &VecDeque<Moment>| stack.iter().map(Moment::bytes).sum::<usize>();
    while stack.len() > MOST_ENTRIES || stack.len() > 1 && bytes(stack) > MOST_BYTES {
        stack.pop_front();
    }
}

/// What was recorded of a board before the edit that its run starts from. All the edits at one
/// generation share it, and a board that was just opened has an empty one.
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
                    && edited.margin() >= period
            }
            _ => false,
        };
        Findings::of(findings.fate.filter(is_still_true))
    }
}
