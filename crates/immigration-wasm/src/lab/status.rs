//! What the lab has to say about its board.

use super::editing::BoardRules;
use super::{LabEngine, point};
use immigration_lab::Fate;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The state that the lab's controls show.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// What the board has come to, once that is known.
    fate: Option<String>,
    /// When an edge first changed the outcome, or that a stored start leads elsewhere.
    remark: Option<String>,
    /// Whether those two, and the log, wait for `catchUp`.
    is_catching_up: bool,
    /// Whether `catchUp` has that to do, or generations that were jumped over to look into.
    has_work: bool,
    /// Whether something is left, and all of that is still, repeats or flies away.
    has_settled: bool,
    has_escaped_gliders: bool,
    /// Whether a repeat may have gone unnoticed.
    has_uncompared_generations: bool,
    /// What the log lacks of the run, in words.
    log_shortfall: Option<String>,
    /// As far back as the run goes.
    first_generation: f64,
    /// How many edits have been made, undone or redone in this visit.
    edit_count: u32,
    name: String,
    authors: Vec<String>,
    comments: Vec<String>,
    rules: BoardRules,
    can_undo: bool,
    can_redo: bool,
    /// The live cells of each colour.
    census: Vec<f64>,
}

#[wasm_bindgen]
impl LabEngine {
    /// The state that the controls show.
    pub fn status(&self) -> Result<Ts<Status>, JsError> {
        let (undos, redos) = self.lab.undo_depth();
        let label = self.lab.document().label();
        let status = Status {
            fate: self.lab.fate().map(|fate| fate.to_string()),
            remark: self.lab.edge_report().or(self.lab.start_report().map(String::from)),
            is_catching_up: self.lab.is_catching_up(),
            has_work: self.lab.has_work(),
            has_settled: self.lab.fate().is_some_and(Fate::has_settled),
            has_escaped_gliders: self.lab.has_escaped_gliders(),
            has_uncompared_generations: self.lab.has_uncompared_generations(),
            log_shortfall: self.lab.log().shortfall(),
            first_generation: self.lab.first_generation() as f64,
            edit_count: self.lab.edit_count(),
            name: label.name.clone(),
            authors: label.authors.clone(),
            comments: label.comments.clone(),
            rules: self.lab.document().rules().into(),
            can_undo: undos > 0,
            can_redo: redos > 0,
            census: self.census(),
        };
        Ok(status.into_ts()?)
    }

    /// The colour of a cell, if it is on the board.
    #[wasm_bindgen(js_name = colorAt)]
    pub fn color_at(&self, x: f64, y: f64) -> Option<u8> {
        self.lab.document().cells().get(point(x, y))
    }

    /// What will become of a cell, and why.
    pub fn explain(&self, x: f64, y: f64) -> Option<String> {
        immigration_lab::explain(self.lab.document(), point(x, y))
    }

    /// The generations that the log holds.
    #[wasm_bindgen(js_name = loggedGenerations)]
    pub fn logged_generations(&self) -> Vec<f64> {
        self.lab.log().entries().map(|(generation, _)| generation as f64).collect()
    }

    /// The live cells of a colour, from 1 to 8, in each of those generations.
    #[wasm_bindgen(js_name = loggedCounts)]
    pub fn logged_counts(&self, color: usize) -> Vec<f64> {
        self.lab.log().entries().map(|(_, counts)| counts[color - 1]).collect()
    }
}
