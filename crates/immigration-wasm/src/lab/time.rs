//! Undo, and going to a generation.

use super::{LabEngine, refused};
use crate::engine::deadline_in;
use wasm_bindgen::prelude::*;

/// Longer than a frame, since getting there matters more than showing the way, but too short to feel.
const SLICE_MS: f64 = 35.0;

#[wasm_bindgen]
impl LabEngine {
    /// Makes the generations played from here on a step of Undo of their own.
    #[wasm_bindgen(js_name = startPlaying)]
    pub fn start_playing(&mut self) {
        self.lab.start_playing();
    }

    /// Replays the run for a few milliseconds, and says whether its record is up to date.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self) -> bool {
        self.lab.catch_up(deadline_in(SLICE_MS))
    }

    /// Makes the present the earliest point that Undo can reach.
    #[wasm_bindgen(js_name = forgetHistory)]
    pub fn forget_history(&mut self) {
        self.lab.forget_history();
    }

    /// Returns to the last point remembered.
    pub fn undo(&mut self) {
        self.lab.undo();
    }

    /// Takes back the last Undo.
    pub fn redo(&mut self) {
        self.lab.redo();
    }

    /// Remembers the present before seeking a generation, or throws if that is out of reach.
    #[wasm_bindgen(js_name = startSeeking)]
    pub fn start_seeking(&mut self, generation: f64) -> Result<(), JsError> {
        self.lab.start_seeking(generation as u64).map_err(refused)
    }

    /// Moves towards a generation for a few milliseconds, and says whether it is there.
    pub fn seek(&mut self, generation: f64) -> bool {
        if self.is_in_gesture {
            return false;
        }
        let start = self.lab.document().generation();
        let has_arrived = self.lab.seek(generation as u64, deadline_in(SLICE_MS));
        self.pass_generations(self.lab.document().generation().abs_diff(start));
        has_arrived
    }
}
