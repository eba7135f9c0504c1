//! Labs from files, and their boards as text.

use immigration_core::{Edges, Rule, Size};
use immigration_lab::{Lab, Rules};
use immigration_picture::Screen;

pub const GLIDER: &str = "bo$2bo$3o!";
pub const R_PENTOMINO: &str = "x = 3, y = 3, rule = Immigration\n.AB$2A$.B!";
pub const SCREEN: Screen = Screen { width: 800, height: 600, ratio: 1.0 };

pub fn rules(rule: Rule, colors: u8, edges: Edges) -> Rules {
    Rules { rule, colors, edges, may_grow: false }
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
    assert!(lab.seek(generation, || false));
}

pub fn state(lab: &Lab) -> (String, Size) {
    (lab.document().pattern().to_short_rle(), lab.document().board().size())
}

pub fn data(lab: &Lab) -> String {
    state(lab).0.lines().last().unwrap().into()
}
