//! A few rows of a grid's bytes, for the loops that look all round a cell.

use bytemuck::Pod;

/// `WIDTH` bytes of each of `ROWS` rows. Their bounds are checked once, when it is made.
pub(super) struct Window<'a, const ROWS: usize, const WIDTH: usize>([&'a [u8; WIDTH]; ROWS]);

impl<'a, const ROWS: usize, const WIDTH: usize> Window<'a, ROWS, WIDTH> {
    /// # Panics
    /// If a row runs past the end of `bytes`.
    #[inline(always)]
    pub fn new(bytes: &'a [u8], stride: usize, corner: usize) -> Self {
        Self(core::array::from_fn(|y| {
            bytes[corner + y * stride..].first_chunk().expect("a window must lie within the grid")
        }))
    }

    /// Row `y` as one value. A type of any size but `WIDTH` does not compile.
    #[inline(always)]
    pub fn read<T: Pod>(&self, y: usize) -> T {
        const { assert!(size_of::<T>() == WIDTH) };
        bytemuck::pod_read_unaligned(self.0[y])
    }
}
