//! A frame as RGBA pixels.

use super::blocks::{Block, PRECISION, in_units};
use super::ground::Ground;
use super::spots::Spots;
use crate::color::{Pixel, Ramps, TONES};
use crate::fields::{Frame, Reader};
use crate::lanes::LANES;
use alloc::vec::Vec;
use core::array::from_fn;
use wide::i16x8;

/// A stripe of this many pixels is still in the processor's cache when the canvas takes it.
const STRIPE_PIXELS: usize = 1 << 17;
/// What the dither adds for a pixel across, and for one down. They are 65,536 over the plastic
/// number and over its square, which spreads it evenly.
const DITHER_STEPS: [usize; 2] = [49_472, 37_345];

/// Paints frames, a stripe at a time. It holds only room to work in, so one can serve many scenes.
#[derive(Default)]
pub struct Painter {
    reader: Reader,
    ground: Ground,
    spots: Spots,
    /// One row.
    blocks: Vec<Block>,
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
        self.blocks.resize(width.div_ceil(LANES), Block::default());
        self.ground.begin(&fields, width);
        self.spots.begin(&fields, width);

        for top in (0..height).step_by(stripe_rows) {
            let rows = stripe_rows.min(height - top);
            for y in top..top + rows {
                if let Some(living) = frame.living {
                    self.ground.paint(&fields, living, &mut self.reader, y, &mut self.blocks);
                }
                self.spots.paint(&fields, &mut self.reader, y, &mut self.blocks);
                let pixels = &mut self.pixels[(y - top) * width..];
                color_row(&self.blocks, frame.ramps, fields.brush.grain, y, pixels);
            }
            show(self.pixels[..rows * width].as_flattened(), top);
        }
    }
}

/// Dithers each tone, so that dark gradients show no bands, and looks it up in its owner's ramp.
#[inline(never)]
fn color_row(blocks: &[Block], ramps: &Ramps, grain: f32, y: usize, pixels: &mut [Pixel]) {
    let [across, down] = DITHER_STEPS;
    let mut dither =
        i16x8::from_array(from_fn(|x| (x * across).wrapping_add(y.wrapping_mul(down)) as i16));
    let (grain, half, brightest) = (in_units(grain), in_units(0.5), i16x8::splat(TONES as i16 - 1));
    for (block, pixels) in blocks.iter().zip(pixels.as_chunks_mut::<LANES>().0) {
        let tone = (block.tone + half + dither.mul_scale_round(grain)) >> PRECISION;
        let entries = block.owner << TONES.ilog2() | tone.max(i16x8::ZERO).min(brightest);
        for (pixel, entry) in pixels.iter_mut().zip(entries.to_array()) {
            *pixel = ramps[entry as usize % ramps.len()];
        }
        dither += i16x8::splat((LANES * across) as i16);
    }
}
