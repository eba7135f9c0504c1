//! The inner loop: a block of 16 columns by 8 rows at a time. Its `unsafe` code checks bounds once
//! for a strip instead of 46 times for each block.

use super::kernel::{Kernel, undecided_lanes};
use super::tiling::BAND;
use crate::grid::{Grid, LANES};
use crate::size::Size;
use core::hint::black_box;
use core::ops::Range;
use wide::u8x16;

/// The most blocks in a [`Strip`]: one for each bit of [`Outcome::undecided`].
pub(super) const MOST_BLOCKS: usize = 64;

/// Adjacent blocks of one band.
pub(super) struct Strip {
    /// The band's first row.
    pub top: usize,
    /// They start at a multiple of [`LANES`].
    pub columns: Range<usize>,
    /// A tile is `1 << tile_shift` columns wide.
    pub tile_shift: u32,
}

pub(super) struct Outcome {
    /// The tiles that differ from what they overwrote, a bit apiece.
    pub changed: u64,
    /// The blocks that hold an undecided newborn, a bit apiece, with the last block lowest.
    pub undecided: u64,
}

/// The first column of the block that starts at `x`. The last block of a row moves left to overlap
/// the one before, so that no store leaves the row.
#[inline(always)]
pub(super) fn block_left(x: usize, size: Size) -> usize {
    x.min(size.columns() - LANES)
}

/// The loop, compiled once for each kernel.
pub(super) trait Stepper {
    fn step(&self, now: &Grid, next: &mut Grid, strip: &Strip) -> Outcome;
}

impl<K: Kernel> Stepper for K {
    #[expect(unsafe_code)]
    fn step(&self, now: &Grid, next: &mut Grid, strip: &Strip) -> Outcome {
        let Strip { top, columns: Range { start: mut x, end }, tile_shift } = *strip;
        let (size, stride, start) = (now.size(), now.stride(), now.index(0, top));
        let fits = size.columns() >= LANES && top + BAND <= size.rows();
        assert!(fits && next.size() == size, "a block must lie on the board");
        let (source, target) = (now.bytes().as_ptr(), next.bytes_mut().as_mut_ptr());
        // Read from memory, constants stay in registers. Browsers rebuild a literal at each use.
        let kernel = *black_box(self);

        let (mut changed, mut undecided) = (0, 0);
        while x < end {
            let corner = start + block_left(x, size);
            let mut reading = source.wrapping_add(corner - stride - 1);
            let mut writing = target.wrapping_add(corner);
            macro_rules! read_row {
                () => {{
                    // SAFETY: the block lies on the board, by the assertion and `block_left`.
                    // These reads stray at most one cell from it, into the grid's halo.
                    let (west, cells, east) = unsafe {
                        (
                            reading.cast::<u8x16>().read_unaligned(),
                            reading.add(1).cast::<u8x16>().read_unaligned(),
                            reading.add(2).cast::<u8x16>().read_unaligned(),
                        )
                    };
                    reading = reading.wrapping_add(stride);
                    (cells, kernel.tally(west, cells, east))
                }};
            }
            let mut difference = u8x16::ZERO;
            macro_rules! write_row {
                ($cells:expr) => {{
                    let (cells, place) = ($cells, writing.cast::<u8x16>());
                    // SAFETY: these bytes were in bounds in `now`, and `next` has its size and is
                    // borrowed exclusively.
                    unsafe {
                        difference |= cells ^ place.read_unaligned();
                        place.write_unaligned(cells);
                    }
                    writing = writing.wrapping_add(stride);
                }};
            }

            let ((_, mut above), (mut cells, mut upper)) = (read_row!(), read_row!());
            // Two rows at a time, as each is the other's neighbour and they share that tally.
            macro_rules! step_pair {
                () => {
                    let (lower_cells, lower) = read_row!();
                    let pair = K::join(upper, lower);
                    write_row!(kernel.next(cells, K::join(above, pair)));
                    (cells, upper) = read_row!();
                    write_row!(kernel.next(lower_cells, K::join(pair, upper)));
                    above = lower;
                    // Or the compiler saves all the comparing for last, and runs out of registers.
                    black_box(difference);
                };
            }
            // Written out, each load walks along one row, which processors know how to prefetch.
            step_pair!();
            step_pair!();
            step_pair!();
            step_pair!();
            let _ = (above, cells, reading, writing);

            changed |= u64::from(difference != u8x16::ZERO) << (x >> tile_shift);
            undecided = undecided << 1 | u64::from(undecided_lanes(difference) != 0);
            x += LANES;
        }
        Outcome { changed, undecided }
    }
}
