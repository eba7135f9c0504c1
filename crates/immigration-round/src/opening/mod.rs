//! How a round begins. A stencil is drawn on an empty board. So are famous patterns. Any other
//! opening starts from the seed's soup, and only recolours, mirrors or clears it. Which colour goes where is drawn by lot, so none
//! is favoured.

mod ink;
mod letters;
mod machines;
mod sites;
mod spiral;
mod stencil;

pub use stencil::{FIELD, Stencil};

use crate::random::Random;
use crate::setup::Opening;
use alloc::vec::Vec;
use immigration_core::Board;
use machines::Layout;
use sites::{Sites, colors_by_lot, places};
use spiral::spiral;

/// The places that there are to settle, for each colour.
const HOMELANDS_A_COLOR: usize = 3;
/// A colony has this many cells of the board to itself, and settles those within its radius.
const CELLS_A_COLONY: usize = 1000;
const COLONY_RADIUS: f64 = 0.3;
/// Each colour has about this many patches, which reach this many cells from their middles.
const PATCHES_A_COLOR: usize = 2;
const PATCH_REACH: f64 = 5.0;
/// As a share of the board's shorter side.
const ROSETTE_RADIUS: f64 = 0.42;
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
        Opening::Patches => patches(board, colors, random),
        Opening::Rosette => rosette(board, colors, random),
        Opening::Siege => Layout::new(board, random).siege(colors),
        Opening::Puffers => Layout::new(board, random).puffers(colors),
        Opening::Fillers => Layout::new(board, random).fillers(colors),
        Opening::Replicators => Layout::new(board, random).replicators(colors),
    }
}

fn patches(board: &mut Board, colors: u8, random: &mut Random) {
    let (size, count) = (board.size(), usize::from(colors) * PATCHES_A_COLOR);
    let middles = places(size.columns(), size.rows(), count, colors, random);
    recolor(board, &mut |x, y| {
        let is_near =
            |[across, down]: [f64; 2]| (x - across).abs().max((y - down).abs()) < PATCH_REACH;
        middles.iter().find(|(middle, _)| is_near(*middle)).map_or(0, |(_, color)| *color)
    });
}

/// The rings have equal areas. The soup of one eighth of the disc is reflected into the rest.
fn rosette(board: &mut Board, colors: u8, random: &mut Random) {
    let (soup, size) = (board.clone(), board.size());
    let (middle_x, middle_y) = (size.columns() / 2, size.rows() / 2);
    let radius = ROSETTE_RADIUS * size.columns().min(size.rows()) as f64;
    let rings = colors_by_lot(colors.into(), colors, random);
    board.clear();
    for (x, y) in (0..size.area()).map(|index| (index % size.columns(), index / size.columns())) {
        let (across, down) = (x.abs_diff(middle_x), y.abs_diff(middle_y));
        let area_within =
            (across as f64 * across as f64 + down as f64 * down as f64) / (radius * radius);
        let ring = rings.get((area_within * f64::from(colors)) as usize);
        if let Some(color) = ring.filter(|_| soup.get(across.max(down), across.min(down)) != 0) {
            board.set(x, y, *color);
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
