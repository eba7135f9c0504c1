//! The board as RGBA pixels: one a cell, for the browser to scale.
//!
//! Cells large enough to show gaps come as two layers, flat ground below and cells above, so that
//! the page can cut the gaps out of the cells alone. Smaller cells come as one.

mod inks;
mod palette;
mod territory;
mod view;

pub use palette::{PALETTES, Palette, Rgba};
pub(crate) use territory::Territory;
pub use view::{Camera, Screen, View};

use crate::game::Game;
use crate::grid::{Grid, LANES, constant, load};
use crate::settings::Setting;
use alloc::vec::Vec;
use inks::Inks;
use territory::{BORDER, COLOR_BITS, LEVEL};
use wide::u8x16;

/// The pixels of a [`View`].
#[derive(Default)]
pub struct Picture {
    /// The cells, then the ground if the view is tiled, then two rows of shades to work in.
    buffer: Vec<u8x16>,
    /// Pixels from one layer to the next. Rows are written in whole vectors, so the last overhangs.
    layer_length: usize,
    view: View,
}

impl Picture {
    /// What the pixels show, and where they belong.
    pub fn view(&self) -> View {
        self.view
    }

    /// The RGBA bytes of the cells (0) or, if the view is tiled, the ground (1).
    pub fn layer(&self, layer: usize) -> &[u8] {
        let bytes: &[u8] = bytemuck::must_cast_slice(&self.buffer);
        &bytes[4 * layer * self.layer_length..][..4 * self.view.width * self.view.height]
    }

    pub(crate) fn paint(&mut self, game: &Game, view: View) {
        (self.view, self.layer_length) =
            (view, (view.width * view.height + LANES).next_multiple_of(4));
        let pixel_vectors = (self.layer_length / 4) << u32::from(view.is_tiled());
        let (row_vectors, scratch) =
            (view.width.div_ceil(LANES), view.width * view.shrink / LANES + 1);
        if self.buffer.len() < pixel_vectors + 2 * scratch {
            // Freeing first lets the new buffer reuse the memory.
            self.buffer = Vec::new();
            self.buffer = alloc::vec![u8x16::ZERO; pixel_vectors + 2 * scratch];
        }
        let (pixels, shades) = self.buffer.split_at_mut(pixel_vectors);
        let (pixels, (cells, ground)) =
            (bytemuck::must_cast_slice_mut(pixels), shades.split_at_mut(scratch));

        let (inks, map) = (Inks::new(game), game.territory.grid());
        for row in 0..view.height {
            if view.shrink > 1 {
                pool_row(map, view, row, cells);
            } else {
                let shows_map = game.settings.is_on(Setting::Territory);
                shade_row(map, view, row, shows_map, &mut cells[..row_vectors], ground);
                game.territory.draw_ripples(
                    view.x,
                    view.y + row,
                    bytemuck::must_cast_slice_mut(cells),
                );
            }
            inks.fill(&mut pixels[row * view.width..], &cells[..row_vectors]);
            if view.is_tiled() {
                inks.fill(
                    &mut pixels[self.layer_length + row * view.width..],
                    &ground[..row_vectors],
                );
            }
        }
    }
}

/// Shades one row, and lifts the ground where it meets a rival's.
#[inline(never)]
fn shade_row(
    map: &Grid,
    view: View,
    row: usize,
    shows_map: bool,
    cells: &mut [u8x16],
    ground: &mut [u8x16],
) {
    let (bytes, stride, start) = (map.bytes(), map.stride(), map.index(view.x, view.y + row));
    let (zero, color_bits, level) = (constant(0), constant(COLOR_BITS), constant(LEVEL));
    let border = constant(if shows_map { BORDER * LEVEL } else { 0 });
    let left_to_ground =
        constant(if view.is_tiled() { (BORDER + 1) * LEVEL + COLOR_BITS } else { 0 });
    let ground = &mut ground[..cells.len()];
    for vector in 0..cells.len() {
        let index = start + vector * LANES;
        let shade = load(bytes, index);
        macro_rules! rival {
            ($index:expr) => {{
                let other = load(bytes, $index);
                ((other ^ shade) & color_bits).min(other)
            }};
        }
        // A border one pixel wide would not be seen.
        let rivals = match view.scale {
            1 => zero,
            _ => {
                rival!(index - 1)
                    | rival!(index + 1)
                    | rival!(index - stride)
                    | rival!(index + stride)
            }
        };
        let height = level.max(border & !rivals.simd_eq(zero));
        ground[vector] = (shade & color_bits | height) & !shade.simd_eq(zero);
        let shade = shade.max(ground[vector]);
        cells[vector] = shade & !shade.min(left_to_ground).simd_eq(shade);
    }
}

/// Shades one row of a shrunken view with the brightest cell of each square, so none is lost.
#[inline(never)]
fn pool_row(map: &Grid, view: View, row: usize, shades: &mut [u8x16]) {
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
