//! Counting cells, sixteen at a time.

use crate::cell::{MAX_COLORS, encode};
use crate::grid::{Grid, LANES, load};
use core::ops::Range;
use wide::u8x16;

/// The number of live cells of each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census([u32; MAX_COLORS as usize]);

impl Census {
    pub(crate) fn take(grid: &Grid, rows: Range<usize>, colors: u8) -> Self {
        let mut census = Self::default();
        for color in 0..colors {
            let code = u8x16::splat(encode(color + 1));
            census.0[usize::from(color) % 8] = count(grid, rows.clone(), |_, cells| cells.simd_eq(code));
        }
        census
    }

    /// Live cells per colour, starting with colour 1.
    pub fn counts(&self) -> &[u32; MAX_COLORS as usize] {
        &self.0
    }

    /// Live cells of any colour.
    pub fn population(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The colour with the most cells, unless it shares that lead.
    pub fn leader(&self) -> Option<u8> {
        let (mut leader, mut most) = (None, 0);
        for (index, &count) in self.0.iter().enumerate() {
            if count >= most {
                (leader, most) = ((count > most).then_some(index as u8 + 1), count);
            }
        }
        leader
    }
}

/// How many cells of some rows `matches` marks, given each vector and its index.
#[inline(always)]
pub(crate) fn count(grid: &Grid, rows: Range<usize>, matches: impl Fn(usize, u8x16) -> u8x16) -> u32 {
    let (bytes, columns) = (grid.bytes(), grid.size().columns());
    let mut total = 0;
    for y in rows {
        let mut index = grid.index(0, y);
        let end = index + columns;
        while index + LANES < end {
            total += matches(index, load(bytes, index)).to_bitmask().count_ones();
            index += LANES;
        }
        let in_row = (1 << (end - index)) - 1;
        total += (matches(index, load(bytes, index)).to_bitmask() & in_row).count_ones();
    }
    total
}
