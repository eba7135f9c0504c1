//! Painting lines, and erasing boxes.

use crate::geometry::{Point, cell_at};
use immigration_core::{Board, Region};

/// Gives a colour to a joined line of cells, as far as it is on the board.
pub(crate) fn draw_line(board: &mut Board, from: Point, to: Point, color: u8) {
    let (dx, dy) = (to.0 as i64 - from.0 as i64, to.1 as i64 - from.1 as i64);
    let steps = dx.abs().max(dy.abs()).max(1);
    for step in 0..=steps {
        let rounded_share = |span: i64| (2 * span * step + steps).div_euclid(2 * steps) as isize;
        let point = (from.0 + rounded_share(dx), from.1 + rounded_share(dy));
        if let Some((x, y)) = cell_at(point, board.size()) {
            board.set(x, y, color);
        }
    }
}

/// Kills the cells of a region.
pub(crate) fn erase(board: &mut Board, region: Region) {
    let dead = alloc::vec![0; region.size.columns()];
    region.rows().for_each(|y| board.set_run(region.left, y, &dead));
}
