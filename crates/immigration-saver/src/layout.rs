//! How large a board is, given its screen and settings.

use crate::settings::Settings;
use immigration_core::Size;
use immigration_picture::{Camera, Screen};

/// The board's size, and the camera that shows it. A board that follows the screen stays at
/// `minimum_size` or larger, in smaller cells if it must.
pub(crate) fn layout(screen: Screen, settings: &Settings, minimum_size: Size) -> (Size, Camera) {
    let wanted = (settings.cell_size * screen.ratio + 0.5) as usize;
    let mut cell = wanted.min(Camera::fitting(minimum_size, screen).scale).max(1);
    let filling = loop {
        let (columns, rows) = screen.cells(cell);
        match Size::new(columns, rows) {
            Some(size) => break size,
            None => cell += 1,
        }
    };
    let size = fixed_size(screen, settings).unwrap_or_else(|| {
        let columns = filling.columns().max(minimum_size.columns());
        Size::new(columns, filling.rows().max(minimum_size.rows())).unwrap_or(minimum_size)
    });
    // A board that fills the screen may overhang it by part of a cell.
    if size == filling {
        (size, Camera::centered(size, screen, cell, 1))
    } else {
        (size, Camera::fitting(size, screen))
    }
}

/// The size that `columns` and `rows` fix. With only one of them, the other follows the screen.
fn fixed_size(screen: Screen, settings: &Settings) -> Option<Size> {
    let in_proportion = |cells: usize, from: usize, to: usize| {
        (cells as f64 * to as f64 / from as f64 + 0.5) as usize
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
