//! The inner loop: a block of 16 columns by 8 rows at a time. Its `unsafe` code
//! checks bounds once for a run instead of 46 times for each block.

use super::activity::BAND;
use crate::grid::{Grid, LANES};
use core::ops::Range;
use wide::u8x16;

/// Sixteen cells, and the same sixteen shifted by one to each side.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    pub west: u8x16,
    pub cells: u8x16,
    pub east: u8x16,
}

pub(super) struct Outcome {
    /// The tiles that differ from what they overwrote, a bit apiece.
    pub changed: u64,
    /// The column after the last block stepped.
    pub end: usize,
    /// Whether that block holds a newborn that still needs its colour.
    pub undecided: bool,
}

/// Steps some columns of the band that starts at row `top`.
///
/// `summarize` reduces a strip to what its rows above and below need, once for all three users.
/// `next_cells` gives the middle row's next generation from three such summaries, and must not
/// care which outer row is which. Only a kernel of few operations gains from being `UNROLLED`.
#[expect(unsafe_code)]
#[inline(always)]
pub(super) fn run<const UNROLLED: bool, Summary: Copy>(
    (now, next): (&Grid, &mut Grid),
    top: usize,
    columns: Range<usize>,
    tile_shift: u32,
    summarize: impl Fn(Strip) -> Summary,
    next_cells: impl Fn(Summary, Summary, Summary) -> u8x16,
) -> Outcome {
    let (size, stride, start) = (now.size(), now.stride(), now.index(0, top));
    let fits = size.columns() >= LANES && top + BAND <= size.rows();
    assert!(fits && next.size() == size, "the cell is off the board");
    let (source, target) = (now.bytes().as_ptr(), next.bytes_mut().as_mut_ptr());
    // The last block overlaps the one before, so that no store leaves its row.
    let last = size.columns() - LANES;

    let (mut x, mut changed, mut undecided) = (columns.start, 0, false);
    while x < columns.end && !undecided {
        let mut corner = start + x.min(last);
        macro_rules! read {
            ($row:expr) => {{
                // SAFETY: the block lies on the board, by the assertion and `x.min(last)`.
                // These reads stray at most one cell from it, into the halo that every grid has.
                summarize(unsafe {
                    let west = source.add(corner - stride - 1 + $row * stride);
                    Strip {
                        west: west.cast::<u8x16>().read_unaligned(),
                        cells: west.add(1).cast::<u8x16>().read_unaligned(),
                        east: west.add(2).cast::<u8x16>().read_unaligned(),
                    }
                })
            }};
        }
        let (mut above, mut middle) = (read!(0), read!(1));
        let (mut difference, mut highest) = (u8x16::ZERO, u8x16::ZERO.cast_signed());
        macro_rules! step_rows {
            ($($row:literal)*) => {$(
                let below = read!($row + 2);
                // Two rows in a row then combine the same pair first, which is computed once.
                let cells = if $row % 2 == 0 { next_cells(above, middle, below) } else { next_cells(below, middle, above) };
                // SAFETY: these bytes were in bounds in `now`, and `next` has its size and is
                // borrowed exclusively.
                let overwritten = unsafe {
                    let place = target.add(corner + $row * stride).cast::<u8x16>();
                    let overwritten = place.read_unaligned();
                    place.write_unaligned(cells);
                    overwritten
                };
                difference |= cells ^ overwritten;
                highest = highest.max(cells.cast_signed());
                (above, middle) = (middle, below);
            )*};
        }
        if UNROLLED {
            step_rows!(0 1 2 3 4 5 6 7);
            let _ = (above, middle);
        } else {
            for _ in 0..BAND / 2 {
                step_rows!(0 1);
                corner += 2 * stride;
            }
        }

        changed |= u64::from(difference != u8x16::ZERO) << (x >> tile_shift);
        // Only an undecided newborn is positive.
        undecided = highest.cast_unsigned() != u8x16::ZERO;
        x += LANES;
    }
    Outcome { changed, end: x, undecided }
}
