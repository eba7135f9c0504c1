//! Enlarges a frame's fields to pixels. `picture.frag` does the same on a GPU, and must be changed
//! with it.
//!
//! A row of the picture is worked on in *blocks* of eight pixels. Each file here is one pass over it.

mod blocks;
mod coasts;
mod contours;
mod ground;
mod pixels;
mod spots;

use crate::color::Pixel;
use crate::fields::{Fields, Frame, Reader};
use crate::lanes::LANES;
use alloc::vec::Vec;
use blocks::Block;
use core::array::from_fn;
use ground::GroundPass;
use pixels::{color, color_dithered};
use spots::SpotPass;

/// The painter again, in GLSL ES 3.0. It takes what [`Textures`](crate::Textures) packs.
pub const FRAGMENT_SHADER: &str = include_str!("picture.frag");
/// What goes with that.
pub const VERTEX_SHADER: &str = include_str!("picture.vert");

/// A stripe of this many pixels is still in the processor's cache when the canvas takes it.
const STRIPE_PIXELS: usize = 1 << 17;

/// Paints frames, a stripe at a time. It holds only room to work in, so one can serve many pictures.
#[derive(Clone, Default)]
pub struct Painter {
    reader: Reader,
    ground: GroundPass,
    spots: SpotPass,
    /// The columns of pixels in each block of a row.
    columns: Vec<[usize; LANES]>,
    /// One row.
    blocks: Vec<Block>,
    /// The territory under one row of tiles, which many rows of pixels share.
    territory: Vec<[Pixel; LANES]>,
    /// One stripe.
    pixels: Vec<Pixel>,
}

impl Painter {
    /// Paints a frame from the top down. `show` gets some whole rows at a time, as RGBA, with the
    /// number of the first.
    pub fn paint(&mut self, frame: Frame, show: &mut dyn FnMut(&[u8], usize)) {
        let ([width, height], fields) = (frame.pixels(), frame.fields());
        let stripe_rows = height.min(1 + STRIPE_PIXELS / width);
        // Rows are written in whole blocks, so the last overhangs.
        self.pixels.resize(width * stripe_rows + LANES, [0; 4]);
        self.begin(&fields, width, &|column| column);
        self.territory.resize(self.blocks.len(), Default::default());

        for top in (0..height).step_by(stripe_rows) {
            let rows = stripe_rows.min(height - top);
            for y in top..top + rows {
                let start = (y - top) * width;
                match frame.animation {
                    Some(_) => self.paint_animated_row(&fields, y, start),
                    None => self.paint_tiled_row(&fields, y, start),
                }
            }
            show(self.pixels[..rows * width].as_flattened(), top);
        }
    }

    /// Gets ready for rows of so many pixels, given the column of the picture that each is in.
    pub(crate) fn begin(
        &mut self,
        fields: &Fields,
        pixels: usize,
        column_of: &dyn Fn(usize) -> usize,
    ) {
        let last = fields.frame.pixels()[0] - 1;
        let block = |start: usize| from_fn(|lane| column_of(start + lane).min(last));
        self.columns.clear();
        self.columns.extend((0..pixels).step_by(LANES).map(block));
        self.blocks.resize(self.columns.len(), Block::default());
        if fields.frame.animation.is_some() {
            self.ground.begin(fields, &self.columns);
        }
        self.spots.begin(fields, &self.columns);
    }

    /// The owners and tones of a row. Rows must be asked for from the top down.
    pub(crate) fn blocks(&mut self, fields: &Fields, y: usize) -> &[Block] {
        self.spots.move_to(fields, &mut self.reader, y);
        match fields.frame.animation {
            Some(animation) => {
                self.ground.paint(fields, animation, &mut self.reader, y, &mut self.blocks)
            }
            None => {
                self.blocks.iter_mut().zip(self.spots.territory()).for_each(|(to, from)| *to = from)
            }
        }
        for (index, spots) in self.spots.in_row(fields, y) {
            self.blocks[index] = spots.over(self.blocks[index]);
        }
        &self.blocks
    }

    fn paint_animated_row(&mut self, fields: &Fields, y: usize, start: usize) {
        self.blocks(fields, y);
        color_dithered(&self.blocks, fields.frame.ramps, y, self.pixels[start..].as_chunks_mut().0);
    }

    /// It colours the territory once for each row of tiles, and then only the blocks that have a tile.
    fn paint_tiled_row(&mut self, fields: &Fields, y: usize, start: usize) {
        if self.spots.move_to(fields, &mut self.reader, y) {
            for ((block, pixels), territory) in
                self.blocks.iter_mut().zip(&mut self.territory).zip(self.spots.territory())
            {
                *block = territory;
                color(territory, fields.frame.ramps, pixels);
            }
        }
        let pixels = self.pixels[start..].as_chunks_mut().0;
        pixels[..self.territory.len()].copy_from_slice(&self.territory);
        for (index, spots) in self.spots.in_row(fields, y) {
            color(spots.over(self.blocks[index]), fields.frame.ramps, &mut pixels[index]);
        }
    }
}
