//! Words, a logo or the time, as a shape for a round to open with. A shell draws the picture, as only
//! it has fonts and reads image files.

use super::ink::{PARTS, find_ink};
use super::letters::{color_letters, longest_stroke};
use crate::random::Random;
use alloc::vec::Vec;
use core::ops::Range;
use immigration_core::{Board, Region, Size};

/// It is drawn within these shares of a board's width and height, which keeps it clear of any controls.
pub const FIELD: [f64; 2] = [0.84, 0.5];
/// A cell is alive if this percentage of its pixels are ink. Under a half keeps thin strokes whole.
const COVER_PERCENT: usize = 42;

/// The inked pixels of a picture.
pub struct Stencil {
    /// The part of the picture that each belongs to, or 0 for paper.
    ink: Vec<u8>,
    /// From one row to the next.
    stride: usize,
    /// The columns and rows that have any ink.
    spans: [Range<usize>; 2],
    coarsest: f64,
}

impl Stencil {
    /// From rows of red, green, blue and opacity. A cell should stand for at most `coarsest` pixels
    /// across. `None` if there is nothing in the picture.
    pub fn new(pixels: &[[u8; 4]], stride: usize, coarsest: f64) -> Option<Self> {
        let ink = find_ink(pixels, stride, coarsest);
        let inked = || (0..ink.len()).filter(|index| ink[*index] != 0);
        let span = |place: &dyn Fn(usize) -> usize| {
            Some(inked().map(place).min()?..inked().map(place).max()? + 1)
        };
        let spans = [span(&|index| index % stride)?, span(&|index| index / stride)?];
        Some(Self { ink, stride, spans, coarsest })
    }

    /// The smallest board that it can be read on.
    pub fn least_size(&self) -> Size {
        let [columns, rows] = [0, 1]
            .map(|axis| (self.spans[axis].len() as f64 / self.coarsest / FIELD[axis]) as usize);
        Size::clamped(columns, rows)
    }

    /// Draws it in the middle of an empty board, as large as fits. Gives its longest straight
    /// stroke, in cells.
    pub(crate) fn draw(&self, board: &mut Board, colors: u8, random: &mut Random) -> usize {
        let (sides, pixels) =
            ([board.size().columns(), board.size().rows()], self.spans.each_ref().map(Range::len));
        let [across, down] =
            [0, 1].map(|axis| sides[axis] as f64 * FIELD[axis] / pixels[axis] as f64);
        let cells = pixels.map(|pixels| ((pixels as f64 * across.min(down) + 0.5) as usize).max(1));
        let [left, top] = [0, 1].map(|axis| (sides[axis] - cells[axis]) / 2);
        let under = |axis: usize, cell: usize| {
            let edge = |cell: usize| {
                self.spans[axis].start
                    + (cell as u64 * pixels[axis] as u64 / cells[axis] as u64) as usize
            };
            edge(cell)..edge(cell + 1).max(edge(cell) + 1)
        };
        for (x, y) in (0..cells[1]).flat_map(|y| (0..cells[0]).map(move |x| (x, y))) {
            let (part, [x, y]) = (self.part_within(under(0, x), under(1, y)), [left + x, top + y]);
            // A line of dead cells runs between two parts, which may come to have the same colour.
            let before = [board.get(x.saturating_sub(1), y), board.get(x, y.saturating_sub(1))];
            if before.iter().all(|other| [0, part].contains(other)) {
                board.set(x, y, part);
            }
        }
        let drawing = Region { left, top, size: Size::clamped(cells[0], cells[1]) };
        color_letters(board, drawing, colors, random);
        longest_stroke(board, drawing)
    }

    /// The part that has most of the ink among some pixels, or 0 if there is too little.
    fn part_within(&self, columns: Range<usize>, rows: Range<usize>) -> u8 {
        let (area, mut counts) = (columns.len() * rows.len(), [0; PARTS]);
        for part in rows.flat_map(|row| &self.ink[row * self.stride..][columns.clone()]) {
            counts[usize::from(*part)] += 1;
        }
        let is_covered = 100 * (area - counts[0]) >= COVER_PERCENT * area;
        (1..PARTS).max_by_key(|part| counts[*part]).filter(|_| is_covered).unwrap_or(0) as u8
    }
}
