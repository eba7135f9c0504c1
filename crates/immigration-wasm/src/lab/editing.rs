//! Edits. One that is refused throws, and changes nothing.

use super::{LabEngine, point, refused};
use immigration_core::Edges;
use immigration_lab::{Rules, comfortable_size};
use immigration_patterns::read_rule;
use immigration_saver::Settings;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What lies beyond the sides of the lab's board.
#[derive(Tsify, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardEdges {
    Wrap,
    Dead,
    Endless,
}

/// All that decides how the board plays.
#[derive(Tsify, Serialize, Deserialize)]
pub struct BoardRules {
    /// Notation or a name.
    rule: String,
    colors: u8,
    edges: BoardEdges,
}

impl From<Rules> for BoardRules {
    fn from(Rules { rule, colors, edges }: Rules) -> Self {
        let edges = match edges {
            Some(Edges::Wrap) => BoardEdges::Wrap,
            Some(Edges::Dead) => BoardEdges::Dead,
            None => BoardEdges::Endless,
        };
        Self { rule: rule.to_string(), colors, edges }
    }
}

impl TryFrom<BoardRules> for Rules {
    type Error = JsError;

    fn try_from(BoardRules { rule, colors, edges }: BoardRules) -> Result<Self, JsError> {
        let edges = match edges {
            BoardEdges::Wrap => Some(Edges::Wrap),
            BoardEdges::Dead => Some(Edges::Dead),
            BoardEdges::Endless => None,
        };
        Ok(Self { rule: read_rule(&rule)?, colors, edges })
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
    pub fn paint_line(&mut self, from_x: f64, from_y: f64, to_x: f64, to_y: f64, color: u8) {
        self.lab.paint_line(point(from_x, from_y), point(to_x, to_y), color);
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
        let Settings { rule, colors, .. } = Settings::default();
        let rules = Rules { rule, colors, edges: Some(Edges::Dead) };
        self.lab.start_anew(comfortable_size(self.lab.viewport().screen()), rules);
    }

    /// Fills the board at random, `density` percent alive.
    pub fn fill(&mut self, density: f64) {
        self.fill_at_random(self.lab.document().rules(), None, density);
    }

    /// Resizes the board, and keeps every live cell.
    pub fn resize(&mut self, columns: f64, rows: f64) -> Result<(), JsError> {
        self.lab.resize(columns as i64, rows as i64).map_err(refused)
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
