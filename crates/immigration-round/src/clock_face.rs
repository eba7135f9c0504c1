//! The time, as cells that are held still in a clearing while the game goes on round them.

use crate::opening::Stencil;
use crate::random::Random;
use crate::referee::Arrival;
use alloc::vec::Vec;
use immigration_core::{Board, Region, Size};

/// The digits are this share of the size of words, which leaves them room to move.
const SCALE: f64 = 0.68;
/// They stay between these shares of a board's width, and of its height. A page's controls lie below.
const BOUNDS: [[f64; 2]; 2] = [[0.06, 0.94], [0.12, 0.68]];
/// The clearing reaches this share of their height beyond them.
const MARGIN: f64 = 0.3;
/// Settlers arrive this often, as no referee keeps the board alive.
const GENERATIONS_AN_ARRIVAL: u64 = 24;

#[derive(Clone)]
pub(crate) struct ClockFace {
    /// Each row of the clearing, with the colours of its cells.
    rows: Vec<(Region, Vec<u8>)>,
}

impl ClockFace {
    /// Its place and its colours are drawn by lot, so that it does not burn in.
    pub fn new(time: &Stencil, size: Size, colors: u8, random: &mut Random) -> Self {
        let scaled = |cells: usize| (cells as f64 * SCALE) as usize;
        let mut drawing = Board::new(Size::clamped(scaled(size.columns()), scaled(size.rows())));
        time.draw(&mut drawing, colors, random);
        let whole = Region::whole(drawing.size());
        let digits = drawing.live_region_within(whole).unwrap_or(whole);

        let mut start = |[first, last]: [f64; 2], side: usize, length: usize| {
            let room = (last - first) * side as f64 - length as f64;
            (first * side as f64 + room * random.share()) as isize
        };
        let left = start(BOUNDS[0], size.columns(), digits.size.columns());
        let top = start(BOUNDS[1], size.rows(), digits.size.rows());
        let mut board = Board::new(size);
        board.paste(&drawing, left - digits.left as isize, top - digits.top as isize);

        let with_cells = |row: Region| {
            let mut cells = alloc::vec![0; row.size.columns()];
            board.get_run(row.left, row.top, &mut cells);
            (row, cells)
        };
        Self { rows: clearing_round(left, top, digits.size, size).map(with_cells).collect() }
    }

    pub fn rows(&self) -> impl Iterator<Item = Region> {
        self.rows.iter().map(|(row, _)| *row)
    }

    pub fn covers(&self, x: usize, y: usize) -> bool {
        self.rows().any(|row| row.top == y && row.columns().contains(&x))
    }

    pub fn draw(&self, board: &mut Board) {
        self.rows.iter().for_each(|(row, cells)| board.set_run(row.left, row.top, cells));
    }

    pub fn erase(&self, board: &mut Board) {
        for row in self.rows() {
            row.columns().for_each(|x| board.set(x, row.top, 0));
        }
    }

    /// Where settlers are sent in a generation, if any are. The colours take turns.
    pub fn arrival(
        &self,
        generation: u64,
        size: Size,
        colors: u8,
        random: &mut Random,
    ) -> Option<Arrival> {
        if !generation.is_multiple_of(GENERATIONS_AN_ARRIVAL) {
            return None;
        }
        let (x, y) = (random.below(size.columns()), random.below(size.rows()));
        let color = 1 + (generation / GENERATIONS_AN_ARRIVAL % u64::from(colors)) as u8;
        (!self.covers(x, y)).then_some(Arrival { x, y, color })
    }
}

/// The rows of a rectangle with round corners, round some digits, as far as they are on the board.
fn clearing_round(
    left: isize,
    top: isize,
    digits: Size,
    board: Size,
) -> impl Iterator<Item = Region> {
    let margin = (MARGIN * digits.rows() as f64) as isize + 1;
    let (bottom, radius) = (top + digits.rows() as isize - 1, 2 * margin);
    (top - margin..=bottom + margin).filter_map(move |y| {
        let into_corner = (top + margin - y).max(y + margin - bottom).max(0);
        let reach = (radius * radius - into_corner * into_corner).isqrt() - margin;
        let length = Size::clamped(digits.columns().saturating_add_signed(2 * reach), 1);
        Region::covered(board, left - reach, y, length)
    })
}
