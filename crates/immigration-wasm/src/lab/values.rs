//! The lab's values as its page has them.

use crate::pattern_data::EdgesName;
use immigration_core::Region;
use immigration_lab::{Refusal, Rules, Stamp};
use immigration_patterns::read_rule;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::JsError;

/// A refusal, as the error that the page shows.
pub(super) fn refused(refusal: Refusal) -> JsError {
    JsError::new(&refusal)
}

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

/// All that decides how the board plays.
#[derive(Tsify, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardRules {
    /// Notation or a name.
    rule: String,
    colors: u8,
    edges: EdgesName,
    /// Whether the board grows as cells near a dead edge.
    may_grow: bool,
}

impl From<Rules> for BoardRules {
    fn from(Rules { rule, colors, edges, may_grow }: Rules) -> Self {
        Self { rule: rule.to_string(), colors, edges: edges.into(), may_grow }
    }
}

impl TryFrom<BoardRules> for Rules {
    type Error = JsError;

    fn try_from(BoardRules { rule, colors, edges, may_grow }: BoardRules) -> Result<Self, JsError> {
        Ok(Self { rule: read_rule(&rule)?, colors, edges: edges.into(), may_grow })
    }
}
