//! Undo, and going to a generation.

use super::{LabEngine, refused};
use crate::engine::deadline_in;
use wasm_bindgen::prelude::*;

/// Longer than a frame, since getting there matters more than showing the way, but too short to feel.
pub(super) const SLICE_MS: f64 = 35.0;

#[wasm_bindgen]
impl LabEngine {
    /// Makes the generations played from here on a step of Undo of their own.
    #[wasm_bindgen(js_name = startPlaying)]
    pub fn start_playing(&mut self) {
        self.lab.start_playing();
    }

    /// Works on the record for a few milliseconds, and says whether that is complete.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self) -> bool {
        self.lab.catch_up(deadline_in(SLICE_MS))
    }

    /// Has Play take 2 to this power generations at a time, on the plane.
    #[wasm_bindgen(js_name = setStepExponent)]
    pub fn set_step_exponent(&mut self, exponent: u32) {
        self.step_size = 2_u64.saturating_pow(exponent);
    }

    /// Reads a generation as a person types it, or throws.
    #[wasm_bindgen(js_name = readGeneration)]
    pub fn read_generation(&self, text: &str) -> Result<f64, JsError> {
        Ok(immigration_lab::read_generation(text).map_err(refused)? as f64)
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

    /// Moves towards a generation for a few milliseconds, and says whether it is there. It throws if the run has to stop.
    pub fn seek(&mut self, generation: f64) -> Result<bool, JsError> {
        if self.is_in_gesture {
            return Ok(false);
        }
        let start = self.lab.document().generation();
        let has_arrived = self.lab.seek(generation as u64, deadline_in(SLICE_MS));
        self.pass_generations(self.lab.document().generation().abs_diff(start));
        has_arrived.map_err(refused)
    }
}
