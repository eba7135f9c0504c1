//! How large a board is, given its screen and settings.

use crate::Size;
use crate::picture::{Camera, Screen};
use crate::settings::{Setting, Settings};

/// The board's size, and the camera that shows it. A board that follows the screen stays at
/// `least` or larger, in smaller cells if it must.
pub(super) fn layout(screen: Screen, settings: &Settings, least: Size) -> (Size, Camera) {
    let wanted = (settings.number(Setting::CellSize) * screen.ratio + 0.5) as usize;
    let mut cell = wanted.min(Camera::fitting(least, screen).scale).max(1);
    let filling = loop {
        let (columns, rows) = screen.cells(cell);
        match Size::new(columns, rows) {
            Some(size) => break size,
            None => cell += 1,
        }
    };
    let in_proportion = |cells: usize, from: usize, to: usize| {
        (cells as f64 * to as f64 / from as f64 + 0.5) as usize
    };
    let size = match (settings.whole(Setting::Columns), settings.whole(Setting::Rows)) {
        (0, 0) => {
            let columns = filling.columns().max(least.columns());
            Size::new(columns, filling.rows().max(least.rows())).unwrap_or(least)
        }
        (0, rows) => {
            let columns = in_proportion(rows, screen.height, screen.width);
            Size::clamped(columns.min(Size::MAX_CELLS / rows), rows)
        }
        (columns, 0) => Size::clamped(columns, in_proportion(columns, screen.width, screen.height)),
        (columns, rows) => Size::clamped(columns, rows),
    };
    // A board that fills the screen may overhang it by part of a cell.
    let fills = size == filling;
    (
        size,
        if fills { Camera::centered(size, screen, cell, 1) } else { Camera::fitting(size, screen) },
    )
}
