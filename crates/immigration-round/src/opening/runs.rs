//! Unbroken stretches of a drawing.

use alloc::vec::Vec;
use core::ops::Range;
use immigration_core::{Board, Region};

/// The most live cells that follow one another in any row or column of a region.
pub(super) fn longest_stroke(board: &Board, drawing: Region) -> usize {
    let across = drawing.rows().flat_map(|y| runs(drawing.columns(), &|x| board.get(x, y) != 0));
    let down = drawing.columns().flat_map(|x| runs(drawing.rows(), &|y| board.get(x, y) != 0));
    across.chain(down).map(|run| run.len()).max().unwrap_or(0)
}

/// The longest stretches of some places that are all filled.
pub(super) fn runs(places: Range<usize>, is_filled: &dyn Fn(usize) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for place in places.filter(|place| is_filled(*place)) {
        match runs.last_mut() {
            Some(run) if run.end == place => run.end += 1,
            _ => runs.push(place..place + 1),
        }
    }
    runs
}
