//! The selection.

use super::stamp::Transform;
use super::{LabEngine, point, refused};
use immigration_lab::Rect;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A box of cells, by its first and last column and row.
#[derive(Tsify, Serialize)]
pub struct CellBox {
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
}

impl From<Rect> for CellBox {
    fn from(area: Rect) -> Self {
        let [left, top, right, bottom] =
            [area.left, area.top, area.right - 1, area.bottom - 1].map(|side| side as f64);
        Self { left, top, right, bottom }
    }
}

#[wasm_bindgen]
impl LabEngine {
    /// Selects the part of the board between two corners.
    pub fn select(&mut self, from_x: f64, from_y: f64, to_x: f64, to_y: f64) {
        self.lab.select(point(from_x, from_y), point(to_x, to_y));
    }

    /// Selects all of the board, or the live cells of the plane.
    #[wasm_bindgen(js_name = selectAll)]
    pub fn select_all(&mut self) {
        self.lab.select_all();
    }

    /// Selects nothing.
    pub fn deselect(&mut self) {
        self.lab.deselect();
    }

    /// The part of the board that is selected.
    pub fn selection(&self) -> Result<Option<Ts<CellBox>>, JsError> {
        Ok(self.lab.selection().map(|area| CellBox::from(area).into_ts()).transpose()?)
    }

    /// Kills the selected cells.
    #[wasm_bindgen(js_name = eraseSelection)]
    pub fn erase_selection(&mut self) {
        self.lab.erase_selection();
    }

    /// Moves the selected cells.
    #[wasm_bindgen(js_name = moveSelection)]
    pub fn move_selection(&mut self, right: f64, down: f64) -> Result<(), JsError> {
        self.lab.transform_selection(point(right, down), |_| {}).map_err(refused)
    }

    /// Transforms the selected cells.
    #[wasm_bindgen(js_name = transformSelection)]
    pub fn transform_selection(&mut self, how: Ts<Transform>, color: u8) -> Result<(), JsError> {
        let how = how.to_rust()?;
        self.lab.transform_selection((0, 0), |stamp| how.apply(stamp, color)).map_err(refused)
    }

    /// The selected cells as RLE, marked so that they come back as a stamp.
    #[wasm_bindgen(js_name = copySelection)]
    pub fn copy_selection(&self) -> Result<Option<String>, JsError> {
        self.lab.copy_selection().map_err(refused)
    }

    /// Whether a file came from `copySelection`, in any visit.
    #[wasm_bindgen(js_name = isCopiedSelection)]
    pub fn is_copied_selection(&self, file: &[u8]) -> bool {
        immigration_lab::is_copied_selection(file)
    }
}
