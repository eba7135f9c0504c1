//! Painting. A stroke is one step of Undo.

use super::{Lab, Stroke};
use crate::geometry::line;
use crate::limits::LONGEST_SIDE;
use immigration_plane::Point;

impl Lab {
    /// Paints a joined line of one value, as far as it is on the board, as part of a stroke.
    pub fn paint_line(&mut self, from: Point, to: Point, color: u8) {
        let color = color.min(self.document.rules().colors);
        // From far above the plane, one move of a pointer may pass more cells than could ever be painted.
        let is_too_long =
            from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)) > 4 * LONGEST_SIDE as u64;
        for cell in line(if is_too_long { to } else { from }, to) {
            if let Some(old) = self.document.cells().get(cell).filter(|old| *old != color) {
                let start = || Stroke {
                    before: self.run.moment(&self.document, self.selection.as_ref()),
                    replaced: Vec::new(),
                };
                self.stroke.get_or_insert_with(start).replaced.push((cell, old));
                self.document.edit().set(cell, color);
            }
        }
    }

    /// Keeps what the stroke has painted. One that changed no cell leaves no trace.
    pub fn end_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.commit(stroke.before);
            self.run.restart(&self.document);
        }
    }

    /// Takes the stroke back, and leaves no trace of it.
    pub fn cancel_stroke(&mut self) {
        let replaced = self.stroke.take().map(|stroke| stroke.replaced).unwrap_or_default();
        for (cell, color) in replaced.into_iter().rev() {
            self.document.edit().set(cell, color);
        }
    }
}
