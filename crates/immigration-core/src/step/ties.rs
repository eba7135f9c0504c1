//! Colours the newborns that a kernel left undecided, one at a time.
//!
//! They fall at random, so a loop over each block's would be mispredicted at every block. Instead a
//! whole strip's are listed without a branch, and then decided in one loop.

use super::block::{MOST_BLOCKS, Strip, block_left};
use super::kernel::undecided_lanes;
use super::neighbors::Neighbors;
use super::tiling::BAND;
use super::window::Window;
use crate::grid::{Grid, LANES};
use crate::rule::Rule;
use core::hint::select_unpredictable;

/// Rows in half a block.
const HALF: usize = BAND / 2;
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

    /// Decides those in some `blocks` of a strip, given as [`super::block::Outcome`] gives them.
    #[inline(never)]
    pub fn decide(&mut self, now: &Grid, next: &mut Grid, rule: Rule, strip: &Strip, blocks: u64) {
        let mut count = self.list(next, strip, blocks);
        let (stride, now, next) = (now.stride(), now.bytes(), next.bytes_mut());
        let last_of = |count: usize| self.0[count.wrapping_sub(1) % MOST_HALVES];
        let HalfBlock { mut corner, mut undecided } = last_of(count);
        while count > 0 {
            let bit = undecided.trailing_zeros() as usize;
            let index = corner + bit / LANES * stride + bit % LANES;
            next[index] = Neighbors::around(now, stride, index).undecided_newborn(rule);

            undecided &= undecided - 1;
            let (is_done, earlier) = (undecided == 0, last_of(count - 1));
            count -= usize::from(is_done);
            corner = select_unpredictable(is_done, earlier.corner, corner);
            undecided = select_unpredictable(is_done, earlier.undecided, undecided);
        }
    }

    /// Lists the halves that hold any, and says how many there are.
    #[inline(always)]
    fn list(&mut self, grid: &Grid, strip: &Strip, mut blocks: u64) -> usize {
        let (start, stride, mut count) = (grid.index(0, strip.top), grid.stride(), 0);
        while blocks != 0 {
            let block = (strip.columns.end - 1) / LANES - blocks.trailing_zeros() as usize;
            blocks &= blocks - 1;
            for top in [0, HALF] {
                let corner = start + top * stride + block_left(block * LANES, grid.size());
                let rows = Window::<HALF, LANES>::new(grid.bytes(), stride, corner);
                let bits = |y: usize| u64::from(undecided_lanes(rows.read(y))) << (y * LANES);
                let undecided = bits(0) | bits(1) | bits(2) | bits(3);
                self.0[count % MOST_HALVES] = HalfBlock { corner, undecided };
                count += usize::from(undecided != 0);
            }
        }
        count
    }
}
