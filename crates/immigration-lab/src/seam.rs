//! The seam of a wrapping board, where its opposite edges meet. A resize cuts the board open there,
//! so the cells are first rolled round until the seam runs through empty space.

use crate::stamp::Stamp;
use immigration_core::{Board, Region, Size};
use immigration_plane::Point;

/// With this many empty lines between them, cells are not neighbours of one cell.
const APART: usize = 2;

/// How far to roll a board's cells right and down before it is resized to `size`.
pub(crate) fn roll_for(board: &Board, size: Size) -> Point {
    let old = board.size();
    let is_occupied =
        |left, top, size| board.live_region_within(Region { left, top, size }).is_some();
    let (column, row) = (Size::clamped(1, old.rows()), Size::clamped(old.columns(), 1));
    let columns: Vec<bool> = (0..old.columns()).map(|x| is_occupied(x, 0, column)).collect();
    let rows: Vec<bool> = (0..old.rows()).map(|y| is_occupied(0, y, row)).collect();
    (roll_along(&columns, size.columns()), roll_along(&rows, size.rows()))
}

/// Along one axis: the roll that puts the middle of the widest gap on the seam, if the seam has to move.
fn roll_along(is_occupied: &[bool], new_length: usize) -> i64 {
    let length = is_occupied.len();
    let occupied: Vec<usize> = (0..length).filter(|line| is_occupied[*line]).collect();
    let Some((first, last)) = occupied.first().zip(occupied.last()) else { return 0 };
    let seam_gap = first + length - last - 1;
    let gaps = occupied.windows(2).map(|pair| (pair[1] - pair[0] - 1, pair[0] + 1));
    match gaps.max() {
        Some((gap, start)) if seam_gap < APART && gap > seam_gap && new_length != length => {
            (length - start - gap / 2) as i64
        }
        _ => 0,
    }
}

/// All of a board's cells, rolled round.
pub(crate) fn rolled(mut all: Stamp, (right, down): Point) -> Stamp {
    let columns = all.size.columns();
    all.cells.chunks_mut(columns).for_each(|row| row.rotate_right(right as usize));
    all.cells.rotate_right(down as usize * columns);
    all
}
