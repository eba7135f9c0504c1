//! A flat byte grid with a one-cell halo, so that every cell has eight readable neighbours.

use crate::region::Region;
use crate::size::Size;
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
        let mut grid = Self { vectors: Vec::new(), size, stride: 0 };
        grid.reset(size);
        grid
    }

    /// Makes it an empty grid of another size, in the memory that it has if that is enough.
    pub fn reset(&mut self, size: Size) {
        let with_halo = size.columns() + 2;
        self.size = size;
        self.stride =
            if size.columns() < LANES { with_halo } else { with_halo.next_multiple_of(LANES) };
        // One spare vector before the top halo and two after the bottom one catch overhanging reads.
        let length = self.stride * (size.rows() + 2) / LANES + 4;
        self.vectors.clear();
        self.vectors.reserve_exact(length);
        self.vectors.resize(length, u8x16::ZERO);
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
    pub fn bytes(&self) -> &[u8] {
        bytemuck::must_cast_slice(&self.vectors)
    }

    #[inline(always)]
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        bytemuck::must_cast_slice_mut(&mut self.vectors)
    }

    /// The sixteen cells that start at `index`. They may run past the end of their row.
    #[inline(always)]
    pub fn vector_at(&self, index: usize) -> u8x16 {
        bytemuck::pod_read_unaligned(&self.bytes()[index..index + LANES])
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.bytes()[self.index(0, y)..][..self.size.columns()]
    }

    pub fn row_mut(&mut self, y: usize) -> &mut [u8] {
        let (start, columns) = (self.index(0, y), self.size.columns());
        &mut self.bytes_mut()[start..][..columns]
    }

    /// Copies `source` onto it, with its top left corner at (`left`, `top`). Gives what it covered.
    pub fn paste(&mut self, source: &Self, left: isize, top: isize) -> Option<Region> {
        let covered = Region::covered(self.size, left, top, source.size)?;
        for y in covered.rows() {
            let cells =
                &source.row(top.abs_diff(y as isize))[left.abs_diff(covered.left as isize)..];
            self.row_mut(y)[covered.columns()].copy_from_slice(&cells[..covered.size.columns()]);
        }
        Some(covered)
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
