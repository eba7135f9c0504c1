//! The lab's board, with all that belongs to it.

use crate::edges::growth;
use crate::geometry::{Point, cell_at};
use crate::label::Label;
use alloc::rc::Rc;
use core::cell::{Ref, RefCell};
use immigration_core::{Board, Edges, Region, Rule, Size};
use immigration_patterns::Pattern;
use immigration_picture::{Frame, Scene, View};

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
    pub open_ground: bool,
}

/// A board, with its rules, its generation and its label. Its scene follows every change made through it.
pub struct Document {
    board: Board,
    colors: u8,
    open_ground: bool,
    pub(crate) generation: u64,
    /// Columns and rows that growth and resizing have added before the first.
    pub(crate) grown: Point,
    /// All the moments of one board share it, so that Undo keeps a name that was typed since.
    pub(crate) label: Rc<RefCell<Label>>,
    pub(crate) scene: Scene,
}

impl Document {
    pub(crate) fn new(size: Size, rules: Rules) -> Self {
        let Rules { colors, open_ground, .. } = rules;
        let (board, scene) = (Board::new(size), Scene::new(size));
        let mut document = Self {
            board,
            colors,
            open_ground,
            generation: 0,
            grown: (0, 0),
            label: Rc::default(),
            scene,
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
        let Self { board, colors, open_ground, .. } = self;
        Rules {
            rule: board.rule(),
            colors: *colors,
            edges: board.edges(),
            open_ground: *open_ground,
        }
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
        Pattern { generation: self.generation, ..Pattern::from_board(&self.board, self.colors) }
    }

    /// The board as a pattern. Open ground has no grid to keep.
    pub fn pattern(&self) -> Pattern {
        let whole = self.pattern_on_grid();
        let edges = whole.edges.filter(|_| !self.grows());
        Pattern { edges, name: self.label().name.clone(), ..whole }
    }

    pub(crate) fn grows(&self) -> bool {
        self.open_ground && self.board.edges() == Edges::Dead
    }

    pub(crate) fn edit(&mut self) -> &mut Board {
        self.scene.note_edit();
        &mut self.board
    }

    pub(crate) fn set_rules(&mut self, Rules { rule, colors, edges, open_ground }: Rules) {
        self.edit().set_rule(rule);
        self.edit().set_edges(edges);
        (self.colors, self.open_ground) = (colors, open_ground);
    }

    /// Starts again from generation 0, on an empty board with no label.
    pub(crate) fn reset(&mut self, size: Size, rules: Rules) {
        self.board.resize(size, 0, 0);
        self.board.clear();
        self.scene.reset(size);
        self.set_rules(rules);
        (self.generation, self.label) = Default::default();
    }

    /// Moves the cells to a board of another size, their top left corner to (`left`, `top`).
    pub(crate) fn resize(&mut self, size: Size, (left, top): Point) {
        if size == self.board.size() {
            return;
        }
        self.board.resize(size, left, top);
        self.scene.resize(size, left, top);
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

    /// Grows open ground away from the live cells, and says whether it had to.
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
        self.scene.before_step(&self.board);
        self.board.step();
        self.generation += 1;
    }

    pub(crate) fn next_frame(&mut self, view: View, now_ms: f64) -> Option<Frame<'_>> {
        let is_due = self.scene.update(&self.board, view.width * view.height);
        is_due.then(|| self.scene.guarded_frame(&self.board, view, now_ms))?
    }
}
