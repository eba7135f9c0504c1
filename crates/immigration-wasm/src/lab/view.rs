//! Zoom and pan. Positions on the screen are in device pixels.

use super::LabEngine;
use super::selection::CellBox;
use immigration_lab::Place;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Where the board is on the screen.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardPlace {
    /// Device pixels per cell.
    cell: f64,
    /// The left side of column 0, in device pixels from the element's.
    left: f64,
    /// The top of row 0, likewise.
    top: f64,
    /// All of its cells. The plane has no end.
    extent: Option<CellBox>,
}

#[wasm_bindgen]
impl LabEngine {
    /// Shows the whole board.
    pub fn fit(&mut self) {
        self.lab.fit();
    }

    /// The same, apart from the gliders that have escaped.
    #[wasm_bindgen(js_name = fitWithoutGliders)]
    pub fn fit_without_gliders(&mut self) {
        self.lab.fit_without_gliders();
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
        let document = self.lab.document();
        let Place { cell, left, top } = self.lab.viewport().place(document);
        Ok(BoardPlace { cell, left, top, extent: document.cells().extent().map(CellBox::from) }
            .into_ts()?)
    }
}
