//! The size and tone that each cell is drawn with, which swell and fade between generations.

use super::heat::{DEGREE, HOTTEST, HeatMap, warmth};
use super::plane::Plane;
use super::shade::{ALIVE, LEVEL, ShadeMap};
use crate::lanes::{high_nibbles, mix_bytes};
use crate::look::LookParameters;
use core::array::from_fn;
use immigration_core::Size;
use wide::{i16x8, u8x16};

/// The afterglow of a dead cell shrinks to nothing in this many generations.
const AFTERGLOW_GENERATIONS: u8 = 5;

#[derive(Clone)]
pub(crate) struct Spots {
    /// At 255 a spot is as wide as its cell.
    pub sizes: Plane,
    pub tones: Plane,
}

impl Spots {
    pub fn new(size: Size) -> Self {
        Self { sizes: Plane::new(size), tones: Plane::new(size) }
    }

    /// Moves each spot a fraction of the way to how its cell is now.
    pub fn ease(
        &mut self,
        shades: &ShadeMap,
        heat: &HeatMap,
        parameters: &LookParameters,
        fraction: i16,
    ) {
        let LookParameters { resting, hot, afterglow_size, .. } = parameters;
        let by_heat = |cold: f32, hot: f32| table(&|nibble| cold + (hot - cold) * warmth(nibble));
        let live_sizes = by_heat(255.0 * resting.size, 255.0 * hot.size);
        let live_tones = by_heat(resting.tone, hot.tone);
        let afterglow_sizes = table(&|age| {
            let left = (1.0 - age as f32 / f32::from(AFTERGLOW_GENERATIONS)).max(0.0);
            255.0 * afterglow_size * left
        });
        let [alive, hottest, afterglow_tone] =
            [ALIVE * LEVEL, HOTTEST * DEGREE, resting.tone as u8].map(u8x16::splat);
        let fraction = i16x8::splat(fraction);

        let cells = shades.plane.vectors.iter().zip(&heat.plane.vectors);
        let spots = self.sizes.vectors.iter_mut().zip(&mut self.tones.vectors);
        for ((sizes, tones), (&shades, &traces)) in spots.zip(cells) {
            let (is_alive, heat) = (shades.simd_ge(alive), high_nibbles(traces));
            let cooled = hottest.saturating_sub(traces & hottest);
            let afterglow =
                afterglow_sizes.shuffle_zeroing(high_nibbles(cooled.saturating_add(cooled)));
            *sizes = mix_bytes(
                *sizes,
                is_alive.select(live_sizes.shuffle_zeroing(heat), afterglow),
                fraction,
            );
            *tones = mix_bytes(
                *tones,
                is_alive.select(live_tones.shuffle_zeroing(heat), afterglow_tone),
                fraction,
            );
        }
    }
}

#[inline(never)]
fn table(entry: &dyn Fn(usize) -> f32) -> u8x16 {
    u8x16::from_array(from_fn(|index| entry(index) as u8))
}
