//! Painting. A stroke is one step of Undo, and the board keeps its size until the stroke ends.

use super::{Lab, Stroke};
use crate::geometry::{Point, cell_at, line};

impl Lab {
    /// Paints a joined line of one value, as far as it is on the board, as part of a stroke.
    pub fn paint_line(&mut self, from: Point, to: Point, color: u8) {
        let (color, size) = (color.min(self.document.rules().colors), self.document.board().size());
        for (x, y) in line(from, to).filter_map(|point| cell_at(point, size)) {
            let old = self.document.board().get(x, y);
            if old != color {
                let start = || Stroke {
                    before: self.run.moment(&self.document, self.selection.as_ref()),
                    replaced: Vec::new(),
                };
                self.stroke.get_or_insert_with(start).replaced.push((x, y, old));
                self.document.edit().set(x, y, color);
            }
        }
    }

    /// Keeps what the stroke has painted. One that changed no cell leaves no trace.
    pub fn end_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.commit(stroke.before);
            self.run.restart(&mut self.document);
        }
    }

    /// Ends a stroke that something else has come in the middle of. No cell moves.
    pub(super) fn interrupt_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.commit(stroke.before);
            self.run.restart_in_place(&self.document);
        }
    }

    /// Takes the stroke back, and leaves no trace of it.
    pub fn cancel_stroke(&mut self) {
        let replaced = self.stroke.take().map(|stroke| stroke.replaced).unwrap_or_default();
        for (x, y, color) in replaced.into_iter().rev() {
            self.document.edit().set(x, y, color);
        }
    }
}
