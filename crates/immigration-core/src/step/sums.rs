//! Under B3/S23 the sum of a cell's neighbours stands in for their count. [`crate::cell`] has the
//! table of sums that these limits come from.

use wide::u8x16;

/// Sums below this come from two or three live neighbours.
pub(super) const TWO_OR_THREE: u8 = -65_i8 as u8;
/// Sums below this come from three.
pub(super) const THREE: u8 = -96_i8 as u8;

/// All ones in each lane whose sum, as a signed byte, is below its limit.
#[inline(always)]
pub(super) fn is_below(sums: u8x16, limits: u8x16) -> u8x16 {
    sums.cast_signed().simd_lt(limits.cast_signed()).cast_unsigned()
}
