//! The board, from and to a file.

use super::engine::LabEngine;
use super::values::refused;
use immigration_lab::comfortable_size;
use immigration_patterns::{Pattern, read};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a file said besides its board.
#[derive(Tsify, Serialize)]
pub struct Opened {
    /// Empty if it gives none.
    name: String,
    /// What the reader changed or left out.
    notes: Vec<String>,
}

/// What the lab can write.
#[derive(Tsify, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FileFormat {
    /// With the rule's table, for other programs.
    Rle,
    /// Without it, for links and storage.
    ShortRle,
    ColorlessRle,
    Plaintext,
    /// The rule's table alone.
    Rule,
    /// The log of live cells.
    Csv,
}

#[wasm_bindgen]
impl LabEngine {
    /// Replaces the board with a file's.
    pub fn open(&mut self, file: &[u8]) -> Result<Ts<Opened>, JsError> {
        let pattern = read(file)?;
        self.lab.open(&pattern, comfortable_size(self.lab.viewport().screen())).map_err(refused)?;
        Ok(Opened { name: pattern.name, notes: pattern.notes }.into_ts()?)
    }

    /// The board as a file, under a name.
    pub fn write(&self, format: Ts<FileFormat>, name: String) -> Result<String, JsError> {
        let document = self.lab.document();
        let pattern = || Pattern { name, ..document.pattern() };
        Ok(match format.to_rust()? {
            FileFormat::Rle => pattern().to_rle(),
            FileFormat::ShortRle => pattern().to_short_rle(),
            FileFormat::ColorlessRle => pattern().colorless().to_rle(),
            FileFormat::Plaintext => pattern().to_plaintext(),
            FileFormat::Rule => pattern().to_rule_file(),
            FileFormat::Csv => self.lab.log().to_csv(document.rules().colors),
        })
    }

    /// The name by which Golly looks for the board's rule file.
    #[wasm_bindgen(js_name = ruleName)]
    pub fn rule_name(&self) -> String {
        self.lab.document().pattern().rule_name()
    }
}
