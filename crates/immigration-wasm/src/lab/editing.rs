//! Edits. A region crosses the boundary as its first and last column and row: `[x0, y0, x1, y1]`.

use crate::engine::Engine;
use crate::files::{PatternFile, edges_from, to_js};
use alloc::string::String;
use alloc::vec::Vec;
use immigration_core::Size;
use immigration_core::internal::{Region, Saver};
use immigration_lab::Stamp;
use immigration_patterns::{Pattern, read, read_rule};
use wasm_bindgen::prelude::*;

fn region(corners: &[i32], saver: &Saver) -> Region {
    let corner = |index: usize| (corners[index] as isize, corners[index + 1] as isize);
    Region::between(corner(0), corner(2), saver.game().board().size())
}

fn corners(region: Region) -> Vec<i32> {
    [region.left, region.top, region.right() - 1, region.bottom() - 1].map(|end| end as i32).into()
}

/// Applies `turn`, `mirror` or `recolor`. Any other word leaves the stamp as it is.
fn transform(stamp: &mut Stamp, how: &str, color: u8) {
    match how {
        "turn" => stamp.turn(),
        "mirror" => stamp.mirror(),
        "recolor" => stamp.recolor(color),
        _ => {}
    }
}

#[wasm_bindgen]
impl Engine {
    /// Paints a joined line.
    pub fn line(&mut self, x0: isize, y0: isize, x1: isize, y1: isize, color: u8) {
        let (lab, saver) = self.lab();
        lab.paint_line(saver, (x0, y0), (x1, y1), color);
    }

    /// Empties the board.
    pub fn wipe(&mut self) {
        let (lab, saver) = self.lab();
        lab.clear(saver);
    }

    /// Fills the board at random.
    pub fn fill(&mut self, seed: u32, density: f64) {
        let (lab, saver) = self.lab();
        lab.fill(saver, seed, density);
    }

    /// Resizes the board.
    pub fn reshape(&mut self, columns: usize, rows: usize) -> Result<(), JsError> {
        let (lab, saver) = self.lab();
        lab.resize(saver, columns, rows).map_err(to_js)
    }

    /// Changes the rules, and whether the board grows.
    pub fn legislate(
        &mut self,
        rule: &str,
        colors: u8,
        wrap: bool,
        open_ground: bool,
    ) -> Result<(), JsError> {
        let (lab, saver) = self.lab();
        lab.set_rules(saver, read_rule(rule).map_err(to_js)?, colors, edges_from(wrap))
            .map_err(to_js)?;
        lab.open_ground = open_ground;
        Ok(())
    }

    /// Replaces the board with a file's, on at least this much ground. Gives its name, then its notes.
    pub fn open(
        &mut self,
        file: &[u8],
        columns: usize,
        rows: usize,
    ) -> Result<Vec<String>, JsError> {
        let pattern = read(file).map_err(to_js)?;
        let (lab, saver) = self.lab();
        lab.open(saver, &pattern, Size::clamped(columns, rows)).map_err(to_js)?;
        Ok([pattern.name].into_iter().chain(pattern.notes).collect())
    }

    /// Kills the cells of a region.
    pub fn erase(&mut self, selection: &[i32]) {
        let (lab, saver) = self.lab();
        lab.erase(saver, region(selection, saver));
    }

    /// Transforms and moves the cells of a region, and gives where they are now.
    pub fn rework(
        &mut self,
        selection: &[i32],
        how: &str,
        color: u8,
        right: isize,
        down: isize,
    ) -> Result<Vec<i32>, JsError> {
        let (lab, saver) = self.lab();
        let selection = region(selection, saver);
        let moved =
            lab.rework(saver, selection, (right, down), |stamp| transform(stamp, how, color));
        moved.map(corners).map_err(to_js)
    }

    /// A region as RLE.
    pub fn copy(&mut self, selection: &[i32]) -> String {
        let game = self.saver.game();
        let Stamp { size, cells } = Stamp::of(game.board(), region(selection, &self.saver));
        Pattern {
            rule: game.board().rule(),
            colors: Some(game.settings().colors()),
            ..Pattern::new(size, cells)
        }
        .to_short_rle()
    }

    /// Takes a file's cells in hand. A colourless one gets `color`.
    pub fn hold(&mut self, file: &[u8], color: u8) -> Result<(), JsError> {
        let pattern = read(file).map_err(to_js)?;
        let held = self.desk().0.held.insert(Stamp::from_pattern(&pattern));
        if pattern.colors.is_none() {
            held.recolor(color);
        }
        Ok(())
    }

    /// Transforms the stamp in hand, and gives it as a file.
    pub fn handle(&mut self, how: &str, color: u8) -> Option<PatternFile> {
        let held = self.desk().0.held.as_mut()?;
        transform(held, how, color);
        Some(PatternFile(Pattern::new(held.size, held.cells.clone())))
    }

    /// Lays the stamp in hand on the board, and gives where it is.
    pub fn stamp(&mut self, left: isize, top: isize) -> Result<Vec<i32>, JsError> {
        let (desk, saver) = self.desk();
        let held = desk.held.as_ref().ok_or_else(|| to_js("Nothing is in hand."))?;
        desk.lab.stamp(saver, held, left, top).map(corners).map_err(to_js)
    }
}
