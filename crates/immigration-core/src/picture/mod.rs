//! The board as RGBA pixels: one a cell, for the browser to scale.
//!
//! Cells large enough to show gaps come as two layers, flat ground below and cells above, so that
//! the page can cut the gaps out of the cells alone. Smaller cells come as one.

mod inks;
mod palette;
mod rows;
mod territory;
mod view;

pub use palette::{PALETTES, Palette, Rgba};
pub(crate) use territory::Territory;
pub use view::{Camera, Screen, View};

use crate::game::Game;
use crate::grid::LANES;
use crate::settings::Setting;
use alloc::vec::Vec;
use bytemuck::{must_cast_slice, must_cast_slice_mut};
use inks::Inks;
use rows::{pool_row, shade_row};
use wide::u8x16;

/// A stripe of this many pixels is still in the processor's cache when the canvas takes it.
const STRIPE_PIXELS: usize = 1 << 18;

/// Some rows of one layer of a picture.
pub struct Stripe<'a> {
    /// What the whole picture shows, and where it belongs.
    pub view: View,
    /// The cells (0) or, if the view is tiled, the ground (1).
    pub layer: usize,
    /// Its first row in the picture.
    pub top: usize,
    /// As RGBA.
    pub pixels: &'a [u8],
}

/// Paints pictures, a stripe at a time.
#[derive(Default)]
pub(crate) struct Painter {
    /// A stripe of each layer, then two rows of shades to work in.
    buffer: Vec<u8x16>,
}

impl Painter {
    pub fn paint(&mut self, game: &Game, view: View, mut show: impl FnMut(Stripe)) {
        let rows = view.height.min(1 + STRIPE_PIXELS / view.width);
        // Rows are written in whole vectors, so the last overhangs.
        let layer_vectors = rows * view.width / 4 + LANES;
        let (row_vectors, scratch) =
            (view.width.div_ceil(LANES), view.width * view.shrink / LANES + 1);
        if self.buffer.len() < 2 * (layer_vectors + scratch) {
            // Freeing first lets the new buffer reuse the memory.
            self.buffer = Vec::new();
            self.buffer = alloc::vec![u8x16::ZERO; 2 * (layer_vectors + scratch)];
        }
        let (pixels, shades) = self.buffer.split_at_mut(2 * layer_vectors);
        let (pixels, layer_length) = (must_cast_slice_mut(pixels), 4 * layer_vectors);
        let (cells, ground) = shades.split_at_mut(scratch);

        let (inks, map) = (Inks::new(game, view.is_tiled()), game.territory.grid());
        let shows_map = game.settings.is_on(Setting::Territory);
        for top in (0..view.height).step_by(rows) {
            let bottom = view.height.min(top + rows);
            for row in top..bottom {
                if view.shrink > 1 {
                    pool_row(map, view, row, cells);
                } else {
                    shade_row(map, view, row, shows_map, &mut cells[..row_vectors], ground);
                    game.territory.draw_ripples(view.x, view.y + row, must_cast_slice_mut(cells));
                }
                let start = (row - top) * view.width;
                inks.fill::<false>(&mut pixels[start..], &cells[..row_vectors]);
                if view.is_tiled() {
                    inks.fill::<true>(&mut pixels[layer_length + start..], &ground[..row_vectors]);
                }
            }
            for layer in 0..1 + usize::from(view.is_tiled()) {
                let pixels = &pixels[layer * layer_length..][..(bottom - top) * view.width];
                show(Stripe { view, layer, top, pixels: must_cast_slice(pixels) });
            }
        }
    }
}
