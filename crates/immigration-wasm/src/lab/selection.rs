//! The selection.

use super::stamp::Transform;
use super::{LabEngine, refused};
use immigration_core::Region;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A box of cells, by its first and last column and row.
#[derive(Tsify, Serialize)]
pub struct CellBox {
    left: isize,
    top: isize,
    right: isize,
    bottom: isize,
}

impl From<Region> for CellBox {
    fn from(region: Region) -> Self {
        let (left, top) = (region.left as isize, region.top as isize);
        Self { left, top, right: region.right() as isize - 1, bottom: region.bottom() as isize - 1 }
    }
}

#[wasm_bindgen]
impl LabEngine {
    /// Selects the part of the board between two corners.
    pub fn select(&mut self, from_x: isize, from_y: isize, to_x: isize, to_y: isize) {
        self.lab.select((from_x, from_y), (to_x, to_y));
    }

    /// Selects nothing.
    pub fn deselect(&mut self) {
        self.lab.deselect();
    }

    /// The part of the board that is selected.
    pub fn selection(&self) -> Result<Option<Ts<CellBox>>, JsError> {
        Ok(self.lab.selection().map(|region| CellBox::from(region).into_ts()).transpose()?)
    }

    /// Kills the selected cells.
    #[wasm_bindgen(js_name = eraseSelection)]
    pub fn erase_selection(&mut self) {
        self.lab.erase_selection();
    }

    /// Moves the selected cells.
    #[wasm_bindgen(js_name = moveSelection)]
    pub fn move_selection(&mut self, right: isize, down: isize) -> Result<(), JsError> {
        self.lab.transform_selection((right, down), |_| {}).map_err(refused)
    }

    /// Transforms the selected cells.
    #[wasm_bindgen(js_name = transformSelection)]
    pub fn transform_selection(&mut self, how: Ts<Transform>, color: u8) -> Result<(), JsError> {
        let how = how.to_rust()?;
        self.lab.transform_selection((0, 0), |stamp| how.apply(stamp, color)).map_err(refused)
    }

    /// The selected cells as RLE, marked so that they come back as a stamp.
    #[wasm_bindgen(js_name = copySelection)]
    pub fn copy_selection(&self) -> Option<String> {
        self.lab.copy_selection()
    }

    /// Whether a file came from `copySelection`, in any visit.
    #[wasm_bindgen(js_name = isCopiedSelection)]
    pub fn is_copied_selection(&self, file: &[u8]) -> bool {
        immigration_lab::is_copied_selection(file)
    }
}
