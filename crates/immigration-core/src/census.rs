//! Counting cells, sixteen at a time.

use crate::cell::{MAX_COLORS, encode};
use crate::grid::{Grid, LANES};
use crate::window::load;
use core::ops::Range;
use wide::u8x16;

/// The number of live cells of each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census([u32; MAX_COLORS as usize]);

impl Census {
    pub(crate) fn take(grid: &Grid, rows: Range<usize>, colors: u8) -> Self {
        let mut census = Self::default();
        for color in 0..colors {
            census.0[usize::from(color) % 8] = count_color(grid, rows.clone(), color + 1);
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

pub(crate) fn count_color(grid: &Grid, rows: Range<usize>, color: u8) -> u32 {
    count_equal(grid, rows, None, encode(color))
}

/// How many cells of some rows equal the same cell of `other`, or else equal `code`.
#[inline(never)]
pub(crate) fn count_equal(grid: &Grid, rows: Range<usize>, other: Option<&Grid>, code: u8) -> u32 {
    let (bytes, columns, code) = (grid.bytes(), grid.size().columns(), u8x16::splat(code));
    let other = other.map(Grid::bytes);
    let mut total = 0;
    for y in rows {
        let mut index = grid.index(0, y);
        let end = index + columns;
        let mut equal = 0;
        while index < end {
            let wanted = if let Some(other) = other { load(other, index) } else { code };
            equal = load(bytes, index).simd_eq(wanted).to_bitmask();
            total += equal.count_ones();
            index += LANES;
        }
        // The last vector may have run past the row.
        total -= (equal >> (LANES + end - index)).count_ones();
    }
    total
}
