//! Words, a logo or the time, as a shape for a round to open with. A shell draws the picture, as only
//! it has fonts and reads image files.

use super::ink::find_ink;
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
    ink: Vec<bool>,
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
        let ink = find_ink(pixels);
        let inked = || (0..ink.len()).filter(|index| ink[*index]);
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
            board.set(left + x, top + y, self.is_covered(under(0, x), under(1, y)).into());
        }
        let drawing = Region { left, top, size: Size::clamped(cells[0], cells[1]) };
        color_letters(board, drawing, colors, random);
        longest_stroke(board, drawing)
    }

    fn is_covered(&self, columns: Range<usize>, rows: Range<usize>) -> bool {
        let area = columns.len() * rows.len();
        let ink = rows.flat_map(|row| &self.ink[row * self.stride..][columns.clone()]);
        100 * ink.filter(|is_inked| **is_inked).count() >= COVER_PERCENT * area
    }
}
