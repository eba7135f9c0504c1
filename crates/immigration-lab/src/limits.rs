//! What the lab refuses, and the words for it.

use immigration_core::Size;

/// The longest side of a board in the lab.
pub const LONGEST_SIDE: usize = 4096;

/// Why the lab will not do something, in words for the person who asked.
pub type Refusal = String;

/// The size, if the lab's board can have it.
pub(crate) fn checked_size(columns: usize, rows: usize) -> Result<Size, Refusal> {
    let size = Size::new(columns, rows).filter(|_| columns.max(rows) <= LONGEST_SIDE);
    size.ok_or_else(|| {
        let fault = if columns.min(rows) == 0 { "too small" } else { "too large" };
        format!(
            "{fault}: {columns}x{rows} cells, and the lab's board has 1 to {LONGEST_SIDE} a side"
        )
    })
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
