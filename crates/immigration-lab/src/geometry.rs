//! Places on a board, and off it.

use immigration_core::{Board, CLOCKWISE, Edges, Region, Size};

/// A column and a row, which may be off the board.
pub type Point = (isize, isize);

/// The part of a board between two corners, which may be in any order or off it.
pub(crate) fn region_between((x0, y0): Point, (x1, y1): Point, board: Size) -> Region {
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

/// A cell's neighbours, on a board with the given edges. The cell itself may be off the board.
pub(crate) fn neighbors(board: &Board, x: isize, y: isize, edges: Edges) -> [u8; 8] {
    CLOCKWISE.map(|(dx, dy)| color_at(board, x + isize::from(dx), y + isize::from(dy), edges))
}

/// The colour of a cell, likewise.
pub(crate) fn color_at(board: &Board, x: isize, y: isize, edges: Edges) -> u8 {
    let (columns, rows) = (board.size().columns() as isize, board.size().rows() as isize);
    if cell_at((x, y), board.size()).is_some() || edges == Edges::Wrap {
        board.get(x.rem_euclid(columns) as usize, y.rem_euclid(rows) as usize)
    } else {
        0
    }
}

/// A joined line of points, both ends included.
pub(crate) fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let (dx, dy) = (to.0 as i64 - from.0 as i64, to.1 as i64 - from.1 as i64);
    let steps = dx.abs().max(dy.abs()).max(1);
    (0..=steps).map(move |step| {
        let rounded_share = |span: i64| (2 * span * step + steps).div_euclid(2 * steps) as isize;
        (from.0 + rounded_share(dx), from.1 + rounded_share(dy))
    })
}
