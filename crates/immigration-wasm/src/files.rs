//! Pattern files, read and written.

use crate::pattern_data::{GivenPattern, PatternData};
use serde::Serialize;
use std::mem::take;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A file that has been read.
#[derive(Tsify, Serialize)]
pub struct PatternFile {
    pattern: PatternData,
    /// What the reader changed or left out.
    notes: Vec<String>,
}

/// Reads a file, or throws an error that names the cause.
#[wasm_bindgen(js_name = readPattern)]
pub fn read_pattern(bytes: &[u8]) -> Result<Ts<PatternFile>, JsError> {
    let mut pattern = immigration_patterns::read(bytes)?;
    let notes = take(&mut pattern.notes);
    Ok(PatternFile { pattern: pattern.into(), notes }.into_ts()?)
}

/// A pattern as RLE.
#[wasm_bindgen(js_name = writeRle)]
pub fn write_rle(pattern: &GivenPattern) -> Result<String, JsError> {
    Ok(pattern.to_pattern()?.to_rle())
}
