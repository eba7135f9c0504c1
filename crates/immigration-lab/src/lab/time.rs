//! Undo, and travel in time.

use super::Lab;
use crate::document::Document;
use crate::history::{History, Moment};
use crate::limits::Refusal;
use std::rc::Rc;

impl Lab {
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
        self.end_stroke();
        if let Some(moment) = self.history.undo(self.present()) {
            self.return_to(moment);
        }
    }

    /// Takes back the last Undo.
    pub fn redo(&mut self) {
        self.end_stroke();
        if let Some(moment) = self.history.redo(self.present()) {
            self.return_to(moment);
        }
    }

    /// Works on the record until `out_of_time`, and says whether that is complete.
    pub fn catch_up(&mut self, out_of_time: impl Fn() -> bool) -> bool {
        // The board of an unfinished stroke is none that the run leads to.
        while self.stroke.is_none() && self.has_work() {
            if self.run.catch_up(&self.document, &mut self.history, &out_of_time) {
                self.run.inquire(&self.document, &out_of_time);
            }
            if out_of_time() {
                break;
            }
        }
        if self.view_leaves_out_gliders {
            self.follow_cells();
        }
        self.stroke.is_none() && !self.has_work()
    }

    /// Makes the generations played from here on a step of Undo of their own.
    pub fn start_playing(&mut self) {
        self.is_stepping = false;
    }

    /// Plays one generation.
    pub fn step(&mut self) -> Result<(), Refusal> {
        self.leap(1, || false).map(drop)
    }

    /// Plays one step of up to so many generations, and says whether it did. Only on the plane is a step
    /// of more than one, or left unfinished for being `out_of_time`. The next call then goes on with it.
    pub fn leap(&mut self, most: u64, out_of_time: impl Fn() -> bool) -> Result<bool, Refusal> {
        self.end_stroke();
        self.leave_generation();
        let before_step = &mut |document: &Document| self.follower.before_step(document);
        let played = self.run.step(&mut self.document, most, before_step, &out_of_time)?;
        self.follow_cells();
        Ok(played > 0)
    }

    /// The generation of the last edit, which is as far back as the run goes.
    pub fn first_generation(&self) -> u64 {
        self.run.origin().generation
    }

    /// Makes seeking a generation a step of Undo of its own, or says why that cannot be reached.
    pub fn start_seeking(&mut self, generation: u64) -> Result<(), Refusal> {
        self.end_stroke();
        let earliest = self.first_generation();
        if generation < earliest {
            let can_undo = self.history.reaches_before(self.run.origin());
            let advice = if can_undo { " Undo goes back further." } else { "" };
            return Err(format!("The board was set at generation {earliest}.{advice}"));
        }
        self.start_playing();
        Ok(())
    }

    /// Moves towards a generation until `out_of_time`, and says whether it is there. If the run has to
    /// stop, the board stays at the last generation that it reached.
    pub fn seek(
        &mut self,
        generation: u64,
        out_of_time: impl Fn() -> bool,
    ) -> Result<bool, Refusal> {
        self.end_stroke();
        let target = generation.max(self.first_generation());
        if target == self.document.generation {
            return Ok(true);
        }
        self.leave_generation();
        if target < self.document.generation {
            self.run.rewind(&mut self.document, target);
        }
        let before_step = &mut |document: &Document| self.follower.before_step(document);
        let has_arrived = if self.run.catch_up(&self.document, &mut self.history, &out_of_time) {
            self.run.play_to(&mut self.document, target, before_step, &out_of_time)
        } else {
            // A step need not wait for the record.
            self.run
                .step(&mut self.document, 1, before_step, &|| false)
                .map(|_| self.document.generation == target)
        };
        self.follow_cells();
        has_arrived
    }

    fn leave_generation(&mut self) {
        if !self.is_stepping {
            self.history.remember(self.present());
            self.is_stepping = true;
        }
        self.put_down_selection();
    }

    fn return_to(&mut self, mut moment: Moment) {
        (self.selection, self.is_stepping) = (moment.selection.take(), false);
        self.edit_count += u32::from(!Rc::ptr_eq(&moment.origin, self.run.origin()));
        let board = (self.document.frame, self.document.rules().is_endless());
        self.run.return_to(&mut self.document, moment);
        // Another board's cells may be anywhere.
        if board != (self.document.frame, self.document.rules().is_endless()) {
            self.fit();
        }
        self.follow_cells();
    }
}
