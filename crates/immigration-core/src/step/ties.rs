//! Colours the newborns that a kernel left undecided, one at a time by the plain rule.
//!
//! They fall at random, so a loop over each block's would be mispredicted at every block. Instead a
//! whole run's are listed without a branch, and then decided in one loop.

use super::BAND;
use super::block::{MOST_BLOCKS, Run};
use super::kernel::undecided_lanes;
use crate::Rule;
use crate::grid::{Grid, LANES};
use crate::inheritance::{Neighbors, contested};
use crate::window::Window;
use core::hint::select_unpredictable;

const MOST_HALVES: usize = 2 * MOST_BLOCKS;

/// The upper or lower four rows of a block.
#[derive(Clone, Copy)]
struct HalfBlock {
    corner: usize,
    /// A bit for each cell, row by row.
    undecided: u64,
}

/// Room for the list.
pub(super) struct Ties([HalfBlock; MOST_HALVES]);

impl Ties {
    pub const NONE: Self = Self([HalfBlock { corner: 0, undecided: 0 }; MOST_HALVES]);

    /// Decides those in some `blocks` of a run, given as [`super::block::Outcome`] gives them.
    #[inline(never)]
    pub fn decide(&mut self, now: &Grid, next: &mut Grid, rule: Rule, run: &Run, blocks: u64) {
        let mut count = self.list(next, run, blocks);
        let (stride, now, next) = (now.stride(), now.bytes(), next.bytes_mut());
        let last_of = |count: usize| self.0[count.wrapping_sub(1) % MOST_HALVES];
        let HalfBlock { mut corner, mut undecided } = last_of(count);
        while count > 0 {
            let bit = undecided.trailing_zeros() as usize;
            let index = corner + bit / LANES * stride + bit % LANES;
            next[index] = contested(rule, Neighbors::around(now, stride, index));

            undecided &= undecided - 1;
            let (is_done, earlier) = (undecided == 0, last_of(count - 1));
            count -= usize::from(is_done);
            corner = select_unpredictable(is_done, earlier.corner, corner);
            undecided = select_unpredictable(is_done, earlier.undecided, undecided);
        }
    }

    /// Lists the halves that hold any, and says how many there are.
    #[inline(always)]
    fn list(&mut self, grid: &Grid, run: &Run, mut blocks: u64) -> usize {
        let (start, last) = (grid.index(0, run.top), grid.size().columns() - LANES);
        let (cells, stride, mut count) = (grid.bytes(), grid.stride(), 0);
        while blocks != 0 {
            let block = (run.columns.end - 1) / LANES - blocks.trailing_zeros() as usize;
            blocks &= blocks - 1;
            let corner = start + (block * LANES).min(last);
            let rows = Window::<BAND>::new(cells, stride, corner);
            macro_rules! list_half {
                ($top:literal, $($row:literal)*) => {
                    let undecided = $(
                        u64::from(undecided_lanes(rows.read(0, $top + $row))) << ($row * LANES)
                    )|*;
                    let corner = corner + $top * stride;
                    self.0[count % MOST_HALVES] = HalfBlock { corner, undecided };
                    count += usize::from(undecided != 0);
                };
            }
            list_half!(0, 0 1 2 3);
            list_half!(4, 0 1 2 3);
        }
        count
    }
}
