//! Places on a board, and off it.

use immigration_core::{CLOCKWISE, Size};
use immigration_plane::{Point, Rect};

/// The cell of a box that is nearest to a point.
pub(crate) fn nearest_cell((x, y): Point, area: Rect) -> Point {
    (x.clamp(area.left, area.right - 1), y.clamp(area.top, area.bottom - 1))
}

/// A box of some size that has the same centre as another. Centring there and back moves nothing.
pub(crate) fn centered(size: Size, other: Rect) -> Rect {
    let own = Rect::at((0, 0), size);
    own.shifted((
        other.left + other.width() / 2 - own.width() / 2,
        other.top + other.height() / 2 - own.height() / 2,
    ))
}

/// The colours round a cell.
pub(crate) fn neighbors((x, y): Point, color_at: impl Fn(Point) -> u8) -> [u8; 8] {
    CLOCKWISE.map(|(right, down)| color_at((x + i64::from(right), y + i64::from(down))))
}

/// A joined line of points, both ends included.
pub(crate) fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let steps = dx.abs().max(dy.abs()).max(1);
    (0..=steps).map(move |step| {
        let rounded_share = |span: i64| (2 * span * step + steps).div_euclid(2 * steps);
        (from.0 + rounded_share(dx), from.1 + rounded_share(dy))
    })
}
