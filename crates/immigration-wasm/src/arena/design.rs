//! One colony, as it is drawn and sent.

use super::Entry;
use crate::pattern_data::PatternData;
use immigration_arena::{Bout, Colony, Match, fragment};
use immigration_patterns::{Pattern, read};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a colony comes to with the board to itself.
#[derive(Tsify, Serialize)]
pub struct Spread {
    /// The squares that it takes.
    map: PatternData,
    ground: u16,
    survives: bool,
}

/// A match in brief, for the first side and the second.
#[derive(Tsify, Serialize)]
pub struct Score {
    #[tsify(type = "[number, number]")]
    wins: [u32; 2],
    /// 0 or 1. A draw has none.
    winner: Option<usize>,
}

impl From<Match> for Score {
    fn from(result: Match) -> Self {
        Self { wins: result.wins(), winner: result.winner() }
    }
}

/// The colony that some cells of the box make.
#[wasm_bindgen(js_name = colonyInBox)]
pub fn colony_in_box(cells: &[u8]) -> Result<String, JsError> {
    Ok(Colony::from_box(cells.try_into()?).to_string())
}

/// The colony in a pattern file. It throws if that does not fit in the box.
#[wasm_bindgen(js_name = colonyInFile)]
pub fn colony_in_file(file: &[u8]) -> Result<String, JsError> {
    Ok(Colony::of(&read(file)?)?.to_string())
}

/// A colony in the middle of its box.
#[wasm_bindgen(js_name = boxOf)]
pub fn box_of(colony: &str) -> Result<Ts<PatternData>, JsError> {
    Ok(PatternData::from(colony.parse::<Colony>()?.to_pattern()).into_ts()?)
}

/// Plays a colony alone.
#[wasm_bindgen(js_name = spreadOf)]
pub fn spread_of(colony: &str) -> Result<Ts<Spread>, JsError> {
    let bout = Bout::alone(&colony.parse()?).finished();
    let map = Pattern::new(bout.board().size(), bout.owners().into()).into();
    let survives = bout.board().census().population() > 0;
    Ok(Spread { map, ground: bout.ground()[0], survives }.into_ts()?)
}

/// Plays a match, for its score alone.
#[wasm_bindgen(js_name = scoreOf)]
pub fn score_of(first: &str, second: &str) -> Result<Ts<Score>, JsError> {
    Ok(Score::from(Match::play(&first.parse()?, &second.parse()?)).into_ts()?)
}

/// An entry as a file for any Life program.
#[wasm_bindgen(js_name = entryFile)]
pub fn entry_file(entry: Ts<Entry>) -> Result<String, JsError> {
    Ok(immigration_arena::Entry::try_from(entry.to_rust()?)?.to_rle())
}

/// What follows the `#` in a link to some entries.
#[wasm_bindgen(js_name = entriesFragment)]
pub fn entries_fragment(entries: Vec<Ts<Entry>>) -> Result<String, JsError> {
    Ok(fragment(&parsed(entries)?))
}

/// Some entries as one file, with a link to each on the page at `address`.
#[wasm_bindgen(js_name = entriesFile)]
pub fn entries_file(entries: Vec<Ts<Entry>>, address: &str) -> Result<String, JsError> {
    Ok(immigration_arena::write_entries(&parsed(entries)?, address))
}

fn parsed(entries: Vec<Ts<Entry>>) -> Result<Vec<immigration_arena::Entry>, JsError> {
    entries.iter().map(|entry| Ok(entry.to_rust()?.try_into()?)).collect()
}
