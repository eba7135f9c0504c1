use crate::size::Size;
use core::ops::Range;

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// Its first column.
    pub left: usize,
    /// Its first row.
    pub top: usize,
    /// Its width and height.
    pub size: Size,
}

impl Region {
    /// All of a board.
    pub fn whole(size: Size) -> Self {
        Self { left: 0, top: 0, size }
    }

    /// The part of a board that a rectangle covers, with its top left corner at (`left`, `top`).
    /// `None` if it lies wholly off the board.
    pub fn covered(board: Size, left: isize, top: isize, size: Size) -> Option<Self> {
        let span = |start: isize, length: usize, side: usize| {
            let end = start.saturating_add_unsigned(length);
            start.max(0) as usize..(end.max(0) as usize).min(side)
        };
        let columns = span(left, size.columns(), board.columns());
        let rows = span(top, size.rows(), board.rows());
        let size = Size::new(columns.len(), rows.len())?;
        Some(Self { left: columns.start, top: rows.start, size })
    }

    /// One past its last column.
    pub fn right(self) -> usize {
        self.left + self.size.columns()
    }

    /// One past its last row.
    pub fn bottom(self) -> usize {
        self.top + self.size.rows()
    }

    /// The columns that it spans.
    pub fn columns(self) -> Range<usize> {
        self.left..self.right()
    }

    /// The rows that it spans.
    pub fn rows(self) -> Range<usize> {
        self.top..self.bottom()
    }
}
