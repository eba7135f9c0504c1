//! Matches, and what comes of them all. An entry goes by its index in the list.

use super::design::Score;
use super::entries::EntryList;
use super::{Entry, entries_to_ts};
use immigration_arena::{self as arena, BOUTS, Bout, Ground, Match};
use immigration_patterns::Pattern;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// One row of the table.
#[derive(Tsify, Serialize)]
pub struct Standing {
    entry: usize,
    place: usize,
    points: u32,
    bouts: u32,
    ground: u32,
}

/// One bout of the show.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Meeting {
    first: usize,
    second: usize,
    bout: usize,
    /// Whether it is third against fourth, or first against second.
    is_closing: bool,
}

/// What it takes to show a bout.
#[derive(Tsify, Serialize)]
pub struct Replay {
    /// Its first board.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    cells: Vec<u8>,
    /// The ground of both sides in each generation, up to the last in which that changes.
    #[tsify(type = "[number, number][]")]
    course: Vec<Ground>,
}

/// Plays a match, and gives its part of the `grounds` that a `Tournament` is made from.
#[wasm_bindgen(js_name = playMatch)]
pub fn play_match(first: &str, second: &str) -> Result<Vec<u16>, JsError> {
    Ok(Match::play(&first.parse()?, &second.parse()?).bouts.concat())
}

/// Who meets whom among so many entries.
#[wasm_bindgen(unchecked_return_type = "[number, number][]")]
pub fn pairs(entries: usize) -> js_sys::Array {
    arena::pairs(entries)
        .map(|[first, second]| js_sys::Array::of2(&first.into(), &second.into()))
        .collect()
}

/// Entries, and the results of all their matches.
#[wasm_bindgen]
pub struct Tournament(arena::Tournament);

#[wasm_bindgen]
impl Tournament {
    /// Takes what `playMatch` gave for each of the `pairs`, end to end.
    #[wasm_bindgen(constructor)]
    pub fn new(list: &EntryList, grounds: &[u16]) -> Self {
        let entries = list.0.listed().into_iter().map(|listed| listed.entry).collect();
        let matches =
            grounds.as_chunks().0.as_chunks::<BOUTS>().0.iter().map(|&bouts| Match { bouts });
        Self(arena::Tournament::from_matches(entries, matches.collect()))
    }

    /// Who plays, with names that all differ.
    pub fn entries(&self) -> Result<Vec<Ts<Entry>>, JsError> {
        entries_to_ts(self.0.entries())
    }

    /// The table, from the top down.
    pub fn standings(&self) -> Result<Vec<Ts<Standing>>, JsError> {
        let rows = self.0.standings().into_iter().map(
            |arena::Standing { entry, place, points, bouts, ground }| {
                Ok(Standing { entry, place, points, bouts, ground }.into_ts()?)
            },
        );
        rows.collect()
    }

    /// The table for a spreadsheet.
    pub fn csv(&self) -> String {
        self.0.to_csv()
    }

    /// The bouts that an audience sees, in order.
    pub fn show(&self) -> Result<Vec<Ts<Meeting>>, JsError> {
        let meetings = arena::show(&self.0).into_iter().map(
            |arena::Meeting { pair: [first, second], bout, is_closing }| {
                Ok(Meeting { first, second, bout, is_closing }.into_ts()?)
            },
        );
        meetings.collect()
    }

    /// How the match between two entries ended.
    pub fn score(&self, first: usize, second: usize) -> Result<Ts<Score>, JsError> {
        Ok(Score::from(self.match_between(first, second)?).into_ts()?)
    }

    /// The ground of both sides at the end of each of its bouts.
    #[wasm_bindgen(unchecked_return_type = "[number, number][]")]
    pub fn bouts(&self, first: usize, second: usize) -> Result<js_sys::Array, JsError> {
        let bouts = self.match_between(first, second)?.bouts;
        Ok(bouts
            .iter()
            .map(|&[first, second]| js_sys::Array::of2(&first.into(), &second.into()))
            .collect())
    }

    /// One of those bouts, to be shown.
    pub fn replay(
        &self,
        first: usize,
        second: usize,
        number: usize,
    ) -> Result<Ts<Replay>, JsError> {
        let bout = self.bout(first, second, number)?;
        Ok(Replay { cells: bout.board().cells().collect(), course: bout.course() }.into_ts()?)
    }

    /// The start of one of those bouts, as RLE for the lab.
    #[wasm_bindgen(js_name = boutFile)]
    pub fn bout_file(&self, first: usize, second: usize, number: usize) -> Result<String, JsError> {
        let pattern = Pattern::from_board(self.bout(first, second, number)?.board(), 2);
        let [first, second] = [first, second].map(|entry| self.0.entries()[entry].name());
        let name = format!("{first} against {second}, bout {}", number + 1);
        Ok(Pattern { name, ..pattern }.to_short_rle())
    }
}

impl Tournament {
    fn match_between(&self, first: usize, second: usize) -> Result<Match, JsError> {
        self.0.match_between([first, second]).ok_or_else(|| JsError::new("There is no such match."))
    }

    fn bout(&self, first: usize, second: usize, number: usize) -> Result<Bout, JsError> {
        match [first, second].map(|entry| self.0.entries().get(entry)) {
            [Some(first), Some(second)] if number < BOUTS => {
                Ok(Bout::new(&first.colony, &second.colony, number))
            }
            _ => Err(JsError::new("There is no such bout.")),
        }
    }
}
