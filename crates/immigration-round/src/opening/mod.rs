//! How a round begins. A stencil is drawn on an empty board. Any other opening starts from the seed's
//! soup, and only recolours, mirrors or clears it. Which colour goes where is drawn by lot, so none
//! is favoured.

mod ink;
mod letters;
mod sites;
mod spiral;
mod stencil;

pub use stencil::{FIELD, Stencil};

use crate::random::Random;
use crate::setup::Opening;
use alloc::vec::Vec;
use immigration_core::Board;
use sites::Sites;
use spiral::spiral;

/// The places that there are to settle, for each colour.
const HOMELANDS_A_COLOR: usize = 3;
/// A colony has this many cells of the board to itself, and settles those within its radius.
const CELLS_A_COLONY: usize = 1000;
const COLONY_RADIUS: f64 = 0.3;
/// A border between homelands is ragged, by up to this many cells.
const RAGGEDNESS: usize = 5;

/// Turns a board's soup into an opening.
pub(crate) fn lay_out(board: &mut Board, opening: Opening, colors: u8, random: &mut Random) {
    let size = board.size();
    let homelands = usize::from(colors) * HOMELANDS_A_COLOR;
    match opening {
        Opening::Soup | Opening::Clock => {}
        Opening::Homelands | Opening::Mirror => {
            // A mirror keeps only the top left quarter, so they must all fit in that.
            let (columns, rows) = if opening == Opening::Mirror {
                (size.columns().div_ceil(2), size.rows().div_ceil(2))
            } else {
                (size.columns(), size.rows())
            };
            let sites = Sites::new(columns, rows, homelands, colors, random);
            recolor(board, &mut |x, y| {
                let [x, y] = [x, y].map(|place| place + random.below(RAGGEDNESS) as f64 - 2.0);
                sites.nearest(x, y).0
            });
            if opening == Opening::Mirror {
                mirror(board);
            }
        }
        Opening::Spiral => recolor(board, &mut spiral(size, colors, random)),
        Opening::Colonies => {
            let count = (size.area() / CELLS_A_COLONY).max(2 * usize::from(colors));
            let sites = Sites::new(size.columns(), size.rows(), count, colors, random);
            recolor(board, &mut |x, y| {
                let (color, distance_squared) = sites.nearest(x, y);
                if distance_squared < COLONY_RADIUS * COLONY_RADIUS { color } else { 0 }
            });
        }
    }
}

/// Gives each live cell the colour of its place, which may be none.
fn recolor(board: &mut Board, color_at: &mut dyn FnMut(f64, f64) -> u8) {
    let mut row = alloc::vec![0; board.size().columns()];
    for y in 0..board.size().rows() {
        board.get_run(0, y, &mut row);
        for (x, cell) in row.iter_mut().enumerate().filter(|(_, cell)| **cell != 0) {
            *cell = color_at(x as f64 + 0.5, y as f64 + 0.5);
        }
        board.set_run(0, y, &row);
    }
}

/// Reflects the top left quarter into the other three.
fn mirror(board: &mut Board) {
    let (columns, rows) = (board.size().columns(), board.size().rows());
    let mut row: Vec<u8> = alloc::vec![0; columns];
    for y in 0..rows.div_ceil(2) {
        board.get_run(0, y, &mut row);
        for x in 0..columns / 2 {
            row[columns - 1 - x] = row[x];
        }
        board.set_run(0, y, &row);
        board.set_run(0, rows - 1 - y, &row);
    }
}
