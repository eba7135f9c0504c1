//! Undo, and travel in time.

use super::state::Lab;
use crate::history::History;
use crate::limits::Refusal;
use crate::run::Run;
use alloc::format;
use core::mem::take;

impl Lab {
    /// Marks the present as a point that Undo returns to: before a stroke, or before playing.
    pub fn remember(&mut self) {
        self.record_stroke();
        self.history.remember(self.run.moment(&self.document));
    }

    /// Makes the present the earliest point.
    pub fn forget_history(&mut self) {
        self.history = History::default();
    }

    /// How many times Undo, and Redo, would do something.
    pub fn undo_depth(&self) -> (usize, usize) {
        self.history.depth()
    }

    /// Returns to the last point remembered.
    pub fn undo(&mut self) {
        self.record_stroke();
        if let Some(moment) = self.history.undo(|| self.run.moment(&self.document)) {
            self.run.return_to(&mut self.document, moment);
        }
    }

    /// Takes back the last Undo.
    pub fn redo(&mut self) {
        self.record_stroke();
        if let Some(moment) = self.history.redo(|| self.run.moment(&self.document)) {
            self.run.return_to(&mut self.document, moment);
        }
    }

    /// Plays one generation.
    pub fn step(&mut self) {
        self.record_stroke();
        self.run.step(&mut self.document);
    }

    /// Remembers the present before seeking a generation, or says why that cannot be reached.
    pub fn start_seeking(&mut self, generation: u64) -> Result<(), Refusal> {
        self.record_stroke();
        let earliest = self.run.first_generation();
        if generation < earliest {
            return Err(format!(
                "The board was set at generation {earliest}. Undo goes back further."
            ));
        }
        self.remember();
        Ok(())
    }

    /// Moves towards a generation until `out_of_time`, and says whether it is there.
    pub fn seek(&mut self, generation: u64, out_of_time: impl Fn() -> bool) -> bool {
        self.record_stroke();
        let target = generation.max(self.run.first_generation());
        if target < self.document.generation {
            self.run.rewind(&mut self.document, target);
        }
        while self.document.generation < target {
            self.run.skip_cycles(&mut self.document, target);
            self.run.step(&mut self.document);
            if out_of_time() {
                break;
            }
        }
        self.document.generation == target
    }

    /// In the middle of a stroke, starts the run from what it has painted so far. No cell moves.
    fn record_stroke(&mut self) {
        if take(&mut self.is_mid_stroke) {
            self.run = Run::start(&self.document, take(&mut self.run.log));
        }
    }
}
