//! The lab's board, with all that belongs to it.

use crate::edges::growth;
use crate::geometry::{Point, cell_at};
use immigration_core::{Board, Edges, Region, Rule, Size};
use immigration_patterns::Pattern;
use std::cell::{Ref, RefCell};
use std::rc::Rc;

/// All that decides how a board plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Births and deaths.
    pub rule: Rule,
    /// How many colours there are to draw in.
    pub colors: u8,
    /// What lies beyond the sides.
    pub edges: Edges,
    /// Whether the board grows as cells near a dead edge.
    pub may_grow: bool,
}

/// How often a document's board has been changed, other than by a step or a resize.
#[derive(Clone, Copy, Default)]
pub(crate) struct Changes {
    pub edits: u64,
    pub resets: u64,
}

/// A board, with its rules, its generation and its label.
pub struct Document {
    board: Board,
    rules: Rules,
    pub(crate) generation: u64,
    /// Columns and rows that growth and resizing have added before the first.
    pub(crate) grown: Point,
    /// All the moments of one board share it, so that Undo keeps a name that was typed since.
    pub(crate) label: Rc<RefCell<Label>>,
    pub(crate) changes: Changes,
}

impl Document {
    pub(crate) fn new(size: Size, rules: Rules) -> Self {
        let mut document = Self {
            board: Board::new(size),
            rules,
            generation: 0,
            grown: (0, 0),
            label: Rc::default(),
            changes: Changes::default(),
        };
        document.set_rules(rules);
        document
    }

    /// The cells.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The colour of a cell, or `None` off the board.
    pub fn color_at(&self, point: Point) -> Option<u8> {
        cell_at(point, self.board.size()).map(|(x, y)| self.board.get(x, y))
    }

    /// How the board plays.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Generations played.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Columns and rows that growth has added before the first, which shift every cell's position.
    pub fn grown(&self) -> Point {
        self.grown
    }

    /// Its name and credits.
    pub fn label(&self) -> Ref<'_, Label> {
        self.label.borrow()
    }

    /// The board as a nameless pattern, on its grid even if that grows.
    pub fn pattern_on_grid(&self) -> Pattern {
        Pattern {
            generation: self.generation,
            ..Pattern::from_board(&self.board, self.rules.colors)
        }
    }

    /// The board as a pattern, with its label. One that grows has no grid to keep.
    pub fn pattern(&self) -> Pattern {
        let whole = self.labeled_pattern_on_grid();
        Pattern { edges: whole.edges.filter(|_| !self.grows()), ..whole }
    }

    pub(crate) fn labeled_pattern_on_grid(&self) -> Pattern {
        let Label { name, authors, comments } = self.label().clone();
        Pattern { name, authors, comments, ..self.pattern_on_grid() }
    }

    pub(crate) fn grows(&self) -> bool {
        self.rules.may_grow && self.rules.edges == Edges::Dead
    }

    pub(crate) fn edit(&mut self) -> &mut Board {
        self.changes.edits += 1;
        &mut self.board
    }

    pub(crate) fn set_rules(&mut self, rules: Rules) {
        self.edit().set_rule(rules.rule);
        self.edit().set_edges(rules.edges);
        self.rules = rules;
    }

    /// Starts again from generation 0, on an empty board with no label.
    pub(crate) fn reset(&mut self, size: Size, rules: Rules) {
        self.board.resize(size, 0, 0);
        self.board.clear();
        self.changes.resets += 1;
        self.set_rules(rules);
        (self.generation, self.label) = Default::default();
    }

    /// Moves the cells to a board of another size, their top left corner to (`left`, `top`).
    pub(crate) fn resize(&mut self, size: Size, (left, top): Point) {
        if size == self.board.size() {
            return;
        }
        self.board.resize(size, left, top);
        self.grown = (self.grown.0 + left, self.grown.1 + top);
    }

    /// Grows the board, within the limit, until a box is clear of its edges. Gives the box's corner
    /// on the grown board.
    pub(crate) fn grow_around(&mut self, (left, top): Point, size: Size) -> Point {
        let (added_left, columns) = growth(left, size.columns(), self.board.size().columns());
        let (added_top, rows) = growth(top, size.rows(), self.board.size().rows());
        self.resize(Size::clamped(columns, rows), (added_left, added_top));
        (left + added_left, top + added_top)
    }

    /// Grows the board away from the live cells, if it may, and says whether it had to.
    pub(crate) fn keep_clear_of_edges(&mut self, live: Option<Region>) -> bool {
        let size = self.board.size();
        if let Some(live) = live.filter(|_| self.grows()) {
            self.grow_around((live.left as isize, live.top as isize), live.size);
        }
        self.board.size() != size
    }

    pub(crate) fn live_region(&self) -> Option<Region> {
        self.board.live_region_within(Region::whole(self.board.size()))
    }

    pub(crate) fn step(&mut self) {
        self.board.step();
        self.generation += 1;
    }
}

/// The lab keeps this many lines of a file's authors, and of its comments, up to this long.
const MOST_LINES: usize = 100;
const LONGEST_LINE: usize = 500;

/// What a board is called, and whom it is by.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// Empty if it has none.
    pub name: String,
    /// From the file that it came from.
    pub authors: Vec<String>,
    /// Likewise.
    pub comments: Vec<String>,
}

impl Label {
    /// Cuts the credits to the lab's limit, and gives a note if that left anything out.
    pub(crate) fn shorten(&mut self) -> Option<String> {
        let whole = self.clone();
        for lines in [&mut self.authors, &mut self.comments] {
            lines.truncate(MOST_LINES);
            lines.iter_mut().for_each(|line| *line = line.chars().take(LONGEST_LINE).collect());
        }
        (*self != whole).then(|| {
            format!(
                "The file's comments were cut to {MOST_LINES} lines of {LONGEST_LINE} characters."
            )
        })
    }
}
