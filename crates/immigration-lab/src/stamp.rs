use immigration_core::Size;
use immigration_patterns::Pattern;
use immigration_plane::Point;

/// Cells in hand: a copied selection, or a pattern on its way to the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stamp {
    /// Its width and height.
    pub size: Size,
    /// Row by row: 0 is dead, 1 to 8 a colour.
    pub cells: Vec<u8>,
}

impl Stamp {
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
        let corner = (columns.start as i64, rows.start as i64);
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

    /// The colour of a cell, counted from its corner.
    pub(crate) fn get(&self, (x, y): Point) -> u8 {
        self.cells[y as usize * self.size.columns() + x as usize]
    }
}
