//! A frame as RGBA pixels: one a cell, for the browser to scale.
//!
//! Cells large enough to show gaps come as two layers, flat territory below and cells above, so
//! that the page can cut the gaps out of the cells alone. Smaller cells come as one.

use crate::rows::{bordered_row, copy_row, pooled_row};
use crate::scene::Frame;
use crate::shade::LANES;
use crate::tones::{Pixel, Tones};
use alloc::vec::Vec;
use bytemuck::must_cast_slice_mut;
use wide::u8x16;

/// A stripe of this many pixels is still in the processor's cache when the canvas takes it.
const STRIPE_PIXELS: usize = 1 << 18;

/// One of the two images that make up a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// The cells and their afterglow, and the territory too unless the view is tiled.
    Cells,
    /// What lies under the cells of a tiled view.
    Territory,
}

/// Some whole rows of one layer of a picture.
pub struct Stripe<'a> {
    /// The layer that they belong to.
    pub layer: Layer,
    /// The first of them, counted from the top of the picture.
    pub top: usize,
    /// As RGBA.
    pub pixels: &'a [u8],
}

/// Paints frames, a stripe at a time. It holds only room to work in, so one can serve many scenes.
#[derive(Default)]
pub struct Painter {
    cells: LayerBuffer,
    territory: LayerBuffer,
}

#[derive(Default)]
struct LayerBuffer {
    /// One row.
    shades: Vec<u8x16>,
    /// One stripe.
    pixels: Vec<Pixel>,
}

impl LayerBuffer {
    fn resize(&mut self, shades: usize, pixels: usize) {
        self.shades.resize(shades.div_ceil(LANES), u8x16::ZERO);
        // Rows are written in whole vectors, so the last overhangs.
        self.pixels.resize(pixels + LANES, [0; 4]);
    }

    fn stripe(&self, layer: Layer, top: usize, length: usize) -> Stripe<'_> {
        Stripe { layer, top, pixels: self.pixels[..length].as_flattened() }
    }
}

impl Painter {
    /// Paints a frame from the top down, and gives each stripe to `show`.
    pub fn paint(&mut self, frame: Frame, mut show: impl FnMut(Stripe)) {
        let view = frame.view;
        let stripe_rows = view.height.min(1 + STRIPE_PIXELS / view.width);
        self.cells.resize(view.width * view.shrink, view.width * stripe_rows);
        self.territory
            .resize(view.width, if view.is_tiled() { view.width * stripe_rows } else { 0 });
        let tones = Tones::new(frame.style, view.is_tiled());

        for top in (0..view.height).step_by(stripe_rows) {
            let rows = stripe_rows.min(view.height - top);
            for row in 0..rows {
                self.shade_row(frame, top + row);
                let (Self { cells, territory }, start) = (&mut *self, row * view.width);
                let cell_shades = &cells.shades[..view.width.div_ceil(LANES)];
                tones.paint_cells(cell_shades, &mut cells.pixels[start..]);
                if view.is_tiled() {
                    tones.paint_territory(&territory.shades, &mut territory.pixels[start..]);
                }
            }
            show(self.cells.stripe(Layer::Cells, top, rows * view.width));
            if view.is_tiled() {
                show(self.territory.stripe(Layer::Territory, top, rows * view.width));
            }
        }
    }

    fn shade_row(&mut self, frame: Frame, row: usize) {
        let (view, cells) = (frame.view, &mut self.cells.shades[..]);
        if view.shrink > 1 {
            return pooled_row(frame, row, cells);
        }
        if view.scale > 1 {
            bordered_row(frame, row, cells, &mut self.territory.shades);
        } else {
            // A border one pixel wide would not be seen.
            copy_row(frame, row, cells);
        }
        frame.ripples.draw(view.x, view.y + row, must_cast_slice_mut(cells));
    }
}
