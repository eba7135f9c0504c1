//! Edits. One that is refused throws, and changes nothing.

use super::engine::LabEngine;
use super::values::{BoardRules, CellBox, Transform, refused};
use crate::pattern_data::PatternData;
use immigration_core::Region;
use immigration_lab::Stamp;
use immigration_patterns::{Pattern, read};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl LabEngine {
    /// Paints a joined line, as part of a stroke.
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

    /// Comes after a stroke's last line.
    #[wasm_bindgen(js_name = endStroke)]
    pub fn end_stroke(&mut self) {
        self.lab.end_stroke();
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

    /// Kills the cells of a selection.
    pub fn erase(&mut self, selection: Ts<CellBox>) -> Result<(), JsError> {
        self.lab.erase(self.region(selection)?);
        Ok(())
    }

    /// Moves the cells of a selection, and gives where they are now.
    #[wasm_bindgen(js_name = moveSelection)]
    pub fn move_selection(
        &mut self,
        selection: Ts<CellBox>,
        right: isize,
        down: isize,
    ) -> Result<Ts<CellBox>, JsError> {
        let moved = self.lab.transform(self.region(selection)?, (right, down), |_| {});
        Ok(CellBox::from(moved.map_err(refused)?).into_ts()?)
    }

    /// Transforms the cells of a selection, and gives where they are now.
    #[wasm_bindgen(js_name = transformSelection)]
    pub fn transform_selection(
        &mut self,
        selection: Ts<CellBox>,
        how: Ts<Transform>,
        color: u8,
    ) -> Result<Ts<CellBox>, JsError> {
        let (region, how) = (self.region(selection)?, how.to_rust()?);
        let transformed = self.lab.transform(region, (0, 0), |stamp| how.apply(stamp, color));
        Ok(CellBox::from(transformed.map_err(refused)?).into_ts()?)
    }

    /// A selection as RLE.
    pub fn copy(&self, selection: Ts<CellBox>) -> Result<String, JsError> {
        let document = self.lab.document();
        let Stamp { size, cells } = Stamp::of(document.board(), self.region(selection)?);
        let (rule, colors) = (document.rules().rule, Some(document.rules().colors));
        Ok(Pattern { rule, colors, ..Pattern::new(size, cells) }.to_short_rle())
    }

    /// Takes a file's cells in hand, as a stamp. A colourless one gets `color`.
    #[wasm_bindgen(js_name = holdStamp)]
    pub fn hold_stamp(&mut self, file: &[u8], color: u8) -> Result<(), JsError> {
        let pattern = read(file)?;
        let held = self.held.insert(Stamp::from_pattern(&pattern));
        if pattern.colors.is_none() {
            held.recolor(color);
        }
        Ok(())
    }

    /// Transforms the stamp in hand.
    #[wasm_bindgen(js_name = transformStamp)]
    pub fn transform_stamp(&mut self, how: Ts<Transform>, color: u8) -> Result<(), JsError> {
        how.to_rust()?.apply(self.held.as_mut().ok_or_else(empty_hand)?, color);
        Ok(())
    }

    /// The cells of the stamp in hand.
    #[wasm_bindgen(js_name = heldStamp)]
    pub fn held_stamp(&self) -> Result<Ts<PatternData>, JsError> {
        let Stamp { size, cells } = self.held.clone().ok_or_else(empty_hand)?;
        Ok(PatternData::from(Pattern::new(size, cells)).into_ts()?)
    }

    /// Lays the stamp in hand on the board.
    #[wasm_bindgen(js_name = layStamp)]
    pub fn lay_stamp(&mut self, left: isize, top: isize) -> Result<(), JsError> {
        self.lab.stamp(self.held.as_ref().ok_or_else(empty_hand)?, (left, top)).map_err(refused)
    }
}

impl LabEngine {
    fn region(&self, selection: Ts<CellBox>) -> Result<Region, JsError> {
        Ok(selection.to_rust()?.on_board(self.lab.document().board().size()))
    }
}

fn empty_hand() -> JsError {
    JsError::new("Nothing is in hand.")
}
