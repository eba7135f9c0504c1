//! Labs from files, and their boards as text.

use immigration_core::{Edges, Rule, Size};
use immigration_lab::{Lab, Point, Rules};
use immigration_picture::Screen;

pub const GLIDER: &str = "bo$2bo$3o!";
pub const R_PENTOMINO: &str = "x = 3, y = 3, rule = Immigration\n.AB$2A$.B!";
pub const GOSPER_GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
pub const SCREEN: Screen = Screen { width: 800, height: 600, ratio: 1.0 };

pub fn rules(rule: Rule, colors: u8, edges: Edges) -> Rules {
    Rules { rule, colors, edges: Some(edges) }
}

pub fn empty(size: Size) -> Lab {
    let mut lab = Lab::new(size, rules(Rule::LIFE, 3, Edges::Dead));
    lab.change_view(|viewport, _| viewport.set_screen(SCREEN));
    lab
}

pub fn opened(file: &str) -> Lab {
    let mut lab = empty(Size::ONE_CELL);
    lab.open(file.as_bytes(), Size::clamped(20, 20)).unwrap();
    lab
}

pub fn bounded(grid: &str, data: &str) -> Lab {
    opened(&format!("x = 3, y = 3, rule = B3/S23:{grid}\n{data}"))
}

pub fn go(lab: &mut Lab, generation: u64) {
    lab.start_seeking(generation).unwrap();
    assert_eq!(lab.seek(generation, || false), Ok(true));
}

pub fn size(lab: &Lab) -> Size {
    lab.document().bounds().size().unwrap()
}

/// Each live cell with its colour, row by row.
pub fn cells(lab: &Lab) -> Vec<(Point, u8)> {
    let mut all = Vec::new();
    lab.document()
        .cells()
        .for_each_within(lab.document().bounds(), &mut |cell, color| all.push((cell, color)));
    all
}

pub fn state(lab: &Lab) -> (String, Size) {
    (lab.document().pattern().unwrap().to_short_rle(), size(lab))
}

pub fn data(lab: &Lab) -> String {
    state(lab).0.lines().last().unwrap().into()
}

/// What the lab says of its board, once it has found out all that it can.
pub fn said_of(lab: &mut Lab) -> String {
    assert!(lab.catch_up(|| false));
    lab.fate().map(|fate| fate.to_string()).unwrap_or_default()
}
