//! Pattern files, for the element's `load`, `src` and `toRLE`.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use immigration_core::{Edges, Size};
use immigration_patterns::Pattern;
use wasm_bindgen::prelude::*;

pub(crate) fn to_js(error: impl ToString) -> JsError {
    JsError::new(&error.to_string())
}

/// A file that has been read.
#[wasm_bindgen]
pub struct PatternFile(pub(crate) Pattern);

#[wasm_bindgen]
impl PatternFile {
    /// Reads a file, or throws an error that names the cause.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Result<Self, JsError> {
        immigration_patterns::read(bytes).map(Self).map_err(to_js)
    }

    /// The size of the largest file that is read.
    #[wasm_bindgen(js_name = maxBytes)]
    pub fn max_bytes() -> usize {
        immigration_patterns::MAX_BYTES
    }

    /// The columns and rows of the board that it needs, given the board there is.
    #[wasm_bindgen(js_name = boardFor)]
    pub fn board_for(&self, columns: usize, rows: usize) -> Vec<usize> {
        let size = self.0.board_for(Size::clamped(columns, rows));
        alloc::vec![size.columns(), size.rows()]
    }

    /// Its cells, row by row.
    pub fn cells(&self) -> Vec<u8> {
        self.0.cells.clone()
    }

    /// The length of a row.
    pub fn width(&self) -> usize {
        self.0.size.columns()
    }

    /// The rule's canonical spelling.
    pub fn rule(&self) -> String {
        self.0.rule.to_string()
    }

    /// The number of colours, if the file states it.
    pub fn colors(&self) -> Option<u8> {
        self.0.colors
    }

    /// `wrap` or `dead`, if the file has a bounded grid.
    pub fn edges(&self) -> Option<String> {
        self.0.edges.map(edges_name)
    }

    /// What the reader changed or left out.
    pub fn notes(&self) -> Vec<String> {
        self.0.notes.clone()
    }
}

pub(crate) fn edges_name(edges: Edges) -> String {
    if edges == Edges::Wrap { "wrap" } else { "dead" }.into()
}

pub(crate) fn edges_from(wrap: bool) -> Edges {
    if wrap { Edges::Wrap } else { Edges::Dead }
}

/// A whole board as RLE.
#[wasm_bindgen(js_name = boardToRle)]
pub fn board_to_rle(
    cells: Vec<u8>,
    columns: usize,
    rule: &str,
    colors: u8,
    wrap: bool,
) -> Result<String, JsError> {
    let bare = Pattern::new(Size::clamped(columns, cells.len() / columns), cells);
    let rule = rule.parse().map_err(to_js)?;
    Ok(Pattern { rule, colors: Some(colors), edges: Some(edges_from(wrap)), ..bare }.to_rle())
}
