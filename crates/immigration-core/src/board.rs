//! The cells, and the rules they follow.

use crate::cell::{DEAD, MAX_COLORS, decode, encode};
use crate::census::count_color;
use crate::grid::Grid;
use crate::random::Random;
use crate::step::{self, Activity};
use crate::{Census, Rule, Size};

/// What lies beyond the sides of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// The opposite side: the board is a torus.
    Wrap,
    /// Cells that are always dead.
    Dead,
}

/// A grid of cells, each dead (0) or alive in a colour (1 to 8).
///
/// ```
/// use immigration_core::{Board, Edges, Size};
///
/// let mut board = Board::new(Size::new(240, 135).unwrap());
/// board.set_edges(Edges::Dead);
/// board.seed(7, 30.0, 3);
/// let mut twin = board.clone();
///
/// board.step();
/// twin.step_scalar();
/// assert!(board.cells().eq(twin.cells()));
/// ```
#[derive(Clone)]
pub struct Board {
    pub(crate) now: Grid,
    /// The generation before; the next step overwrites it.
    pub(crate) before: Grid,
    pub(crate) activity: Activity,
    rule: Rule,
    edges: Edges,
    /// No cell has a higher colour. Few colours allow a faster step and census.
    pub(crate) top_color: u8,
}

impl Board {
    /// An empty board that wraps and follows Conway's rule.
    pub fn new(size: Size) -> Self {
        Self {
            now: Grid::new(size),
            before: Grid::new(size),
            activity: Activity::new(size),
            rule: Rule::LIFE,
            edges: Edges::Wrap,
            top_color: 0,
        }
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.now.size()
    }

    /// The rule that it follows.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Changes the rule and keeps the cells.
    pub fn set_rule(&mut self, rule: Rule) {
        self.rule = rule;
        self.activity.wake();
    }

    /// What lies beyond its sides.
    pub fn edges(&self) -> Edges {
        self.edges
    }

    /// Changes the edges and keeps the cells.
    pub fn set_edges(&mut self, edges: Edges) {
        self.edges = edges;
        self.activity.wake();
    }

    /// The colour at column `x` of row `y`, or 0.
    ///
    /// # Panics
    /// If the cell is off the board.
    pub fn get(&self, x: usize, y: usize) -> u8 {
        decode(self.now.row(y)[self.checked(x, y)])
    }

    /// Gives a cell a colour, or kills it with 0.
    ///
    /// # Panics
    /// If the cell is off the board, or the colour is above [`MAX_COLORS`].
    pub fn set(&mut self, x: usize, y: usize, color: u8) {
        self.set_run(x, y, &[color]);
    }

    /// Sets a horizontal run of cells, starting at column `x` of row `y`.
    ///
    /// # Panics
    /// As [`Board::set`] does.
    pub fn set_run(&mut self, x: usize, y: usize, colors: &[u8]) {
        let x = self.checked(x, y);
        let mut top_color = 0;
        for (cell, &color) in self.now.row_mut(y)[x..][..colors.len()].iter_mut().zip(colors) {
            *cell = encode(color);
            top_color = top_color.max(color);
        }
        self.edited(top_color);
    }

    /// Every cell's colour, row by row.
    pub fn cells(&self) -> impl Iterator<Item = u8> {
        (0..self.size().rows()).flat_map(|y| self.row(y))
    }

    /// The colours of row `y`.
    ///
    /// # Panics
    /// If the row is off the board.
    pub fn row(&self, y: usize) -> impl Iterator<Item = u8> {
        self.checked(0, y);
        self.now.row(y).iter().map(|&code| decode(code))
    }

    /// Kills every cell.
    pub fn clear(&mut self) {
        self.now.bytes_mut().fill(DEAD);
        self.top_color = 0;
        self.activity.wake();
    }

    /// Fills the board at random, with `density` percent of it alive in colours 1 to `colors`.
    /// The same arguments give the same board on every machine and in every release.
    ///
    /// # Panics
    /// If `colors` is above [`MAX_COLORS`].
    pub fn seed(&mut self, seed: u32, density: f64, colors: u8) {
        let mut random = Random::new(seed);
        let threshold = (density * 655.36) as u32;
        for y in 0..self.size().rows() {
            for cell in self.now.row_mut(y) {
                let word = random.word();
                let color = (((word & 0xffff) * u32::from(colors)) >> 16) as u8 + 1;
                // A branch here would be mispredicted at every third cell.
                *cell = encode(color) * u8::from(word >> 16 < threshold);
            }
        }
        self.top_color = 0;
        self.edited(colors.max(1));
    }

    /// Copies `source` onto this board, dead cells too, with its top left corner at
    /// (`left`, `top`). What falls off the board is left out.
    pub fn paste(&mut self, source: &Self, left: isize, top: isize) {
        self.now.paste(&source.now, left, top);
        self.edited(source.top_color);
    }

    /// Counts the live cells of each colour.
    pub fn census(&self) -> Census {
        Census::take(&self.now, 0..self.size().rows(), self.top_color)
    }

    /// Counts the cells of one colour, or the dead ones for 0.
    pub fn count(&self, color: u8) -> u32 {
        if color > self.top_color {
            0
        } else {
            count_color(&self.now, 0..self.size().rows(), color)
        }
    }

    /// Plays one generation, sixteen cells at a time, and skips the parts that have settled.
    pub fn step(&mut self) {
        self.step_with(step::vectorized);
    }

    /// Plays one generation cell by cell. It gives the same board as [`Board::step`], slowly.
    pub fn step_scalar(&mut self) {
        self.step_with(step::scalar);
    }

    #[inline(always)]
    fn step_with(&mut self, step: fn(&Grid, &mut Grid, &mut Activity, Rule, u8)) {
        if self.rule == Rule::QUAD_LIFE {
            self.top_color = self.top_color.max(4);
        }
        self.activity.refresh_halo(&mut self.now, self.edges == Edges::Wrap);
        step(&self.now, &mut self.before, &mut self.activity, self.rule, self.top_color);
        core::mem::swap(&mut self.now, &mut self.before);
    }

    fn checked(&self, x: usize, y: usize) -> usize {
        assert!(x < self.size().columns() && y < self.size().rows(), "the cell is off the board");
        x
    }

    pub(crate) fn edited(&mut self, color: u8) {
        assert!(color <= MAX_COLORS, "a board has at most 8 colours");
        self.top_color = self.top_color.max(color);
        self.activity.wake();
    }
}
