//! A rule as arithmetic on sixteen cells. [`crate::cell`] explains the numbers.
//!
//! A step takes as long as its vector operations do, so each of them counts. Masks are applied with
//! `min` where the compiler would turn `&` into a dearer selection.

use bytemuck::must_cast;
use wide::{u8x16, u16x8};

/// Marks a newborn whose colour a kernel cannot tell, for [`super::ties`] to decide. No stored cell
/// has this bit.
pub(super) const UNDECIDED: u8 = 0x20;

/// A rule, as a function of each cell and a tally of the nine cells centred on it.
pub(super) trait Kernel: Copy {
    type Tally: Copy;

    /// The tally of three cells side by side.
    fn tally(&self, west: u8x16, cells: u8x16, east: u8x16) -> Self::Tally;

    fn join(one: Self::Tally, other: Self::Tally) -> Self::Tally;

    fn next(&self, cells: u8x16, nine: Self::Tally) -> u8x16;
}

/// A bit for each lane that has the [`UNDECIDED`] bit.
#[inline(always)]
pub(super) fn undecided_lanes(cells: u8x16) -> u32 {
    must_cast::<_, u8x16>(must_cast::<_, u16x8>(cells) << UNDECIDED.leading_zeros()).to_bitmask()
}
