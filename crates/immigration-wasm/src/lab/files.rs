//! The board, from and to a file.

use super::{LabEngine, refused};
use immigration_lab::comfortable_size;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The whole document, as `open` takes it.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Saved {
    rle: String,
    /// Whether there was no room for the board that its run started from.
    lacks_start: bool,
}

/// What the lab can write.
#[derive(Tsify, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FileFormat {
    /// With the rule's table, for other programs.
    Rle,
    /// Without it or the credits, for the saver.
    ShortRle,
    /// Without colours too, for any forum.
    ShortColorlessRle,
    ColorlessRle,
    Plaintext,
    /// The rule's table alone.
    Rule,
    /// The log of live cells.
    Csv,
}

/// The board that a stored document's run started from, as RLE, unless that has no live cell.
#[wasm_bindgen(js_name = startOfRun)]
pub fn start_of_run(file: &[u8]) -> Result<Option<String>, JsError> {
    let start = immigration_lab::start_of_run(file)?;
    Ok(start.cells.iter().any(|color| *color != 0).then(|| start.to_short_rle()))
}

#[wasm_bindgen]
impl LabEngine {
    /// Replaces the board with a file's, and gives what was changed or left out.
    pub fn open(&mut self, file: &[u8]) -> Result<Vec<String>, JsError> {
        self.lab.open(file, comfortable_size(self.lab.viewport().screen())).map_err(refused)
    }

    /// The whole document. Its start is left out rather than make it longer than `longest`.
    pub fn save(&self, longest: Option<usize>) -> Result<Ts<Saved>, JsError> {
        let saved = self.lab.save(longest.unwrap_or(usize::MAX));
        Ok(Saved { rle: saved.file, lacks_start: saved.lacks_start }.into_ts()?)
    }

    /// The board as a file for other programs.
    pub fn write(&self, format: Ts<FileFormat>) -> Result<String, JsError> {
        let document = self.lab.document();
        let pattern = || document.pattern();
        Ok(match format.to_rust()? {
            FileFormat::Rle => pattern().to_rle(),
            FileFormat::ShortRle => pattern().without_credits().to_short_rle(),
            FileFormat::ShortColorlessRle => pattern().colorless().without_credits().to_short_rle(),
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
