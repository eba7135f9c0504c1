//! Edits. One that is refused throws, and changes nothing.

use super::{LabEngine, refused};
use crate::pattern_data::EdgesName;
use immigration_core::{Edges, Rule};
use immigration_lab::{Rules, comfortable_size};
use immigration_patterns::read_rule;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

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

#[wasm_bindgen]
impl LabEngine {
    /// Stops time until the gesture ends or is cancelled.
    #[wasm_bindgen(js_name = beginGesture)]
    pub fn begin_gesture(&mut self) {
        self.is_in_gesture = true;
    }

    /// Paints a joined line, as part of a gesture.
    #[wasm_bindgen(js_name = paintLine)]
    pub fn paint_line(
        &mut self,
        from_x: isize,
        from_y: isize,
        to_x: isize,
        to_y: isize,
        color: u8,
    ) {
        self.lab.paint_line((from_x, from_y), (to_x, to_y), color);
    }

    /// Keeps what the gesture painted.
    #[wasm_bindgen(js_name = endGesture)]
    pub fn end_gesture(&mut self) {
        self.is_in_gesture = false;
        self.lab.end_stroke();
    }

    /// Takes back what the gesture painted.
    #[wasm_bindgen(js_name = cancelGesture)]
    pub fn cancel_gesture(&mut self) {
        self.is_in_gesture = false;
        self.lab.cancel_stroke();
    }

    /// Replaces the board with an empty one, of the size and rules that suit a first visit.
    #[wasm_bindgen(js_name = startAnew)]
    pub fn start_anew(&mut self) {
        let colors = self.lab.document().rules().colors;
        let rules = Rules { rule: Rule::LIFE, colors, edges: Edges::Dead, may_grow: false };
        self.lab.start_anew(comfortable_size(self.lab.viewport().screen()), rules);
    }

    /// Fills the board at random, `density` percent alive.
    pub fn fill(&mut self, density: f64) {
        self.fill_at_random(self.lab.document().rules(), None, density);
    }

    /// Resizes the board, and keeps every live cell.
    pub fn resize(&mut self, columns: usize, rows: usize) -> Result<(), JsError> {
        self.lab.resize(columns, rows).map_err(refused)
    }

    /// Changes the rules, and keeps the cells.
    #[wasm_bindgen(js_name = setRules)]
    pub fn set_rules(&mut self, rules: Ts<BoardRules>) -> Result<(), JsError> {
        self.lab.set_rules(rules.to_rust()?.try_into()?).map_err(refused)
    }

    /// Names the board.
    pub fn rename(&mut self, name: &str) {
        self.lab.rename(name);
    }
}
