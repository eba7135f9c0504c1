//! Notices when the edges of a flat board matter.

use crate::cells::Cells;
use crate::geometry::neighbors;
use immigration_core::{Rule, next_color};
use immigration_plane::{Point, Rect};

/// Whether the next generation will differ from what an endless plane would give.
pub(crate) fn edge_matters(cells: &Cells, rule: Rule, live: Rect) -> bool {
    let Some(board) = cells.extent().filter(|board| !board.covers(live.grown(1))) else {
        return false;
    };
    let on_plane = |cell| cells.get(cell).unwrap_or(0);
    let on_board = |cell| on_plane(cells.cell_at(cell));
    let next = |cell, color_at: &dyn Fn(Point) -> u8| {
        next_color(rule, color_at(cell), neighbors(cell, color_at))
    };
    rim(board.grown(1)).any(|cell| next(cell, &on_plane) != 0)
        || rim(board).any(|cell| next(cell, &on_board) != next(cell, &on_plane))
}

/// The outermost cells of a box.
fn rim(area: Rect) -> impl Iterator<Item = Point> {
    let across = area.columns().flat_map(move |x| [(x, area.top), (x, area.bottom - 1)]);
    across.chain(area.rows().flat_map(move |y| [(area.left, y), (area.right - 1, y)]))
}
