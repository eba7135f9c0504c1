/// The width and height of a board: at least 1x1, and at most [`Size::MAX_CELLS`] cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    columns: usize,
    rows: usize,
}

impl Size {
    /// The most cells that a board can have.
    pub const MAX_CELLS: usize = 1 << 24;

    /// The smallest board.
    pub const ONE_CELL: Self = Self { columns: 1, rows: 1 };

    /// The size, or `None` if a side is zero or there would be too many cells.
    pub fn new(columns: usize, rows: usize) -> Option<Self> {
        let area = columns.checked_mul(rows)?;
        (1..=Self::MAX_CELLS).contains(&area).then_some(Self { columns, rows })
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

    /// Where its top left corner lies when it is centred in `other`, which may be smaller.
    /// Centring there and back moves nothing.
    pub fn centered_in(self, other: Self) -> (isize, isize) {
        let shift = |side: usize, other: usize| (other / 2) as isize - (side / 2) as isize;
        (shift(self.columns, other.columns), shift(self.rows, other.rows))
    }

    /// Cells in all.
    pub fn area(self) -> usize {
        self.columns * self.rows
    }
}
