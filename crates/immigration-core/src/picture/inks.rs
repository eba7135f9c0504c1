//! Turns shades into pixels, sixteen at a time. Ground and afterglow are translucent, so any
//! background shows through.

use super::territory::{ALIVE, COLOR_BITS, LEVEL};
use crate::cell::encode;
use crate::game::Game;
use crate::grid::{LANES, constant, shifted_right};
use crate::settings::Setting;
use wide::u8x16;

/// Opacity by pairs of levels: unowned, ground, border, the afterglow, and alive.
const OPACITY: [u8; 16] = [0, 44, 98, 56, 62, 70, 78, 88, 98, 110, 122, 136, 152, 170, 255, 255];
/// Afterglow from this level up is halfway between a colour and its deep tone.
const WARM: u8 = ALIVE - 9;

pub(super) struct Inks {
    /// Red, green and blue: of the eight deep tones, then of the eight warm ones.
    tones: [[u8; 16]; 3],
    /// Likewise: what takes each of the warm tones to its full colour.
    lifts: [[u8; 16]; 3],
    /// For the cells' layer.
    glow: [u8; 16],
    /// For the ground's.
    ground: [u8; 16],
}

impl Inks {
    pub fn new(game: &Game, is_tiled: bool) -> Self {
        let mut inks =
            Self { tones: [[0; 16]; 3], lifts: [[0; 16]; 3], glow: OPACITY, ground: OPACITY };
        let is_dark = game.ink(0).is_dark();
        for color in 1..9 {
            let (ink, place) = (game.ink(color), usize::from(encode(color) & COLOR_BITS));
            let deep = if is_dark { ink.deepened() } else { ink };
            for channel in 0..3 {
                let warm = deep.0[channel].midpoint(ink.0[channel]);
                inks.tones[channel][place] = deep.0[channel];
                inks.tones[channel][place + 8] = warm;
                inks.lifts[channel][place] = ink.0[channel].wrapping_sub(warm);
            }
        }
        let hides_map = !game.settings.is_on(Setting::Territory);
        if hides_map {
            (inks.ground[1], inks.ground[2]) = (0, 0);
        }
        // Tiled cells leave the map to the layer below.
        if hides_map || is_tiled {
            (inks.glow[1], inks.glow[2]) = (0, 0);
        }
        inks
    }

    /// Writes the pixels of `shades` from the start of `pixels`. Ground needs half the work.
    #[inline(never)]
    pub fn fill<const IS_GROUND: bool>(&self, pixels: &mut [u32], shades: &[u8x16]) {
        let [tones, lifts]: [[u8x16; 3]; 2] = bytemuck::must_cast([self.tones, self.lifts]);
        let opacity = u8x16::from_array(if IS_GROUND { self.ground } else { self.glow });
        let (color_bits, level) = (constant(COLOR_BITS), constant(LEVEL));
        let (warm, alive) = (constant(WARM * LEVEL), constant(ALIVE * LEVEL));
        let (pixels, nibble) = (pixels.as_chunks_mut::<LANES>().0, constant(0xf));
        // The `min` only spares the loop its bounds checks, here and in the picture's other loops.
        debug_assert!(shades.len() <= pixels.len());
        for index in 0..shades.len().min(pixels.len()) {
            let shades = shades[index];
            let mut tone = shades & color_bits;
            if !IS_GROUND {
                tone |= level.min(shades.max(warm).simd_eq(shades));
            }
            macro_rules! channel {
                ($channel:literal) => {{
                    let tone = tones[$channel].shuffle_zeroing(tone);
                    // Any shade but a live cell's is off the table, and lifts nothing.
                    if IS_GROUND {
                        tone
                    } else {
                        tone + lifts[$channel].shuffle_zeroing(shades - alive)
                    }
                }};
            }
            let alpha = opacity.shuffle_zeroing(shifted_right(shades + level, 4) & nibble);
            let (red_blue, green_alpha) = (zip(channel!(0), channel!(2)), zip(channel!(1), alpha));
            let halves = [zip(red_blue[0], green_alpha[0]), zip(red_blue[1], green_alpha[1])];
            pixels[index] = bytemuck::must_cast(halves);
        }
    }
}

#[inline(always)]
fn zip(a: u8x16, b: u8x16) -> [u8x16; 2] {
    [a.interleave_low(b), a.interleave_high(b)]
}
