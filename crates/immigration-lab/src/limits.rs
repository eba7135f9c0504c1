//! What the lab refuses, and the words for it.

use immigration_core::Size;
use immigration_plane::Rect;

/// The longest side of a flat board in the lab, and of cells in hand.
pub const LONGEST_SIDE: usize = 4096;

/// A page counts exactly up to this.
pub(crate) const LAST_GENERATION: u64 = 1 << 53;

/// Why the lab will not do something, in words for the person who asked.
pub type Refusal = String;

/// The size, if a flat board can have it.
pub(crate) fn checked_size(columns: i64, rows: i64) -> Result<Size, Refusal> {
    let fault = match (columns.min(rows), columns.max(rows)) {
        (..=0, _) => "too small",
        (_, longest) if longest > LONGEST_SIDE as i64 => "too large",
        _ => return Ok(Size::clamped(columns as usize, rows as usize)),
    };
    Err(format!(
        "{fault}: {columns}x{rows} cells, and a board with edges has 1 to {LONGEST_SIDE} a side"
    ))
}

/// The size of a box, if a flat board can have it.
pub(crate) fn size_of_board(area: Rect) -> Result<Size, Refusal> {
    checked_size(area.width(), area.height())
}

/// The nearest size that the lab's board can have.
pub fn clamped_size(columns: usize, rows: usize) -> Size {
    Size::clamped(columns.min(LONGEST_SIDE), rows.min(LONGEST_SIDE))
}

pub(crate) fn check_fits(cells: Size, board: Size) -> Result<(), Refusal> {
    let (columns, rows) = (cells.columns(), cells.rows());
    if columns > board.columns() || rows > board.rows() {
        return Err(format!(
            "{columns}x{rows} cells do not fit on this board. Make it larger first."
        ));
    }
    Ok(())
}
