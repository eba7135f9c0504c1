//! Lines and boxes of cells.

use immigration_core::{Board, Region, Size};

/// A column and a row, which may be off the board.
pub type Point = (isize, isize);

/// The part of a board between two corners, which may be in any order or off it.
pub fn region_between((x0, y0): Point, (x1, y1): Point, board: Size) -> Region {
    let span = |a: isize, b: isize, side: usize| {
        let [first, last] =
            [a.min(b), a.max(b)].map(|end| end.clamp(0, side as isize - 1) as usize);
        (first, last - first + 1)
    };
    let ((left, columns), (top, rows)) =
        (span(x0, x1, board.columns()), span(y0, y1, board.rows()));
    Region { left, top, size: Size::clamped(columns, rows) }
}

/// The column and row of a point, if it is on a board of this size.
pub(crate) fn cell_at((x, y): Point, size: Size) -> Option<(usize, usize)> {
    let column = usize::try_from(x).ok().filter(|x| *x < size.columns())?;
    let row = usize::try_from(y).ok().filter(|y| *y < size.rows())?;
    Some((column, row))
}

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
