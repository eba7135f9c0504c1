//! The lab's methods on the engine. They exist only in the lab's build.

mod editing;
mod reading;

use crate::engine::{Engine, stepping_deadline};
use crate::files::to_js;
use alloc::vec::Vec;
use immigration_core::internal::{Camera, Saver};
use immigration_lab::{Lab, Stamp};
use wasm_bindgen::prelude::*;

/// The lab, and the stamp in hand.
#[derive(Default)]
pub(crate) struct Desk {
    pub lab: Lab,
    held: Option<Stamp>,
}

impl Desk {
    pub fn camera(&self, saver: &Saver) -> Camera {
        self.lab.viewport.camera(saver.game().board().size(), saver.screen())
    }
}

impl Engine {
    /// The first call makes this engine the lab's.
    fn desk(&mut self) -> (&mut Desk, &mut Saver) {
        (self.lab.get_or_insert_default(), &mut self.saver)
    }

    fn lab(&mut self) -> (&mut Lab, &mut Saver) {
        let (desk, saver) = self.desk();
        (&mut desk.lab, saver)
    }
}

#[wasm_bindgen]
impl Engine {
    /// Marks the present as a point that Undo returns to.
    pub fn remember(&mut self) {
        let (lab, saver) = self.lab();
        lab.remember(saver);
    }

    /// Makes the present the earliest point that Undo can reach.
    pub fn forget(&mut self) {
        self.lab().0.forget_history();
    }

    /// Returns to the last point remembered.
    pub fn undo(&mut self) {
        let (lab, saver) = self.lab();
        lab.undo(saver);
    }

    /// Takes back the last Undo.
    pub fn redo(&mut self) {
        let (lab, saver) = self.lab();
        lab.redo(saver);
    }

    /// Remembers the present before a journey to a generation, or throws if that is out of reach.
    pub fn depart(&mut self, generation: f64) -> Result<(), JsError> {
        let (lab, saver) = self.lab();
        lab.check_reachable(saver, generation as u64).map_err(to_js)?;
        lab.remember(saver);
        Ok(())
    }

    /// Moves towards a generation for a few milliseconds, and says whether it is there.
    pub fn seek(&mut self, generation: f64) -> bool {
        let (lab, saver) = self.lab();
        lab.seek(saver, generation as u64, stepping_deadline())
    }

    /// Shows the whole board.
    pub fn fit(&mut self) {
        self.lab().0.viewport.fit();
    }

    /// Zooms about a point, in device pixels.
    pub fn zoom(&mut self, factor: f64, x: f64, y: f64) {
        let (lab, saver) = self.lab();
        lab.viewport.zoom(saver.game().board().size(), saver.screen(), factor, x, y);
    }

    /// Drags the board, in device pixels.
    pub fn pan(&mut self, right: f64, down: f64) {
        let (lab, saver) = self.lab();
        lab.viewport.pan(saver.game().board().size(), saver.screen(), right, down);
    }

    /// Device pixels per cell; the board's left and top; the columns and rows that growth has added.
    pub fn camera(&mut self) -> Vec<f64> {
        let (desk, saver) = self.desk();
        let (Camera { scale, shrink, left, top }, grown) =
            (desk.camera(saver), desk.lab.viewport.grown());
        alloc::vec![
            scale as f64 / shrink as f64,
            left as f64,
            top as f64,
            grown.0 as f64,
            grown.1 as f64
        ]
    }
}
