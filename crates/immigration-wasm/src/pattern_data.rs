//! A pattern as a plain object, which one instance can hand to another.

use immigration_core::{Edges, Size};
use immigration_patterns::Pattern;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// What lies beyond the sides of a board.
#[derive(Clone, Copy, Tsify, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EdgesName {
    Wrap,
    Dead,
}

impl From<Edges> for EdgesName {
    fn from(edges: Edges) -> Self {
        match edges {
            Edges::Wrap => Self::Wrap,
            Edges::Dead => Self::Dead,
        }
    }
}

impl From<EdgesName> for Edges {
    fn from(name: EdgesName) -> Self {
        match name {
            EdgesName::Wrap => Self::Wrap,
            EdgesName::Dead => Self::Dead,
        }
    }
}

/// Some cells, and how they play.
#[derive(Tsify, Serialize)]
pub struct PatternData {
    columns: usize,
    rows: usize,
    /// Row by row: 0 is dead, 1 to 8 a colour.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    cells: Vec<u8>,
    rule: String,
    /// The number of colours, if the pattern states it.
    colors: Option<u8>,
    /// Present if it has a bounded grid.
    edges: Option<EdgesName>,
}

impl From<Pattern> for PatternData {
    fn from(Pattern { size, cells, rule, colors, edges, .. }: Pattern) -> Self {
        let (rule, edges) = (rule.to_string(), edges.map(EdgesName::from));
        Self { columns: size.columns(), rows: size.rows(), cells, rule, colors, edges }
    }
}

// Reading it with serde would add 16 KB to the saver, mostly for its error messages, and so pass
// the download budget.
#[wasm_bindgen]
extern "C" {
    /// A [`PatternData`] that the page passes in.
    #[wasm_bindgen(typescript_type = "PatternData")]
    pub type GivenPattern;

    #[wasm_bindgen(method, getter)]
    fn columns(this: &GivenPattern) -> usize;
    #[wasm_bindgen(method, getter)]
    fn rows(this: &GivenPattern) -> usize;
    #[wasm_bindgen(method, getter)]
    fn cells(this: &GivenPattern) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn rule(this: &GivenPattern) -> String;
    #[wasm_bindgen(method, getter)]
    fn colors(this: &GivenPattern) -> Option<u8>;
    #[wasm_bindgen(method, getter)]
    fn edges(this: &GivenPattern) -> Option<String>;
}

impl GivenPattern {
    pub fn to_pattern(&self) -> Result<Pattern, JsError> {
        let (size, cells) = (Size::new(self.columns(), self.rows()), self.cells());
        let size = size.filter(|size| size.area() == cells.len());
        let size = size.ok_or_else(|| JsError::new("The cells do not fill the pattern."))?;
        let edges = match self.edges().as_deref() {
            None => None,
            Some("wrap") => Some(Edges::Wrap),
            Some("dead") => Some(Edges::Dead),
            Some(_) => return Err(JsError::new("The pattern's edges are neither wrap nor dead.")),
        };
        let (rule, colors) = (self.rule().parse()?, self.colors());
        Ok(Pattern { rule, colors, edges, ..Pattern::new(size, cells) })
    }
}
