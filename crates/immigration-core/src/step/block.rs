//! The inner loop: a block of 16 columns by 4 rows at a time. It holds this crate's only `unsafe`
//! code, which checks bounds once for a run instead of 26 times for each block.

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

/// Sets of tiles, a bit apiece.
pub(super) struct Outcome {
    /// Differ from what they overwrote.
    pub changed: u64,
    /// Hold a newborn that still needs its colour.
    pub undecided: u64,
}

/// Steps some columns of the band that starts at row `top`.
///
/// `summarize` reduces a strip to what its rows above and below need, once for all three users.
/// `next_cells` gives the middle row's next generation from three such summaries.
#[expect(unsafe_code)]
#[inline(always)]
pub(super) fn run<Summary: Copy>(
    (now, next): (&Grid, &mut Grid),
    top: usize,
    columns: Range<usize>,
    tile_shift: u32,
    summarize: impl Fn(Strip) -> Summary,
    next_cells: impl Fn(Summary, Summary, Summary) -> u8x16,
) -> Outcome {
    let (size, stride, start) = (now.size(), now.stride(), now.index(0, top));
    assert!(size.columns() >= LANES && top + BAND <= size.rows());
    assert!(next.bytes().len() == now.bytes().len());
    let (source, target) = (now.bytes().as_ptr(), next.bytes_mut().as_mut_ptr());
    // The last block overlaps the one before, so that no store leaves its row.
    let last = size.columns() - LANES;

    let mut outcome = Outcome { changed: 0, undecided: 0 };
    let mut x = columns.start;
    while x < columns.end {
        let corner = start + x.min(last);
        macro_rules! read {
            ($row:expr) => {{
                // SAFETY: the block lies on the board, by the first assertion and `x.min(last)`.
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
                let cells = next_cells(above, middle, below);
                // SAFETY: these bytes were in bounds in `now`, and `next` is as long and is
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
        step_rows!(0 1 2 3);
        let _ = (above, middle);

        let tile = x >> tile_shift;
        outcome.changed |= u64::from(difference != u8x16::ZERO) << tile;
        // Only an undecided newborn is positive.
        outcome.undecided |= u64::from(highest.cast_unsigned() != u8x16::ZERO) << tile;
        x += LANES;
    }
    outcome
}
