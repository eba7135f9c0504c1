//! How large a board is, and where it goes, given its screen and settings.

use crate::settings::{OnResize, Settings};
use immigration_core::{Board, Edges, Region, Size};
use immigration_picture::{Placement, Screen, View};
use immigration_round::FIELD;
use std::ops::Range;

/// A crop leaves this many cells round a pattern, so that its two ends do not meet across the edges.
const ELBOW_ROOM: usize = 4;

/// What must be seen of a board on a screen of another shape.
#[derive(Clone, Copy)]
pub(crate) enum Framing {
    /// Any part, either way up.
    Any,
    /// The field of a stencil, upright.
    Words,
    /// All of it, upright.
    Whole,
}

/// The size of a new board. One that follows the screen stays at `minimum_size` or larger, in
/// smaller cells if it must.
pub(crate) fn board_size(screen: Screen, settings: &Settings, minimum_size: Size) -> Size {
    let usual =
        fixed_size(screen, settings).unwrap_or_else(|| filling(screen, settings, minimum_size).0);
    grown_to(minimum_size, usual, settings)
}

/// Grows the sides that the settings do not fix. Past the limit on cells, it gives the `least` size itself.
pub(crate) fn grown_to(least: Size, size: Size, settings: &Settings) -> Size {
    let side = |fixed: Option<u32>, cells: usize, least: usize| {
        if fixed.is_some() { cells } else { cells.max(least) }
    };
    let columns = side(settings.columns, size.columns(), least.columns());
    Size::new(columns, side(settings.rows, size.rows(), least.rows())).unwrap_or(least)
}

/// The smallest that a board can be cropped to about its centre, and keep every live cell. It leaves
/// no more room round them than a board of `starting_size` had.
pub(crate) fn uncropped_size(board: &Board, starting_size: Size) -> Size {
    let size = board.size();
    let Some(live) = board.live_region_within(Region::whole(size)) else { return Size::ONE_CELL };
    let side = |cells: usize, live: Range<usize>, at_start: usize| {
        let tight = cells - 2 * live.start.min(cells - live.end);
        (tight + 2 * ELBOW_ROOM).min(at_start).max(tight)
    };
    Size::clamped(
        side(size.columns(), live.columns(), starting_size.columns()),
        side(size.rows(), live.rows(), starting_size.rows()),
    )
}

/// How a board is shown while the camera is at rest.
pub(crate) fn wide_view(
    board: &Board,
    screen: Screen,
    settings: &Settings,
    minimum_size: Size,
    framing: Framing,
) -> View {
    let (size, (filling, cell)) = (board.size(), filling(screen, settings, minimum_size));
    if size == filling {
        // A board that fills the screen may overhang it by part of a cell.
        Placement::centered(size, screen, cell, 1).view(size, screen)
    } else if settings.on_resize == OnResize::Keep {
        view_of_any_shape(board, screen, framing)
    } else {
        Placement::fitting(size, screen).view(size, screen)
    }
}

/// A board that wraps covers the screen, unless that would hide what must be seen.
pub(crate) fn view_of_any_shape(board: &Board, screen: Screen, framing: Framing) -> View {
    let (size, covering) = (board.size(), View::covering(board.size(), screen));
    let [columns, rows] = covering.cells();
    let shows_field =
        columns >= FIELD[0] * size.columns() as f64 && rows >= FIELD[1] * size.rows() as f64;
    let may_cover = match framing {
        Framing::Any => true,
        Framing::Words => shows_field && !covering.is_turned,
        Framing::Whole => false,
    };
    if may_cover && board.edges() == Edges::Wrap { covering } else { View::whole(size, screen) }
}

/// The board that fills the screen, and the device pixels of its cells.
fn filling(screen: Screen, settings: &Settings, minimum_size: Size) -> (Size, usize) {
    let wanted = (settings.cell_size * screen.ratio).round() as usize;
    let mut cell = wanted.min(Placement::fitting(minimum_size, screen).scale).max(1);
    loop {
        let (columns, rows) = screen.cells(cell);
        match Size::new(columns, rows) {
            Some(size) => return (size, cell),
            None => cell += 1,
        }
    }
}

/// The size that `columns` and `rows` fix. With only one of them, the other follows the screen.
fn fixed_size(screen: Screen, settings: &Settings) -> Option<Size> {
    let in_proportion = |cells: usize, from: usize, to: usize| {
        (cells as f64 * to as f64 / from as f64).round() as usize
    };
    let [columns, rows] = [settings.columns, settings.rows].map(|side| Some(side? as usize));
    match (columns, rows) {
        (None, None) => None,
        (None, Some(rows)) => {
            let columns = in_proportion(rows, screen.height, screen.width);
            Some(Size::clamped(columns.min(Size::MAX_CELLS / rows), rows))
        }
        (Some(columns), None) => {
            Some(Size::clamped(columns, in_proportion(columns, screen.width, screen.height)))
        }
        (Some(columns), Some(rows)) => Some(Size::clamped(columns, rows)),
    }
}
