//! The letters and strokes of a drawing.

use crate::random::Random;
use alloc::vec::Vec;
use core::ops::Range;
use immigration_core::{Board, MAX_COLORS, Region, Size};

/// Shares a drawing out among the colours, so that each has about as many cells. Its cells come as
/// the parts of its picture, and each part of each letter takes one colour. Letters that are joined
/// up, or too few to go round, are cut into strips.
pub(super) fn color_letters(board: &mut Board, drawing: Region, colors: u8, random: &mut Random) {
    let (parts, letters) = (board.clone(), letters_of(board, drawing));
    let large_parts: usize = letters.iter().map(|letter| count_large_parts(&parts, *letter)).sum();
    let mut counts = [0; MAX_COLORS as usize];
    let mut last = random.below(colors.into());
    for letter in letters {
        for part in 1..=MAX_COLORS {
            for strip in strips_of(letter, usize::from(colors).div_ceil(large_parts)) {
                let in_turn =
                    (1..usize::from(colors)).map(|ahead| (last + ahead) % usize::from(colors));
                let next = in_turn.min_by_key(|index| counts[*index]).unwrap_or(0);
                for y in strip.rows() {
                    for x in strip.columns().filter(|x| parts.get(*x, y) == part) {
                        board.set(x, y, next as u8 + 1);
                        (counts[next], last) = (counts[next] + 1, next);
                    }
                }
            }
        }
    }
}

/// Those with a fair share of a letter's cells, of which there is always one. A speck is too little for a team.
fn count_large_parts(parts: &Board, letter: Region) -> usize {
    let census = parts.census_within(letter);
    let is_large = |cells: &&u32| **cells * u32::from(MAX_COLORS) >= census.population();
    census.counts().iter().filter(is_large).count()
}

/// At least so many, where there is room, and none much wider than it is high.
fn strips_of(letter: Region, least: usize) -> impl Iterator<Item = Region> {
    let (columns, rows) = (letter.size.columns(), letter.size.rows());
    let count = least.max(columns / rows).min(columns);
    let edge = move |strip: usize| letter.left + strip * columns / count;
    (0..count).map(move |strip| Region {
        left: edge(strip),
        top: letter.top,
        size: Size::clamped(edge(strip + 1) - edge(strip), rows),
    })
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
