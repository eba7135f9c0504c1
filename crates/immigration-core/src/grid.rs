//! A flat byte grid with a one-cell halo, so that every cell has eight readable neighbours.

use crate::Size;
use alloc::vec::Vec;
use wide::u8x16;

/// Cells in one vector.
pub(crate) const LANES: usize = 16;

#[derive(Clone)]
pub(crate) struct Grid {
    /// Stored as vectors so that the rows of a wide grid are aligned.
    vectors: Vec<u8x16>,
    size: Size,
    stride: usize,
}

impl Grid {
    pub fn new(size: Size) -> Self {
        let with_halo = size.columns() + 2;
        let stride =
            if size.columns() < LANES { with_halo } else { with_halo.next_multiple_of(LANES) };
        // One spare vector before the top halo and two after the bottom one catch overhanging reads.
        let vectors = alloc::vec![u8x16::ZERO; stride * (size.rows() + 2) / LANES + 4];
        Self { vectors, size, stride }
    }

    #[inline(always)]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Bytes from one row to the next.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        self.stride
    }

    #[inline(always)]
    pub fn index(&self, x: usize, y: usize) -> usize {
        LANES + (y + 1) * self.stride + x
    }

    #[inline(always)]
    pub fn vectors(&self) -> &[u8x16] {
        &self.vectors
    }

    #[inline(always)]
    pub fn vectors_mut(&mut self) -> &mut [u8x16] {
        &mut self.vectors
    }

    #[inline(always)]
    pub fn bytes(&self) -> &[u8] {
        bytemuck::must_cast_slice(self.vectors())
    }

    #[inline(always)]
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        bytemuck::must_cast_slice_mut(self.vectors_mut())
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.bytes()[self.index(0, y)..][..self.size.columns()]
    }

    pub fn row_mut(&mut self, y: usize) -> &mut [u8] {
        let (start, columns) = (self.index(0, y), self.size.columns());
        &mut self.bytes_mut()[start..][..columns]
    }

    /// Copies `source` onto this grid with its top left corner at (`left`, `top`), cropping it.
    pub fn paste(&mut self, source: &Self, left: isize, top: isize) {
        let overlap = |offset: isize, from: usize, to: usize| {
            let (skipped, start) = ((-offset).max(0) as usize, offset.max(0) as usize);
            (skipped, start, from.saturating_sub(skipped).min(to.saturating_sub(start)))
        };
        let (from_x, to_x, width) = overlap(left, source.size.columns(), self.size.columns());
        let (from_y, to_y, height) = overlap(top, source.size.rows(), self.size.rows());
        for y in 0..if width == 0 { 0 } else { height } {
            let cells = &source.row(from_y + y)[from_x..][..width];
            self.row_mut(to_y + y)[to_x..][..width].copy_from_slice(cells);
        }
    }

    /// Sets the halo beside row `y`: the opposite end of the row if `wrap`, otherwise dead.
    pub fn fill_side_halo(&mut self, y: usize, wrap: bool) {
        let (first, last) = (self.index(0, y), self.index(self.size.columns() - 1, y));
        let bytes = self.bytes_mut();
        (bytes[first - 1], bytes[last + 1]) =
            if wrap { (bytes[last], bytes[first]) } else { (0, 0) };
    }

    /// Sets the halo above and below. The side halos come first, as they supply the corners.
    pub fn fill_end_halos(&mut self, wrap: bool) {
        let (first, last) = (self.index(0, 0) - 1, self.index(0, self.size.rows() - 1) - 1);
        let (stride, length) = (self.stride, self.size.columns() + 2);
        for (from, to) in [(last, first - stride), (first, last + stride)] {
            if wrap {
                self.bytes_mut().copy_within(from..from + length, to);
            } else {
                self.bytes_mut()[to..][..length].fill(0);
            }
        }
    }
}

/// A vector for a loop to use. Hiding its value keeps it in a register, whereas browsers rebuild a
/// literal vector each time round.
#[cfg(feature = "internal")]
#[inline(always)]
pub(crate) fn constant(byte: u8) -> u8x16 {
    u8x16::splat(core::hint::black_box(byte))
}

/// Processors shift bytes only in pairs, so the caller masks off what came from the next byte.
#[inline(always)]
pub(crate) fn shifted_right(bytes: u8x16, bits: u32) -> u8x16 {
    bytemuck::must_cast(bytemuck::must_cast::<_, wide::u16x8>(bytes) >> bits)
}
