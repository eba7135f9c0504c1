//! The kernel for B3/S23 in up to three colours: the neighbours' sum indexes a table of newborns.
//!
//! Take a dead cell whose parents have colours 1, 1 and 3, stored as -33, -33 and -37:
//!
//! 1. They sum to -103. No other three parents do.
//! 2. The lowest sum of three is -111, so the index is 8.
//! 3. `newborns[8]` is -33, the majority. Colours 1, 2 and 3 would sum to -104, and find
//!    [`UNDECIDED`] at index 7.

use super::kernel::{Kernel, UNDECIDED};
use super::sums::{TWO_OR_THREE, is_below};
use crate::cell::encode;
use wide::u8x16;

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
