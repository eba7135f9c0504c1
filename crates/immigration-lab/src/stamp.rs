use crate::geometry::Point;
use immigration_core::{Board, Region, Size};
use immigration_patterns::Pattern;

/// Cells in hand: a copied selection, or a pattern on its way to the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stamp {
    /// Its width and height.
    pub size: Size,
    /// Row by row: 0 is dead, 1 to 8 a colour.
    pub cells: Vec<u8>,
}

impl Stamp {
    /// A copy of part of a board.
    pub fn of(board: &Board, region: Region) -> Self {
        let mut cells = vec![0; region.size.area()];
        for (y, row) in region.rows().zip(cells.chunks_mut(region.size.columns())) {
            board.get_run(region.left, y, row);
        }
        Self { size: region.size, cells }
    }

    pub(crate) fn empty(size: Size) -> Self {
        Self { size, cells: vec![0; size.area()] }
    }

    /// The live cells of a pattern, without the grid around them.
    pub fn from_pattern(pattern: &Pattern) -> Self {
        Self::live_part(pattern).0
    }

    /// The same, and where their corner is in the pattern.
    fn live_part(pattern: &Pattern) -> (Self, Point) {
        let (columns, rows) = pattern.live_box();
        let corner = (columns.start as isize, rows.start as isize);
        let size = Size::clamped(columns.len(), rows.len());
        let rows = pattern.rows().skip(rows.start).take(size.rows());
        let cells = rows.flat_map(|row| &row[columns.start..][..size.columns()]).copied().collect();
        (Self { size, cells }, corner)
    }

    /// Turns it a quarter clockwise.
    pub fn turn(&mut self) {
        let (columns, rows) = (self.size.columns(), self.size.rows());
        let turned = |index: usize| self.cells[(rows - 1 - index % rows) * columns + index / rows];
        self.cells = (0..self.cells.len()).map(turned).collect();
        self.size = Size::clamped(rows, columns);
    }

    /// Swaps left and right.
    pub fn mirror(&mut self) {
        self.cells.chunks_mut(self.size.columns()).for_each(<[u8]>::reverse);
    }

    /// Gives every live cell one colour.
    pub fn recolor(&mut self, color: u8) {
        self.cells.iter_mut().filter(|cell| **cell != 0).for_each(|cell| *cell = color);
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.size.columns())
    }

    /// Its live cells alone, and where their corner is in it.
    pub(crate) fn trimmed(&self) -> (Self, Point) {
        Self::live_part(&Pattern::new(self.size, self.cells.clone()))
    }

    /// Where it lies on a board that is large enough, nudged so that none of it falls off.
    pub(crate) fn nudged_onto(&self, board: Size, (left, top): Point) -> Region {
        let left = left.clamp(0, (board.columns() - self.size.columns()) as isize) as usize;
        let top = top.clamp(0, (board.rows() - self.size.rows()) as isize) as usize;
        Region { left, top, size: self.size }
    }

    /// Lays its live cells on a board. Those past an edge come in at the opposite one.
    pub(crate) fn lay(&self, board: &mut Board, (left, top): Point) {
        let (columns, rows) = (board.size().columns() as isize, board.size().rows() as isize);
        for (y, row) in (top..).zip(self.rows()) {
            for (x, &color) in (left..).zip(row).filter(|(_, color)| **color != 0) {
                board.set(x.rem_euclid(columns) as usize, y.rem_euclid(rows) as usize, color);
            }
        }
    }

    /// Puts all its cells, the dead too, on a region of its size.
    pub(crate) fn cover(&self, board: &mut Board, region: Region) {
        region.rows().zip(self.rows()).for_each(|(y, row)| board.set_run(region.left, y, row));
    }
}
