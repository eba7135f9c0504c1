//! The kernel for other rules. It counts cells apart from their colours, and looks the count up.
//!
//! Under B36/S23, take a dead cell with three cells of colour 1 (-33 each) in the row above and
//! three more in the row below:
//!
//! 1. Each of those rows sums to -99, and 99 / 32 rounds down to 3 cells. The count is 6.
//! 2. `fates[6]` has the [`UNDECIDED`] bit, as six give a birth. A dead cell keeps only that bit.
//! 3. The lowest and the highest of the nine are both -33, so the parents agree, and the newborn
//!    is -33. Had one been of another colour, the mark would have stayed for [`super::ties`].

use super::kernel::{Kernel, UNDECIDED};
use super::spread::Spread;
use crate::rule::Rule;
use bytemuck::must_cast;
use wide::{u8x16, u16x8};

#[derive(Clone, Copy)]
pub(super) struct AnyRule {
    /// For each count of the nine: the [`UNDECIDED`] bit for a birth, and the others for a survival.
    fates: u8x16,
    count_bits: u8x16,
    undecided: u8x16,
}

impl AnyRule {
    pub fn new(rule: Rule) -> Self {
        let mut fates = [0; 16];
        for count in 0..9 {
            fates[usize::from(count)] |= UNDECIDED * u8::from(rule.is_born(count));
            fates[usize::from(count) + 1] = !UNDECIDED * u8::from(rule.survives(count));
        }
        Self {
            fates: u8x16::from_array(fates),
            count_bits: u8x16::splat(0b11),
            undecided: u8x16::splat(UNDECIDED),
        }
    }
}

impl Kernel for AnyRule {
    type Tally = (u8x16, Spread);

    #[inline(always)]
    fn tally(&self, west: u8x16, cells: u8x16, east: u8x16) -> Self::Tally {
        let spread = Spread::of(west, cells, east);
        // Up to three cells weigh 32 each, and a remainder.
        let weight = spread.sum.cast_signed().unsigned_abs();
        // Processors shift bytes only in pairs, so the mask drops what came from the next byte.
        let count = must_cast::<_, u8x16>(must_cast::<_, u16x8>(weight) >> 5) & self.count_bits;
        (count, spread)
    }

    #[inline(always)]
    fn join(one: Self::Tally, other: Self::Tally) -> Self::Tally {
        (one.0 + other.0, one.1.and(other.1))
    }

    #[inline(always)]
    fn next(&self, cells: u8x16, (count, nine): Self::Tally) -> u8x16 {
        let next = cells.max(self.undecided) & self.fates.shuffle_zeroing(count);
        // Other than three parents are decided here only if they all agree.
        let color = nine.median().max(nine.lowest);
        let agreed = nine.median().simd_eq(nine.lowest) | color.simd_eq(nine.highest);
        // Negated, the mark of a birth is above every colour, and any other result is below them.
        next.max(color.min(agreed).min(-next))
    }
}
