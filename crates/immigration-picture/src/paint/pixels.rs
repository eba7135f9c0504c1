//! The last pass, from owners and tones to colours.

use super::blocks::{Block, PRECISION, in_units};
use crate::color::{Pixel, Ramps};
use crate::lanes::LANES;
use core::array::from_fn;
use core::hint::black_box;
use wide::i16x8;

/// What the dither adds for a pixel across, and for one down. They are 65,536 over the plastic
/// number and over its square, which spreads it evenly.
const DITHER_STEPS: [usize; 2] = [49_472, 37_345];

/// Colours a row, with up to a tone added or taken at each pixel so that dark gradients show no bands.
#[inline(never)]
pub(super) fn color_dithered(
    blocks: &[Block],
    ramps: &Ramps,
    y: usize,
    pixels: &mut [[Pixel; LANES]],
) {
    let [across, down] = DITHER_STEPS;
    let mut dither =
        i16x8::from_array(from_fn(|x| (x * across).wrapping_add(y.wrapping_mul(down)) as i16));
    // Browsers rebuild a literal vector each time round a loop, and keep these in registers.
    let [step, brightest] = black_box([i16x8::splat((LANES * across) as i16), in_units(255.0)]);
    for (block, pixels) in blocks.iter().zip(pixels) {
        let tone = (block.tone + (dither >> (15 - PRECISION))).max(i16x8::ZERO).min(brightest);
        color(Block { tone, ..*block }, ramps, pixels);
        dither += step;
    }
}

/// Looks each tone up in its owner's ramp.
#[inline(always)]
pub(super) fn color(block: Block, ramps: &Ramps, pixels: &mut [Pixel; LANES]) {
    for (pixel, entry) in pixels.iter_mut().zip(block.ramp_entries()) {
        *pixel = ramps[entry as usize % ramps.len()];
    }
}
