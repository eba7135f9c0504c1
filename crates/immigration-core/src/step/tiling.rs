//! The board cut into bands of eight rows, and each band into at most 64 tiles. A set of a band's
//! tiles is a `u64`, with a bit apiece.

use crate::size::Size;
use core::ops::Range;

/// Rows in a band.
pub(super) const BAND: usize = 8;
const MOST_TILES: usize = u64::BITS as usize;
const NARROWEST_TILE: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Tiling {
    size: Size,
    /// A tile is `1 << shift` columns wide.
    pub shift: u32,
}

impl Tiling {
    pub fn new(size: Size) -> Self {
        let width = size.columns().div_ceil(MOST_TILES).next_power_of_two().max(NARROWEST_TILE);
        Self { size, shift: width.ilog2() }
    }

    pub fn bands(self) -> usize {
        self.size.rows().div_ceil(BAND)
    }

    /// The rows of a band. The last band overlaps the one before, so that it is whole.
    #[inline(always)]
    pub fn rows(self, band: usize) -> Range<usize> {
        let end = ((band + 1) * BAND).min(self.size.rows());
        end.saturating_sub(BAND)..end
    }

    /// The columns of each span of adjacent tiles in a set.
    #[inline(always)]
    pub fn spans(self, mut tiles: u64) -> impl Iterator<Item = Range<usize>> {
        core::iter::from_fn(move || {
            if tiles == 0 {
                return None;
            }
            // Adding the lowest bit carries through the first span, and stops just past it.
            let first = tiles.trailing_zeros();
            let carried = tiles.wrapping_add(1 << first);
            tiles &= carried;
            let end = (carried.trailing_zeros() as usize) << self.shift;
            Some((first as usize) << self.shift..end.min(self.size.columns()))
        })
    }

    /// The tiles that hold any of some columns, of which there must be one at least.
    pub fn holding(self, columns: Range<usize>) -> u64 {
        let (first, last) = (columns.start >> self.shift, (columns.end - 1) >> self.shift);
        (u64::MAX << first) & (u64::MAX >> (MOST_TILES - 1 - last))
    }

    /// The first tile and the last.
    pub fn ends(self) -> u64 {
        1 | 1 << self.last_tile()
    }

    /// Some tiles and those beside them. The first tile and the last are beside each other.
    pub fn widened(self, tiles: u64) -> u64 {
        let last = self.last_tile();
        let beside = tiles << 1 | tiles >> 1 | tiles >> last | (tiles & 1) << last;
        (tiles | beside) & self.holding(0..self.size.columns())
    }

    fn last_tile(self) -> usize {
        (self.size.columns() - 1) >> self.shift
    }
}
