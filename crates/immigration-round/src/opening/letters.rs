//! The letters and strokes of a drawing.

use crate::random::Random;
use alloc::vec::Vec;
use core::ops::Range;
use immigration_core::{Board, MAX_COLORS, Region, Size};

/// Shares a drawing out among the colours, a letter at a time, so that each has about as many cells.
/// Letters that are joined up, and logos, are cut into strips.
pub(super) fn color_letters(board: &mut Board, drawing: Region, colors: u8, random: &mut Random) {
    let letters = letters_of(board, drawing);
    let mut counts = [0; MAX_COLORS as usize];
    let mut last = random.below(colors.into());
    for letter in &letters {
        let strips = usize::from(colors)
            .div_ceil(letters.len())
            .max(letter.size.columns() / letter.size.rows());
        for strip in 0..strips {
            let in_turn =
                (1..usize::from(colors)).map(|ahead| (last + ahead) % usize::from(colors));
            last = in_turn.min_by_key(|index| counts[*index]).unwrap_or(0);
            let edge = |strip: usize| letter.left + strip * letter.size.columns() / strips;
            for (x, y) in
                letter.rows().flat_map(|y| (edge(strip)..edge(strip + 1)).map(move |x| (x, y)))
            {
                if board.get(x, y) != 0 {
                    board.set(x, y, last as u8 + 1);
                    counts[last] += 1;
                }
            }
        }
    }
}

/// Empty rows part the lines, and within each, empty columns part the letters.
fn letters_of(board: &Board, drawing: Region) -> Vec<Region> {
    let mut letters = Vec::new();
    for rows in runs(drawing.rows(), &|y| drawing.columns().any(|x| board.get(x, y) != 0)) {
        for columns in runs(drawing.columns(), &|x| rows.clone().any(|y| board.get(x, y) != 0)) {
            letters.push(Region {
                left: columns.start,
                top: rows.start,
                size: Size::clamped(columns.len(), rows.len()),
            });
        }
    }
    letters
}

/// The most live cells that follow one another in any row or column of a region.
pub(super) fn longest_stroke(board: &Board, drawing: Region) -> usize {
    let across = drawing.rows().flat_map(|y| runs(drawing.columns(), &|x| board.get(x, y) != 0));
    let down = drawing.columns().flat_map(|x| runs(drawing.rows(), &|y| board.get(x, y) != 0));
    across.chain(down).map(|run| run.len()).max().unwrap_or(0)
}

/// The longest stretches of some places that are all filled.
fn runs(places: Range<usize>, is_filled: &dyn Fn(usize) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for place in places.filter(|place| is_filled(*place)) {
        match runs.last_mut() {
            Some(run) if run.end == place => run.end += 1,
            _ => runs.push(place..place + 1),
        }
    }
    runs
}
