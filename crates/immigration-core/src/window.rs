//! Reading a few rows of a grid's bytes with one bounds check. Safe slicing would do, but a build
//! for size does not inline it, and this runs in the hottest loops.

use crate::grid::LANES;
use bytemuck::Pod;
use wide::u8x16;

/// A vector, and a cell to each side of it.
const WIDTH: usize = LANES + 2;

/// [`WIDTH`] cells of each of some rows.
pub(crate) struct Window<'a, const ROWS: usize> {
    bytes: &'a [u8],
    stride: usize,
    corner: usize,
}

impl<'a, const ROWS: usize> Window<'a, ROWS> {
    #[inline(always)]
    pub fn new(bytes: &'a [u8], stride: usize, corner: usize) -> Self {
        // No grid is wide enough for this to overflow.
        let corners = bytes.len().saturating_sub((ROWS - 1) * stride + WIDTH);
        assert!(corner < corners, "the cell is off the board");
        Self { bytes, stride, corner }
    }

    /// What starts at column `x` of row `y`. With constant arguments, the check costs nothing.
    #[expect(unsafe_code)]
    #[inline(always)]
    pub fn read<T: Pod>(&self, x: usize, y: usize) -> T {
        assert!(x <= WIDTH - size_of::<T>() && y < ROWS, "the cell is off the board");
        // SAFETY: these bytes are in the window, which `new` found to be in the slice. Any bytes
        // are a valid `Pod`.
        unsafe {
            let row = self.bytes.as_ptr().add(self.corner + y * self.stride);
            row.add(x).cast::<T>().read_unaligned()
        }
    }
}

/// The sixteen bytes that start at `index`.
#[inline(always)]
pub(crate) fn load(bytes: &[u8], index: usize) -> u8x16 {
    Window::<1>::new(bytes, 0, index).read(0, 0)
}
