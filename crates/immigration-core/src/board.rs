//! The cells, and the rules they follow.

use crate::cell::{DEAD, MAX_COLORS, decode, decode_run, encode, encode_run};
use crate::census::Census;
use crate::grid::Grid;
use crate::region::Region;
use crate::rule::Rule;
use crate::scan;
use crate::size::Size;
use crate::step::{self, Activity};
use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};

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
    now: Grid,
    /// The generation before; the next step overwrites it.
    before: Grid,
    activity: Activity,
    rule: Rule,
    edges: Edges,
    /// No cell has a higher colour. Few colours allow a faster step and census.
    top_color: u8,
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
        if rule != self.rule {
            self.rule = rule;
            self.activity.wake(self.whole());
        }
    }

    /// What lies beyond its sides.
    pub fn edges(&self) -> Edges {
        self.edges
    }

    /// Changes the edges and keeps the cells.
    pub fn set_edges(&mut self, edges: Edges) {
        if edges != self.edges {
            self.edges = edges;
            self.activity.wake(self.whole());
        }
    }

    /// The colour at column `x` of row `y`, or 0.
    ///
    /// # Panics
    /// If the cell is off the board.
    pub fn get(&self, x: usize, y: usize) -> u8 {
        self.check_cell(x, y);
        decode(self.now.row(y)[x])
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
        self.check_cell(x, y);
        let Some(&top_color) = colors.iter().max() else { return };
        self.admit_color(top_color);
        encode_run(colors, &mut self.now.row_mut(y)[x..][..colors.len()]);
        self.activity.wake(Region { left: x, top: y, size: Size::clamped(colors.len(), 1) });
    }

    /// Fills `colors` with a horizontal run of cells, starting at column `x` of row `y`. It is much
    /// faster than [`Board::row`].
    ///
    /// # Panics
    /// If a cell is off the board.
    pub fn get_run(&self, x: usize, y: usize, colors: &mut [u8]) {
        self.check_cell(x, y);
        decode_run(&self.now.row(y)[x..][..colors.len()], colors);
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
        self.check_cell(0, y);
        self.now.row(y).iter().map(|&code| decode(code))
    }

    /// Kills every cell.
    pub fn clear(&mut self) {
        self.now.bytes_mut().fill(DEAD);
        self.top_color = 0;
        self.activity.wake(self.whole());
    }

    /// Changes the size, and moves the old top left corner to (`left`, `top`). What falls off the
    /// board is lost, and the new cells are dead. It reuses its memory if that is enough.
    pub fn resize(&mut self, size: Size, left: isize, top: isize) {
        self.before.reset(size);
        self.before.paste(&self.now, left, top);
        core::mem::swap(&mut self.now, &mut self.before);
        self.before.reset(size);
        self.activity.reset(size);
        self.activity.wake(self.whole());
    }

    /// Fills the board at random, with `density` percent of it alive in colours 1 to `colors`.
    /// The same arguments give the same board on every machine and in every release.
    ///
    /// # Panics
    /// If `colors` is above [`MAX_COLORS`].
    pub fn seed(&mut self, seed: u32, density: f64, colors: u8) {
        self.clear();
        self.admit_color(colors.max(1));
        // Raw words are scaled here, not by `rand`, whose sampling may change between its releases.
        let mut random = Xoshiro128PlusPlus::seed_from_u64(seed.into());
        let threshold = (density * 655.36) as u32;
        for y in 0..self.size().rows() {
            for cell in self.now.row_mut(y) {
                // The low half of the word picks the colour, and the high half life or death.
                let word = random.next_u32();
                let color = (((word & 0xffff) * u32::from(colors)) >> 16) as u8 + 1;
                // A branch here would be mispredicted at every third cell.
                *cell = encode(color) * u8::from(word >> 16 < threshold);
            }
        }
    }

    /// Copies `source` onto this board, dead cells too, with its top left corner at
    /// (`left`, `top`). What falls off the board is left out.
    pub fn paste(&mut self, source: &Self, left: isize, top: isize) {
        if let Some(covered) = self.now.paste(&source.now, left, top) {
            self.admit_color(source.top_color);
            self.activity.wake(covered);
        }
    }

    /// Counts the live cells of each colour.
    pub fn census(&self) -> Census {
        self.census_within(self.whole())
    }

    /// Counts the live cells of each colour in a region.
    ///
    /// # Panics
    /// If the region reaches off the board.
    pub fn census_within(&self, region: Region) -> Census {
        self.check_region(region);
        let mut census = Census::default();
        for (color, count) in (1..=self.top_color).zip(&mut census.0) {
            *count = scan::count_color(&self.now, region, color);
        }
        census
    }

    /// Counts the cells of one colour, or the dead ones for 0.
    pub fn count(&self, color: u8) -> u32 {
        if color > self.top_color { 0 } else { scan::count_color(&self.now, self.whole(), color) }
    }

    /// Just after a step: counts the cells that were born or died in it.
    pub fn count_changes(&self) -> u32 {
        scan::count_differences(&self.now, &self.before)
    }

    /// The box around the live cells in a region, or `None` if it has none.
    ///
    /// # Panics
    /// If the region reaches off the board.
    pub fn live_region_within(&self, region: Region) -> Option<Region> {
        self.check_region(region);
        scan::live_region(&self.now, region)
    }

    /// Regions that hold every cell that was edited in this generation or the last, or that differs
    /// from two generations ago. Whoever follows the board can skip the rest. They may overlap, and
    /// may hold other cells too.
    pub fn active_regions(&self) -> impl Iterator<Item = Region> {
        self.activity.active_regions()
    }

    /// Plays one generation, sixteen cells at a time, and skips the parts that have settled.
    pub fn step(&mut self) {
        self.prepare_step();
        step::vectorized(
            &self.now,
            &mut self.before,
            &mut self.activity,
            self.rule,
            self.top_color,
        );
        core::mem::swap(&mut self.now, &mut self.before);
    }

    /// Plays one generation cell by cell. It gives the same board as [`Board::step`], slowly.
    pub fn step_scalar(&mut self) {
        self.prepare_step();
        step::scalar(&self.now, &mut self.before, &mut self.activity, self.rule);
        core::mem::swap(&mut self.now, &mut self.before);
    }

    fn prepare_step(&mut self) {
        if self.rule == Rule::QUAD_LIFE {
            // Three colours can give birth to the fourth.
            self.admit_color(4);
        }
        self.activity.refresh_halo(&mut self.now, self.edges == Edges::Wrap);
    }

    fn admit_color(&mut self, color: u8) {
        assert!(color <= MAX_COLORS, "a board has at most 8 colours");
        self.top_color = self.top_color.max(color);
    }

    fn whole(&self) -> Region {
        Region::whole(self.size())
    }

    fn check_cell(&self, x: usize, y: usize) {
        assert!(x < self.size().columns() && y < self.size().rows(), "the cell is off the board");
    }

    fn check_region(&self, region: Region) {
        self.check_cell(region.left, region.top);
        self.check_cell(region.right() - 1, region.bottom() - 1);
    }
}
