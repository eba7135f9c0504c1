//! The board, from and to a file.

use super::{LabEngine, refused};
use crate::pattern_data::PatternData;
use immigration_lab::{Stamp, comfortable_size};
use immigration_patterns::{Pattern, PlanePattern};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The whole document, as `open` takes it.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Saved {
    /// RLE, or for a large plane macrocell.
    file: String,
    /// Whether there was no room for the board that its run started from.
    lacks_start: bool,
    /// Whether that start is all that it holds, as the present is too large for any file.
    lacks_present: bool,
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
    Macrocell,
    Plaintext,
    /// The rule's table alone.
    Rule,
    /// The log of live cells.
    Csv,
}

/// The board that a stored document's run started from, as a file, unless that has no live cell.
#[wasm_bindgen(js_name = startOfRun)]
pub fn start_of_run(file: &[u8]) -> Result<Option<String>, JsError> {
    immigration_lab::start_of_run(file).map_err(refused)
}

/// The live cells of any file that the lab opens, shrunk if they are far apart.
#[wasm_bindgen]
pub fn sketch(file: &[u8]) -> Result<Ts<PatternData>, JsError> {
    data_of(immigration_lab::sketch(file).map_err(refused)?)
}

pub(super) fn data_of(Stamp { size, cells }: Stamp) -> Result<Ts<PatternData>, JsError> {
    Ok(PatternData::from(Pattern::new(size, cells)).into_ts()?)
}

#[wasm_bindgen]
impl LabEngine {
    /// Replaces the board with a file's, and gives what was changed or left out.
    pub fn open(&mut self, file: &[u8]) -> Result<Vec<String>, JsError> {
        self.lab.open(file, comfortable_size(self.lab.viewport().screen())).map_err(refused)
    }

    /// The whole document. Its start is left out rather than make it longer than `longest`.
    pub fn save(&self, longest: Option<usize>) -> Result<Ts<Saved>, JsError> {
        let immigration_lab::Saved { file, lacks_start, lacks_present } =
            self.lab.save(longest.unwrap_or(usize::MAX)).map_err(refused)?;
        Ok(Saved { file, lacks_start, lacks_present }.into_ts()?)
    }

    /// The board as a file for other programs. It throws if the board is too large for that format.
    pub fn write(&self, format: Ts<FileFormat>) -> Result<String, JsError> {
        use FileFormat::*;
        let document = self.lab.document();
        let flat = || document.pattern().map_err(refused);
        let without_credits = |PlanePattern { about, plane }| PlanePattern {
            about: Pattern::without_credits(about),
            plane,
        };
        Ok(match (format.to_rust()?, document.plane_pattern()) {
            (Rle, Some(plane)) => plane.to_rle()?,
            (Rle, None) => flat()?.to_rle(),
            (ShortRle, Some(plane)) => without_credits(plane).to_short_rle()?,
            (ShortRle, None) => flat()?.without_credits().to_short_rle(),
            (ShortColorlessRle, Some(plane)) => without_credits(plane).to_colorless_rle()?,
            (ShortColorlessRle, None) => flat()?.colorless().without_credits().to_short_rle(),
            (ColorlessRle, Some(plane)) => plane.to_colorless_rle()?,
            (ColorlessRle, None) => flat()?.colorless().to_rle(),
            (Macrocell, Some(plane)) => plane.to_macrocell()?,
            (Macrocell, None) => flat()?.to_macrocell()?,
            (Plaintext, _) => flat()?.to_plaintext(),
            (Rule, _) => self.pattern_of_rule()?.to_rule_file(),
            (Csv, _) => self.lab.log().to_csv(document.rules().colors),
        })
    }

    /// The name by which Golly looks for the board's rule file.
    #[wasm_bindgen(js_name = ruleName)]
    pub fn rule_name(&self) -> Result<String, JsError> {
        Ok(self.pattern_of_rule()?.rule_name())
    }

    /// The whole board. The plane is shrunk until no side is much over `longest`.
    pub fn overview(&self, longest: u32) -> Result<Ts<PatternData>, JsError> {
        let document = self.lab.document();
        data_of(document.cells().overview(document.bounds(), longest.into()))
    }
}

impl LabEngine {
    /// A pattern that has the board's rule and its colours.
    fn pattern_of_rule(&self) -> Result<Pattern, JsError> {
        let document = self.lab.document();
        document
            .plane_pattern()
            .map_or_else(|| document.pattern().map_err(refused), |plane| Ok(plane.stand_in()))
    }
}
