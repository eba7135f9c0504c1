//! What the lab has to say about its board.

use crate::engine::Engine;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use immigration_core::Edges;
use immigration_patterns::Pattern;
use wasm_bindgen::prelude::*;

/// The state that the lab's controls show.
#[wasm_bindgen(getter_with_clone)]
pub struct Report {
    /// What the board has come to, or nothing yet.
    pub fate: String,
    /// When an edge first mattered, or nothing.
    pub edge: String,
    /// Whether the edges wrap.
    pub wrap: bool,
    /// Whether the board grows.
    pub grows: bool,
    /// How many times Undo would do something.
    pub undos: usize,
    /// Likewise Redo.
    pub redos: usize,
    /// The live cells of each colour.
    pub census: Vec<u32>,
}

#[wasm_bindgen]
impl Engine {
    /// The state that the controls show.
    pub fn report(&mut self) -> Report {
        let (lab, saver) = self.lab();
        lab.refresh(saver);
        let (undos, redos) = lab.undo_depth();
        let census = lab.log().entries().next_back().map(|(_, census)| *census).unwrap_or_default();
        Report {
            fate: lab.fate().map(|fate| fate.to_string()).unwrap_or_default(),
            edge: lab.edge_report(saver).unwrap_or_default(),
            wrap: saver.game().board().edges() == Edges::Wrap,
            grows: lab.open_ground,
            undos,
            redos,
            census: census.counts()[..saver.game().settings().colors().into()].into(),
        }
    }

    /// The colour of a cell, or -1 off the board.
    pub fn cell(&self, x: usize, y: usize) -> i32 {
        let board = self.saver.game().board();
        if x < board.size().columns() && y < board.size().rows() {
            board.get(x, y).into()
        } else {
            -1
        }
    }

    /// What will become of a cell, and why.
    pub fn explain(&self, x: isize, y: isize) -> Option<String> {
        immigration_lab::explain(self.saver.game().board(), x, y)
    }

    /// The generations of the log (series 0), or one colour's live cells in each.
    pub fn series(&mut self, series: usize) -> Vec<f64> {
        let value = |(generation, census): (u64, &immigration_core::Census)| match series {
            0 => generation as f64,
            color => census.counts()[color - 1].into(),
        };
        self.lab().0.log().entries().map(value).collect()
    }

    /// The board as a file: `rle`, `short`, `colorless`, `cells`, `rule`, `rule-name` or `csv`.
    pub fn write(&mut self, format: &str, name: &str) -> Option<String> {
        let (lab, saver) = self.lab();
        let pattern = || Pattern { name: name.into(), ..lab.pattern(saver) };
        Some(match format {
            "rle" => pattern().to_rle(),
            "short" => pattern().to_short_rle(),
            "colorless" => pattern().colorless().to_rle(),
            "cells" => pattern().to_plaintext(),
            "rule" => pattern().to_rule_file(),
            "rule-name" => pattern().rule_name(),
            "csv" => lab.log().to_csv(saver.game().settings().colors()),
            _ => return None,
        })
    }
}
