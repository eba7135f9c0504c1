//! The kernel for B3/S23 in any number of colours: a newborn is the median of its parents.
//!
//! Take a dead cell whose parents have colours 2, 7 and 7, stored as -34, -39 and -39:
//!
//! 1. They sum to -112, which is below [`THREE`], so the cell is born.
//! 2. Taking the lowest (-39) and the highest (-34) from the sum leaves the median, -39.
//! 3. It equals an extreme, so two parents share it: the newborn has colour 7. Otherwise the result
//!    would be [`THREE`] itself, which has the [`super::kernel::UNDECIDED`] bit.

use super::kernel::Kernel;
use super::spread::Spread;
use super::sums::{THREE, TWO_OR_THREE, is_below};
use wide::u8x16;

#[derive(Clone, Copy)]
pub(super) struct ManyColors {
    three: u8x16,
    two_or_three: u8x16,
}

impl ManyColors {
    pub const NEW: Self =
        Self { three: u8x16::splat(THREE), two_or_three: u8x16::splat(TWO_OR_THREE) };
}

impl Kernel for ManyColors {
    type Tally = Spread;

    #[inline(always)]
    fn tally(&self, west: u8x16, cells: u8x16, east: u8x16) -> Spread {
        Spread::of(west, cells, east)
    }

    #[inline(always)]
    fn join(one: Spread, other: Spread) -> Spread {
        one.and(other)
    }

    #[inline(always)]
    fn next(&self, cells: u8x16, nine: Spread) -> u8x16 {
        let survivor_or_mark = cells.max(self.three);
        // A live cell raises the limit, to admit two neighbours as well as three.
        let lives = is_below(nine.sum - cells, survivor_or_mark.min(self.two_or_three));
        // Counting a survivor twice makes more than three cells, which have no majority.
        let median = nine.median() + cells;
        let agreed = median.simd_eq(nine.lowest) | median.simd_eq(nine.highest);
        median.min(agreed).max(survivor_or_mark) & lives
    }
}
