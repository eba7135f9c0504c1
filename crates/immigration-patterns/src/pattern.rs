use immigration_core::{Board, Edges, Rule, Size};
use immigration_plane::Plane;
use std::ops::Range;

/// Empty cells given to each side of a pattern when a board has to grow for it.
const MARGIN: usize = 32;
/// Starts a comment that keeps what a rule's name cannot: unused colours, and `Immigration` itself.
pub(crate) const OWN_COMMENT: &str = "#C immigration-game";
/// Starts the note on a file whose end is missing.
pub(crate) const CUT_SHORT: &str = "The pattern looks cut short";
/// No more characters of a name than this are read or written.
pub const LONGEST_NAME: usize = 200;

/// The cells of a file, and what it says about them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// The bounded grid if there is one, otherwise the box around the live cells.
    pub size: Size,
    /// Row by row: 0 is dead, 1 to 8 a colour.
    pub cells: Vec<u8>,
    /// The edges of the bounded grid, if there is one.
    pub edges: Option<Edges>,
    /// B3/S23 unless the file says otherwise.
    pub rule: Rule,
    /// The number of colours, if the file states it.
    pub colors: Option<u8>,
    /// Empty if the file gives none.
    pub name: String,
    /// Who made it: the `#O` or `!Author:` lines.
    pub authors: Vec<String>,
    /// Its other comments, a line each. A file's first 1,000 are read.
    pub comments: Vec<String>,
    /// The generation at which it was saved.
    pub generation: u64,
    /// What the reader changed or left out, for the person who opened the file.
    pub notes: Vec<String>,
}

impl Pattern {
    /// Bare cells under Conway's rule.
    ///
    /// # Panics
    /// If `cells` does not fill `size`.
    pub fn new(size: Size, cells: Vec<u8>) -> Self {
        assert_eq!(cells.len(), size.area());
        Self {
            size,
            cells,
            edges: None,
            rule: Rule::LIFE,
            colors: None,
            name: String::new(),
            authors: Vec::new(),
            comments: Vec::new(),
            generation: 0,
            notes: Vec::new(),
        }
    }

    /// A whole board, with its rule and edges.
    pub fn from_board(board: &Board, colors: u8) -> Self {
        let mut cells = vec![0; board.size().area()];
        for (y, row) in cells.chunks_mut(board.size().columns()).enumerate() {
            board.get_run(0, y, row);
        }
        let bare = Self::new(board.size(), cells);
        Self { edges: Some(board.edges()), rule: board.rule(), colors: Some(colors), ..bare }
    }

    /// The board that it needs, given the one there is: its own grid, or else that board with a
    /// margin added on each side that is too short.
    pub fn board_for(&self, present: Size) -> Size {
        if self.edges.is_some() {
            return self.size;
        }
        let side = |needed: usize, present: usize| {
            if needed <= present { present } else { needed + 2 * MARGIN }
        };
        let (columns, rows) = (self.size.columns(), self.size.rows());
        Size::new(side(columns, present.columns()), side(rows, present.rows()))
            .or_else(|| Size::new(columns + 2 * MARGIN, rows + 2 * MARGIN))
            .unwrap_or(self.size)
    }

    /// Draws it in the centre of a board.
    ///
    /// # Panics
    /// If the board is smaller than the pattern.
    pub fn draw_on(&self, board: &mut Board) {
        let left = board.size().columns() / 2 - self.size.columns() / 2;
        let top = board.size().rows() / 2 - self.size.rows() / 2;
        for (y, row) in self.rows().enumerate() {
            board.set_run(left, top + y, row);
        }
    }

    /// The same cells in one colour.
    pub fn colorless(mut self) -> Self {
        self.cells.iter_mut().for_each(|cell| *cell = u8::from(*cell != 0));
        Self { rule: self.rule.colorless(), colors: None, ..self }
    }

    /// The same with no authors or comments, for where there is little room.
    pub fn without_credits(self) -> Self {
        Self { authors: Vec::new(), comments: Vec::new(), ..self }
    }

    /// Whether one of its notes says that the end of its file is missing.
    pub fn looks_cut_short(&self) -> bool {
        self.notes.iter().any(|note| note.starts_with(CUT_SHORT))
    }

    /// The columns and rows that hold live cells. Both are empty if none does.
    pub fn live_box(&self) -> (Range<usize>, Range<usize>) {
        let mut found: Option<(Range<usize>, Range<usize>)> = None;
        for (y, row) in self.rows().enumerate() {
            let Some(first) = row.iter().position(|cell| *cell != 0) else { continue };
            let end = row.iter().rposition(|cell| *cell != 0).unwrap_or(first) + 1;
            let (columns, rows) = found.unwrap_or((first..end, y..y));
            found = Some((columns.start.min(first)..columns.end.max(end), rows.start..y + 1));
        }
        found.unwrap_or_default()
    }

    /// The cells, a row at a time.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.size.columns())
    }
}

/// The cells of an endless plane, and what a file says about them.
#[derive(Clone, Debug, PartialEq)]
pub struct PlanePattern {
    /// All but the cells. Its own are one dead cell, and it has no edges.
    pub about: Pattern,
    /// The cells.
    pub plane: Plane,
}
