//! The edges of the board: growing away from them, and noticing when they matter.

use crate::geometry::{color_at, neighbors};
use crate::limits::LONGEST_SIDE;
use immigration_core::{Board, Edges, Region, Size, next_color};

/// A board that may grow does so when a cell comes nearer to an edge than this.
const CLEARANCE: isize = 2;
const LEAST_GROWTH: usize = 16;

/// What keeps `length` cells from `start` clear of both ends of a side: the cells to add before it,
/// and its new length.
pub(crate) fn growth(start: isize, length: usize, side: usize) -> (isize, usize) {
    // A quarter at a time, so that a spaceship costs few copies of the board.
    let wanted = |gap: isize| match gap {
        CLEARANCE.. => 0,
        _ => (side / 4).max(LEAST_GROWTH) + (-gap).max(0) as usize,
    };
    let (before, after) = (wanted(start), wanted(side as isize - start - length as isize));
    let room = LONGEST_SIDE.saturating_sub(side);
    let before = before.min(room - after.min(room / 2));
    (before as isize, side + before + after.min(room - before))
}

pub(crate) fn touches_edge(live: Region, size: Size) -> bool {
    live.left == 0
        || live.top == 0
        || live.right() == size.columns()
        || live.bottom() == size.rows()
}

/// Whether the next generation will differ from what an endless plane would give.
pub(crate) fn edge_matters(board: &Board, live: Region) -> bool {
    if !touches_edge(live, board.size()) {
        return false;
    }
    let (columns, rows) = (board.size().columns() as isize, board.size().rows() as isize);
    let next = |x, y, edges| {
        next_color(board.rule(), color_at(board, x, y, edges), neighbors(board, x, y, edges))
    };
    // The rim of the board, moved outwards by `out` cells.
    let rim = |out: isize| {
        let across = (-out..columns + out).flat_map(move |x| [(x, -out), (x, rows - 1 + out)]);
        across.chain((0..rows).flat_map(move |y| [(-out, y), (columns - 1 + out, y)]))
    };
    rim(1).any(|(x, y)| next(x, y, Edges::Dead) != 0)
        || board.edges() == Edges::Wrap
            && rim(0).any(|(x, y)| next(x, y, Edges::Wrap) != next(x, y, Edges::Dead))
}
