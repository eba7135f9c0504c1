//! One fight between two colonies.

use crate::colony::Colony;
use crate::fault::SIDE;
use immigration_core::{Board, Size};

/// The bouts of a match.
pub const BOUTS: usize = ACROSS.len() * DOWN.len();
/// The length of a bout.
pub const GENERATIONS: usize = 600;

/// The width of the board.
pub const COLUMNS: usize = 96;
/// Its height.
pub const ROWS: usize = 54;

/// The X and the Y of the rules: the second colony's cell (x, y) stands at (X - x, Y - y).
const ACROSS: [usize; 5] = [51, 56, 61, 66, 71];
const DOWN: [usize; 3] = [12, 23, 34];

/// The squares that the first side holds, and the second.
pub type Ground = [u16; 2];

/// A wrapping board, and who last had a live cell on each of its squares.
///
/// The colonies start in the middle of the board, where they are easiest to watch. The rules put them
/// by its corner, which is the same, since the board wraps.
pub struct Bout {
    board: Board,
    /// Row by row: 0 for nobody, or a side's colour.
    owners: Vec<u8>,
    generation: usize,
}

impl Bout {
    /// The start of one of a match's bouts, counted from 0. The first side has colour 1, and the second 2.
    ///
    /// # Panics
    /// If a match has no such bout.
    pub fn new(first: &Colony, second: &Colony, number: usize) -> Self {
        let (across, down) = (ACROSS[number / DOWN.len()], DOWN[number % DOWN.len()]);
        let (left, top) = ((COLUMNS - across) / 2, (ROWS - down) / 2);
        let upright = first.cells().map(|(x, y)| (left + x, top + y, 1));
        let turned = second.cells().map(|(x, y)| (left + across - x, top + down + ROWS - y, 2));
        Self::starting_with(upright.chain(turned))
    }

    /// A colony with the board to itself.
    pub fn alone(colony: &Colony) -> Self {
        let (left, top) = ((COLUMNS - SIDE) / 2, (ROWS - SIDE) / 2);
        Self::starting_with(colony.cells().map(|(x, y)| (left + x, top + y, 1)))
    }

    fn starting_with(cells: impl Iterator<Item = (usize, usize, u8)>) -> Self {
        let mut board = Board::new(Size::clamped(COLUMNS, ROWS));
        cells.for_each(|(x, y, color)| board.set(x, y % ROWS, color));
        Self { owners: board.cells().collect(), board, generation: 0 }
    }

    /// The cells as they are now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Who holds each square, row by row: 0 for nobody, or a side's colour.
    pub fn owners(&self) -> &[u8] {
        &self.owners
    }

    /// The ground that each side holds now.
    pub fn ground(&self) -> Ground {
        [1, 2].map(|color| self.owners.iter().filter(|owner| **owner == color).count() as u16)
    }

    /// Plays on until the ground can change no more.
    pub fn finished(mut self) -> Self {
        while self.step() {}
        self
    }

    /// The ground in each generation from this one, up to the last in which its counts change.
    pub fn course(mut self) -> Vec<Ground> {
        let mut course = vec![self.ground()];
        while self.step() {
            course.push(self.ground());
        }
        let last_change = course.windows(2).rposition(|pair| pair[0] != pair[1]);
        course.truncate(last_change.map_or(1, |before| before + 2));
        course
    }

    /// Plays a generation, unless the bout is over or its board has settled. Says whether it did.
    fn step(&mut self) -> bool {
        if self.generation == GENERATIONS || self.board.active_regions().next().is_none() {
            return false;
        }
        self.board.step();
        self.generation += 1;
        // Any other cell is as it was two generations ago, so it holds its square already.
        let mut buffer = [0; COLUMNS];
        for region in self.board.active_regions() {
            let colors = &mut buffer[region.columns()];
            for y in region.rows() {
                self.board.get_run(region.left, y, colors);
                for (owner, &color) in
                    self.owners[y * COLUMNS..][region.columns()].iter_mut().zip(&*colors)
                {
                    *owner = if color == 0 { *owner } else { color };
                }
            }
        }
        true
    }
}
