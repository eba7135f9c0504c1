//! One row of a frame, as shades.

use crate::scene::Frame;
use crate::shade::{BORDER, LANES, LEVEL, OWNER_BITS, plain};
use bytemuck::must_cast_slice_mut;
use wide::u8x16;

/// Shades a row of the view as it is in the map.
pub(crate) fn copy_row(Frame { map, view, .. }: Frame, row: usize, cells: &mut [u8x16]) {
    let shades = map.vectors_from(view.x as isize, (view.y + row) as isize);
    cells.iter_mut().zip(shades).for_each(|(cells, shades)| *cells = shades);
}

/// Shades a row of the view and, apart, its territory. Both are brighter beside a rival's.
pub(crate) fn bordered_row(
    Frame { map, view, style, .. }: Frame,
    row: usize,
    cells: &mut [u8x16],
    territory: &mut [u8x16],
) {
    let (x, y) = (view.x as isize, (view.y + row) as isize);
    let lift = u8x16::splat(if style.shows_territory { (BORDER - 1) * LEVEL } else { 0 });
    let above_and_below = map.vectors_from(x, y - 1).zip(map.vectors_from(x, y + 1));
    let left_and_right = map.vectors_from(x - 1, y).zip(map.vectors_from(x + 1, y));
    let inputs = map.vectors_from(x, y).zip(above_and_below.zip(left_and_right));
    let outputs = cells.iter_mut().zip(territory);
    for ((cells, territory), (shades, ((above, below), (left, right)))) in outputs.zip(inputs) {
        // Not zero where the other cell has an owner, and it is another one.
        let rival = |other: u8x16| ((other ^ shades) & u8x16::splat(OWNER_BITS)).min(other);
        let rivals = rival(above) | rival(below) | rival(left) | rival(right);
        // The mask of cells with no rival, or no owner, takes all of the lift away.
        *territory = plain(shades) + lift.saturating_sub(rivals.min(shades).simd_eq(u8x16::ZERO));
        *cells = shades.max(*territory);
    }
}

/// Shades a row of a shrunken view with the brightest cell of each square, so that none is lost.
/// `cells` must have room for all the board's columns in view.
pub(crate) fn pooled_row(Frame { map, view, .. }: Frame, row: usize, cells: &mut [u8x16]) {
    let top = view.y + row * view.shrink;
    let columns = (view.width * view.shrink).min(map.size().columns() - view.x);
    let cells = &mut cells[..columns.div_ceil(LANES)];
    cells.fill(u8x16::ZERO);
    for y in top..(top + view.shrink).min(map.size().rows()) {
        let shades = map.vectors_from(view.x as isize, y as isize);
        cells.iter_mut().zip(shades).for_each(|(cells, shades)| *cells = cells.max(shades));
    }
    let shades: &mut [u8] = must_cast_slice_mut(cells);
    for pixel in 0..view.width {
        let square = &shades[pixel * view.shrink..((pixel + 1) * view.shrink).min(columns)];
        shades[pixel] = square.iter().copied().max().unwrap_or(0);
    }
}
