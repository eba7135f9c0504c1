//! Zoom and pan. Positions on the screen are in device pixels.

use super::LabEngine;
use immigration_picture::Placement;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Where the board is on the screen.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardPlace {
    /// Device pixels per cell.
    cell: f64,
    /// The board's left side, in device pixels from the element's.
    left: isize,
    /// Its top, likewise.
    top: isize,
    /// Columns that growth has added before the first.
    added_columns: isize,
    /// Rows, likewise.
    added_rows: isize,
}

#[wasm_bindgen]
impl LabEngine {
    /// Shows the whole board.
    pub fn fit(&mut self) {
        self.lab.change_view(|viewport, _| viewport.fit());
    }

    /// Zooms about a point.
    pub fn zoom(&mut self, factor: f64, x: f64, y: f64) {
        self.lab.change_view(|viewport, document| viewport.zoom(document, factor, x, y));
    }

    /// Drags the board.
    pub fn pan(&mut self, right: f64, down: f64) {
        self.lab.change_view(|viewport, document| viewport.pan(document, right, down));
    }

    /// Where the board is on the screen.
    pub fn place(&self) -> Result<Ts<BoardPlace>, JsError> {
        let Placement { scale, shrink, left, top } = self.lab.placement();
        let (added_columns, added_rows) = self.lab.document().grown();
        let cell = scale as f64 / shrink as f64;
        Ok(BoardPlace { cell, left, top, added_columns, added_rows }.into_ts()?)
    }
}
