//! The one way in which an edit happens: whole, as a step of Undo, or not at all.

use super::Lab;
use crate::document::Document;
use crate::history::Moment;
use crate::snapshot::Snapshot;

impl Lab {
    /// Makes an edit, and starts the run from it.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Document)) {
        if self.try_edit(change) {
            self.run.restart(&self.document);
        }
    }

    /// Makes an edit, and says whether it changed anything. If it did, the caller starts the run.
    pub(super) fn try_edit(&mut self, change: impl FnOnce(&mut Document)) -> bool {
        self.end_stroke();
        let before = self.present();
        change(&mut self.document);
        if Snapshot::take(&self.document) == *before.board {
            // An equal label may have taken the place of the one that the history shares.
            self.document.label = before.board.label.clone();
            return false;
        }
        self.commit(before);
        true
    }

    /// The present, to return to.
    pub(super) fn present(&self) -> Moment {
        self.run.moment(&self.document, self.selection.as_ref())
    }

    /// Makes the edit since `before` a step of Undo.
    pub(super) fn commit(&mut self, before: Moment) {
        self.edit_count += 1;
        self.run.end_at(&before.board);
        self.history.remember(before);
        self.is_stepping = false;
        self.put_down_selection();
    }

    /// Leaves a floating selection's cells on the board, and keeps its box.
    pub(super) fn put_down_selection(&mut self) {
        if let Some(selection) = &mut self.selection {
            selection.floating = None;
        }
    }
}
