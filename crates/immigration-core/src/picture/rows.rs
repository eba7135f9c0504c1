//! One row of a view, as shades.

use super::View;
use super::territory::{BORDER, COLOR_BITS, LEVEL};
use crate::grid::{Grid, LANES, constant};
use crate::window::{Window, load};
use wide::u8x16;

/// Shades one row, and lifts the ground where it meets a rival's.
#[inline(never)]
pub(super) fn shade_row(
    map: &Grid,
    view: View,
    row: usize,
    shows_map: bool,
    cells: &mut [u8x16],
    ground: &mut [u8x16],
) {
    let (bytes, stride, start) = (map.bytes(), map.stride(), map.index(view.x, view.y + row));
    if view.scale == 1 {
        // A border one pixel wide would not be seen.
        let cells: &mut [u8] = bytemuck::must_cast_slice_mut(cells);
        return cells.copy_from_slice(&bytes[start..][..cells.len()]);
    }
    let (color_bits, level) = (constant(COLOR_BITS), constant(LEVEL));
    let border = constant(if shows_map { (BORDER - 1) * LEVEL } else { 0 });
    debug_assert!(cells.len() <= ground.len());
    for vector in 0..cells.len().min(ground.len()) {
        let around = Window::<3>::new(bytes, stride, start + vector * LANES - stride - 1);
        let shade: u8x16 = around.read(1, 1);
        macro_rules! rival {
            ($x:literal, $y:literal) => {{
                let other: u8x16 = around.read($x, $y);
                ((other ^ shade) & color_bits).min(other)
            }};
        }
        let rivals = rival!(1, 0) | rival!(0, 1) | rival!(2, 1) | rival!(1, 2);
        // The mask of cells with no rival, or no owner, takes all of the lift away.
        let lift = border.saturating_sub(rivals.min(shade).simd_eq(u8x16::ZERO));
        ground[vector] = (shade & color_bits | level).min(shade) + lift;
        cells[vector] = shade.max(ground[vector]);
    }
}

/// Shades one row of a shrunken view with the brightest cell of each square, so none is lost.
#[inline(never)]
pub(super) fn pool_row(map: &Grid, view: View, row: usize, shades: &mut [u8x16]) {
    let top = view.y + row * view.shrink;
    let rows = view.shrink.min(map.size().rows() - top);
    let columns = (view.width * view.shrink).min(map.size().columns() - view.x);
    let start = map.index(view.x, top);
    for (vector, pooled) in shades[..columns.div_ceil(LANES)].iter_mut().enumerate() {
        let mut brightest = u8x16::ZERO;
        for y in 0..rows {
            brightest = brightest.max(load(map.bytes(), start + y * map.stride() + vector * LANES));
        }
        *pooled = brightest;
    }
    let shades: &mut [u8] = bytemuck::must_cast_slice_mut(shades);
    let mut x = 0;
    for pixel in 0..view.width {
        let (end, mut brightest) = ((x + view.shrink).min(columns), 0);
        while x < end {
            brightest = brightest.max(shades[x]);
            x += 1;
        }
        shades[pixel] = brightest;
    }
}
