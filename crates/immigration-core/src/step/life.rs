//! The two kernels for B3/S23, where the neighbours' sum stands in for their count.

use super::kernel::{Kernel, UNDECIDED};
use super::spread::Spread;
use crate::cell::encode;
use wide::u8x16;

/// Sums below this come from two or three live neighbours.
const TWO_OR_THREE: u8 = -65_i8 as u8;
/// Sums below this come from three. It has the [`UNDECIDED`] bit, so it serves as that mark too.
const THREE: u8 = -96_i8 as u8;

#[inline(always)]
fn is_below(sums: u8x16, limits: u8x16) -> u8x16 {
    sums.cast_signed().simd_lt(limits.cast_signed()).cast_unsigned()
}

/// In up to three colours: the neighbours' sum indexes a table of newborns.
#[derive(Clone, Copy)]
pub(super) struct ThreeColors {
    newborns: u8x16,
    lowest_sum: u8x16,
    two_or_three: u8x16,
}

impl ThreeColors {
    pub const NEW: Self = {
        let lowest_sum = encode(3).wrapping_mul(3);
        let mut newborns = [0; 16];
        let mut parents = 0;
        while parents < 27 {
            let (a, b) = (encode(parents / 9 + 1), encode(parents / 3 % 3 + 1));
            let c = encode(parents % 3 + 1);
            let index = a.wrapping_add(b).wrapping_add(c).wrapping_sub(lowest_sum) as usize;
            newborns[index] = if a == b || a == c {
                a
            } else if b == c {
                b
            } else {
                UNDECIDED
            };
            parents += 1;
        }
        Self {
            newborns: u8x16::from_array(newborns),
            lowest_sum: u8x16::splat(lowest_sum),
            two_or_three: u8x16::splat(TWO_OR_THREE),
        }
    };
}

impl Kernel for ThreeColors {
    type Tally = u8x16;

    #[inline(always)]
    fn tally(&self, west: u8x16, cells: u8x16, east: u8x16) -> u8x16 {
        west + cells + east
    }

    #[inline(always)]
    fn join(one: u8x16, other: u8x16) -> u8x16 {
        one + other
    }

    #[inline(always)]
    fn next(&self, cells: u8x16, sum: u8x16) -> u8x16 {
        // Any count but three falls outside the table, and so does a live cell: both give zero.
        let born = self.newborns.shuffle_zeroing((sum - self.lowest_sum) | cells);
        born | cells & is_below(sum - cells, self.two_or_three)
    }
}

/// In any number of colours: a newborn is the median of its parents.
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
