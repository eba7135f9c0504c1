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
use crate::grid::{LANES, load};
use crate::settings::Setting;
use alloc::vec::Vec;
use inks::Inks;
use territory::{BORDER, COLOR_BITS, LEVEL};
use wide::u8x16;

/// The pixels of a [`View`].
#[derive(Default)]
pub struct Picture {
    /// The cells, then the ground if the view is tiled.
    pixels: Vec<u32>,
    /// Rows of shades, on their way to becoming pixels.
    shades: Vec<u32>,
    view: View,
}

impl Picture {
    /// What the pixels show, and where they belong.
    pub fn view(&self) -> View {
        self.view
    }

    /// The RGBA bytes of the cells (0) or, if the view is tiled, the ground (1).
    pub fn layer(&self, layer: usize) -> &[u8] {
        let length = self.view.width * self.view.height;
        bytemuck::must_cast_slice(&self.pixels[layer * length..][..length])
    }

    pub(crate) fn paint(&mut self, game: &Game, view: View) {
        let area = view.width * view.height;
        // Each row is written in whole vectors, and the last may overhang.
        let scratch = view.width * view.shrink + 2 * LANES;
        grow(&mut self.pixels, area * (1 + usize::from(view.is_tiled())));
        grow(&mut self.shades, scratch.div_ceil(2));
        self.view = view;

        let inks = Inks::new(game);
        let (cell_pixels, ground_pixels) = self.pixels.split_at_mut(area);
        let shades = bytemuck::must_cast_slice_mut(&mut self.shades);
        let (cells, ground) = shades.split_at_mut(scratch);
        for row in 0..view.height {
            let line = row * view.width..(row + 1) * view.width;
            if view.shrink > 1 {
                pool_row(game, view, row, cells);
            } else {
                shade_row(game, view, row, cells, ground);
            }
            inks.fill(&mut cell_pixels[line.clone()], cells);
            if view.is_tiled() {
                inks.fill(&mut ground_pixels[line], ground);
            }
        }
        if view.shrink == 1 {
            draw_ripples(game, view, &inks, cell_pixels);
        }
    }
}

/// Allocates only when the view has grown.
fn grow(buffer: &mut Vec<u32>, length: usize) {
    if buffer.len() < length {
        *buffer = Vec::new();
        *buffer = alloc::vec![0; length];
    }
}

/// Shades one row, and lifts the ground where it meets a rival's.
#[inline(never)]
fn shade_row(game: &Game, view: View, row: usize, cells: &mut [u8], ground: &mut [u8]) {
    let map = game.territory.grid();
    let (bytes, stride) = (map.bytes(), map.stride());
    let start = map.index(view.x, view.y + row);
    let splat = |byte: u8| core::hint::black_box(u8x16::splat(byte));
    let (color_bits, level, border) = (splat(COLOR_BITS), splat(LEVEL), splat(BORDER * LEVEL));
    let hidden_in_cells = splat(if view.is_tiled() { BORDER * LEVEL + COLOR_BITS } else { 0 });
    let shows_map = game.settings.is_on(Setting::Territory);

    let (cells, ground) = (cells.as_chunks_mut().0, ground.as_chunks_mut().0);
    for vector in 0..view.width.div_ceil(LANES) {
        let index = start + vector * LANES;
        let shade = load(bytes, index);
        let mut land = u8x16::ZERO;
        if shows_map {
            macro_rules! rival {
                ($index:expr) => {{
                    let other = load(bytes, $index);
                    ((other ^ shade) & color_bits).min(other)
                }};
            }
            let rivals =
                rival!(index - 1) | rival!(index + 1) | rival!(index - stride) | rival!(index + stride);
            let height = level.max(border & !rivals.simd_eq(u8x16::ZERO));
            land = (shade & color_bits | height) & !shade.simd_eq(u8x16::ZERO);
        }
        let shade = shade.max(land);
        cells[vector] = (shade & !shade.min(hidden_in_cells).simd_eq(shade)).to_array();
        ground[vector] = land.to_array();
    }
}

/// Shades one row of a shrunken view with the brightest cell of each square, so none is lost.
#[inline(never)]
fn pool_row(game: &Game, view: View, row: usize, shades: &mut [u8]) {
    let map = game.territory.grid();
    let top = view.y + row * view.shrink;
    let columns = (view.width * view.shrink).min(map.size().columns() - view.x);
    shades.fill(0);
    for y in top..(top + view.shrink).min(map.size().rows()) {
        let (start, vectors) = (map.index(view.x, y), shades.as_chunks_mut().0);
        for (vector, brightest) in vectors[..columns.div_ceil(LANES)].iter_mut().enumerate() {
            *brightest = u8x16::from_array(*brightest).max(load(map.bytes(), start + vector * LANES)).to_array();
        }
    }
    let mut x = 0;
    for pixel in 0..view.width {
        let (end, mut brightest) = ((x + view.shrink).min(columns), 0);
        while x < end {
            brightest = if shades[x] > brightest { shades[x] } else { brightest };
            x += 1;
        }
        shades[pixel] = brightest;
    }
}

/// Draws a widening ring round each recent arrival, behind anything brighter.
fn draw_ripples(game: &Game, view: View, inks: &Inks, pixels: &mut [u32]) {
    let map = game.territory.grid();
    game.territory.for_each_ripple_cell(|x, y, shade| {
        let (column, row) = (x.wrapping_sub(view.x), y.wrapping_sub(view.y));
        if column < view.width && row < view.height && map.row(y)[x] < shade {
            pixels[row * view.width + column] = inks.of(shade);
        }
    });
}
