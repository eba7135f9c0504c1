/// The width and height of a board: at least 1x1, and at most [`Size::MAX_CELLS`] cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    columns: usize,
    rows: usize,
}

impl Size {
    /// The most cells that a board can have.
    pub const MAX_CELLS: usize = 1 << 24;

    /// The size, or `None` if a side is zero or there would be too many cells.
    pub fn new(columns: usize, rows: usize) -> Option<Self> {
        let size = Self::clamped(columns, rows);
        (size.columns == columns && size.rows == rows).then_some(size)
    }

    /// The nearest allowed size. Rows give way before columns.
    pub fn clamped(columns: usize, rows: usize) -> Self {
        let columns = columns.clamp(1, Self::MAX_CELLS);
        Self { columns, rows: rows.min(Self::MAX_CELLS / columns).max(1) }
    }

    /// Cells across.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// Cells down.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// Cells in all.
    pub fn area(self) -> usize {
        self.columns * self.rows
    }
}
