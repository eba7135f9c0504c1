//! Counting and finding cells, sixteen at a time.

use crate::cell::{DEAD, encode};
use crate::grid::{Grid, LANES};
use crate::region::Region;
use crate::size::Size;
use wide::u8x16;

/// The cells of one colour in a region, or the dead ones for 0.
pub(crate) fn count_color(grid: &Grid, region: Region, color: u8) -> u32 {
    let code = u8x16::splat(encode(color));
    count(grid, region, |index| grid.vector_at(index).simd_eq(code))
}

/// The cells in which two grids of one size differ.
pub(crate) fn count_differences(grid: &Grid, other: &Grid) -> u32 {
    let differs = |index| grid.vector_at(index).simd_ne(other.vector_at(index));
    count(grid, Region::whole(grid.size()), differs)
}

/// The box around the live cells within a region.
pub(crate) fn live_region(grid: &Grid, within: Region) -> Option<Region> {
    let is_alive = |index| grid.vector_at(index).simd_ne(u8x16::splat(DEAD));
    let (mut left, mut right, mut top, mut bottom) = (usize::MAX, 0, usize::MAX, 0);
    for y in within.rows() {
        let mut occupied = matches(grid, within, y, is_alive).filter(|(_, lanes)| *lanes != 0);
        let Some((first_x, first_lanes)) = occupied.next() else { continue };
        let (last_x, last_lanes) = occupied.next_back().unwrap_or((first_x, first_lanes));
        left = left.min(first_x + first_lanes.trailing_zeros() as usize);
        right = right.max(last_x + last_lanes.ilog2() as usize + 1);
        (top, bottom) = (top.min(y), y + 1);
    }
    (bottom > 0).then(|| Region { left, top, size: Size::clamped(right - left, bottom - top) })
}

fn count(grid: &Grid, region: Region, test: impl Fn(usize) -> u8x16 + Copy) -> u32 {
    let in_row =
        |y| matches(grid, region, y, test).map(|(_, lanes)| lanes.count_ones()).sum::<u32>();
    region.rows().map(in_row).sum()
}

/// For each vector along row `y` of a region: its first column, and a bit for each of its cells
/// that passes `test`. That is given the vector's index in the grid, and gives a mask.
#[inline(always)]
fn matches(
    grid: &Grid,
    region: Region,
    y: usize,
    test: impl Fn(usize) -> u8x16,
) -> impl DoubleEndedIterator<Item = (usize, u32)> {
    let row = grid.index(0, y);
    region.columns().step_by(LANES).map(move |x| {
        // The last vector may run past the region.
        let in_region = (1 << (region.right() - x).min(LANES)) - 1;
        (x, test(row + x).to_bitmask() & in_region)
    })
}
