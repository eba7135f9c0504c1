//! Rounds from seeds and from pictures.

use immigration_core::{Board, Size};
use immigration_round::{Arrival, Opening, Round, Setup, Stencil, Terms, Verdict};
use std::num::NonZeroU32;
use std::rc::Rc;

pub const OPENINGS: [Opening; 5] =
    [Opening::Soup, Opening::Homelands, Opening::Spiral, Opening::Mirror, Opening::Colonies];

pub fn setup(seed: u32, columns: usize, rows: usize) -> Setup {
    Setup::new(seed, Size::new(columns, rows).unwrap())
}

pub fn usual_terms() -> Terms {
    setup(0, 1, 1).terms
}

pub fn paced(length: u32) -> Terms {
    Terms { length: NonZeroU32::new(length), ..usual_terms() }
}

/// A limit of 0 is none.
pub fn limited(limit: u32) -> Terms {
    Terms { limit: NonZeroU32::new(limit), ..usual_terms() }
}

/// A round as the pages play it: paced for four minutes, with each opening in turn.
pub fn four_minute_round(seed: u32, columns: usize, rows: usize) -> Round {
    let opening = OPENINGS[seed as usize % OPENINGS.len()];
    Round::new(Setup { opening, terms: paced(3600), ..setup(seed, columns, rows) })
}

/// A round under the referee, with pictures at some columns and rows. A picture is rows of `.` and
/// colour digits, separated by spaces.
pub fn laid_out(setup: Setup, pictures: &[(usize, usize, &str)]) -> Round {
    let mut round = Round::empty(setup);
    for &(left, top, picture) in pictures {
        for (y, row) in (top..).zip(picture.split(' ')) {
            for (x, cell) in (left..).zip(row.chars()) {
                round.edit().set(x, y, cell.to_digit(10).unwrap_or(0) as u8);
            }
        }
    }
    round.call_referee();
    round
}

/// The same on a board of 40 by 23 cells.
pub fn refereed(terms: Terms, pictures: &[(usize, usize, &str)]) -> Round {
    laid_out(Setup { terms, ..setup(1, 40, 23) }, pictures)
}

/// A round that opens with five bars, as with words or the time.
pub fn stenciled(setup: Setup) -> Round {
    let pixel = |index: usize| [0, 0, 0, if index % 20 < 10 { 255 } else { 0 }];
    let pixels: Vec<_> = (0..100 * 20).map(pixel).collect();
    let mut round = Round::empty(setup);
    round.restart(setup, Stencil::new(&pixels, 100, 4.0).map(Rc::new));
    round
}

pub fn advance(round: &mut Round) -> Option<Verdict> {
    round.advance(|_| {})
}

pub fn verdict_within(generations: usize, round: &mut Round) -> Option<Verdict> {
    (0..generations).find_map(|_| advance(round))
}

pub fn launch(round: &mut Round, x: usize, y: usize, color: u8) -> bool {
    round.launch(Arrival { x, y, color }, |_| {})
}

pub fn cells(board: &Board) -> Vec<u8> {
    let mut cells = vec![0; board.size().area()];
    for (y, row) in cells.chunks_mut(board.size().columns()).enumerate() {
        board.get_run(0, y, row);
    }
    cells
}

pub fn is_mirrored(board: &Board) -> bool {
    let cells = cells(board);
    let rows = cells.chunks(board.size().columns());
    rows.clone().eq(rows.clone().rev()) && rows.clone().all(|row| row.iter().eq(row.iter().rev()))
}
