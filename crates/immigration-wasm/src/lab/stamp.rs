//! The stamp in hand.

use super::files::data_of;
use super::{LabEngine, point, refused};
use crate::pattern_data::PatternData;
use immigration_lab::Stamp;
use immigration_patterns::read;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A change to a selection, or to the stamp in hand.
#[derive(Clone, Copy, Tsify, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Transform {
    Turn,
    Mirror,
    Recolor,
}

impl Transform {
    pub(super) fn apply(self, stamp: &mut Stamp, color: u8) {
        match self {
            Self::Turn => stamp.turn(),
            Self::Mirror => stamp.mirror(),
            Self::Recolor => stamp.recolor(color),
        }
    }
}

#[wasm_bindgen]
impl LabEngine {
    /// Takes a file's cells in hand, as a stamp. A colourless one gets `color`.
    #[wasm_bindgen(js_name = holdStamp)]
    pub fn hold_stamp(&mut self, file: &[u8], color: u8) -> Result<(), JsError> {
        let pattern = read(file)?;
        let held = self.held.insert(Stamp::from_pattern(&pattern));
        if pattern.colors.is_none() {
            held.recolor(color);
        }
        Ok(())
    }

    /// Transforms the stamp in hand.
    #[wasm_bindgen(js_name = transformStamp)]
    pub fn transform_stamp(&mut self, how: Ts<Transform>, color: u8) -> Result<(), JsError> {
        how.to_rust()?.apply(self.held.as_mut().ok_or_else(empty_hand)?, color);
        Ok(())
    }

    /// The cells of the stamp in hand.
    #[wasm_bindgen(js_name = heldStamp)]
    pub fn held_stamp(&self) -> Result<Ts<PatternData>, JsError> {
        data_of(self.held.clone().ok_or_else(empty_hand)?)
    }

    /// Lays the stamp in hand on the board.
    #[wasm_bindgen(js_name = layStamp)]
    pub fn lay_stamp(&mut self, left: f64, top: f64) -> Result<(), JsError> {
        self.lab
            .stamp(self.held.as_ref().ok_or_else(empty_hand)?, point(left, top))
            .map_err(refused)
    }
}

fn empty_hand() -> JsError {
    JsError::new("Nothing is in hand.")
}
