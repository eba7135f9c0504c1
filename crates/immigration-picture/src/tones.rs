//! Turns shades into pixels, sixteen at a time. Territory and afterglow are translucent, so any
//! background shows through.

use crate::shade::{ALIVE, LANES, LEVEL, OWNER_BITS, shade};
use crate::style::Style;
use bytemuck::must_cast;
use core::hint::black_box;
use immigration_core::MAX_COLORS;
use wide::{u8x16, u16x8};

/// Red, green, blue and opacity.
pub(crate) type Pixel = [u8; 4];

/// Opacity by pairs of levels: no owner, territory, border, the afterglow, and alive.
const OPACITY: [u8; 16] = [0, 44, 98, 56, 62, 70, 78, 88, 98, 110, 122, 136, 152, 170, 255, 255];
/// The same, with nothing for territory and its borders.
const GLOW_OPACITY: [u8; 16] = {
    let mut opacity = OPACITY;
    (opacity[1], opacity[2]) = (0, 0);
    opacity
};
/// Afterglow from this level up is halfway between a colour and its deep tone.
const WARM: u8 = ALIVE - 9;

/// A style as tables, each of which a vector of shades looks up at once.
pub(crate) struct Tones {
    /// Red, green and blue: of the eight owners' deep tones, then of their warm ones.
    tones: [u8x16; 3],
    /// Likewise: what takes each owner's warm tone to its full colour.
    lifts: [u8x16; 3],
    cell_opacity: u8x16,
    territory_opacity: u8x16,
}

impl Tones {
    pub fn new(style: &Style, is_tiled: bool) -> Self {
        let (mut tones, mut lifts) = ([[0; LANES]; 3], [[0; LANES]; 3]);
        for color in 1..=MAX_COLORS {
            let (ink, owner) = (style.inks.of(color), usize::from(shade(color, 0)));
            let deep = if style.inks.background.is_dark() { ink.deepened() } else { ink };
            for channel in 0..3 {
                let warm = deep.0[channel].midpoint(ink.0[channel]);
                tones[channel][owner] = deep.0[channel];
                tones[channel][owner + usize::from(MAX_COLORS)] = warm;
                lifts[channel][owner] = ink.0[channel].wrapping_sub(warm);
            }
        }
        let territory_opacity = if style.shows_territory { OPACITY } else { GLOW_OPACITY };
        // Tiled cells leave the territory to the layer below.
        let cell_opacity = if is_tiled { GLOW_OPACITY } else { territory_opacity };
        Self {
            tones: tones.map(u8x16::from_array),
            lifts: lifts.map(u8x16::from_array),
            cell_opacity: u8x16::from_array(cell_opacity),
            territory_opacity: u8x16::from_array(territory_opacity),
        }
    }

    /// Writes the pixels of cells' shades, from the start of `pixels`.
    pub fn paint_cells(&self, shades: &[u8x16], pixels: &mut [Pixel]) {
        // Browsers rebuild a literal vector each time round a loop, and keep these in registers.
        let [owner_bits, warm_tones, warm, alive] =
            black_box([OWNER_BITS, MAX_COLORS, WARM * LEVEL, ALIVE * LEVEL].map(u8x16::splat));
        for (&shades, pixels) in shades.iter().zip(pixels.as_chunks_mut().0) {
            let tone = shades & owner_bits | warm_tones.min(shades.max(warm).simd_eq(shades));
            // Any shade but a live cell's is off the table, and lifts nothing.
            let lift = shades - alive;
            let channel = |index: usize| {
                self.tones[index].shuffle_zeroing(tone) + self.lifts[index].shuffle_zeroing(lift)
            };
            let opacity = self.cell_opacity.shuffle_zeroing(level_pairs(shades));
            *pixels = interleaved(channel(0), channel(1), channel(2), opacity);
        }
    }

    /// The same for shades of territory, which have only deep tones.
    pub fn paint_territory(&self, shades: &[u8x16], pixels: &mut [Pixel]) {
        for (&shades, pixels) in shades.iter().zip(pixels.as_chunks_mut().0) {
            let tone = shades & u8x16::splat(OWNER_BITS);
            let channel = |index: usize| self.tones[index].shuffle_zeroing(tone);
            let opacity = self.territory_opacity.shuffle_zeroing(level_pairs(shades));
            *pixels = interleaved(channel(0), channel(1), channel(2), opacity);
        }
    }
}

/// Half of each shade's level, rounded up: an index into [`OPACITY`].
#[inline(always)]
fn level_pairs(shades: u8x16) -> u8x16 {
    // Processors shift bytes only in pairs, so the mask drops what came from the next byte.
    let shifted = must_cast::<_, u16x8>(shades + u8x16::splat(LEVEL)) >> 4;
    must_cast::<_, u8x16>(shifted) & u8x16::splat(0xf)
}

#[inline(always)]
fn interleaved(red: u8x16, green: u8x16, blue: u8x16, opacity: u8x16) -> [Pixel; LANES] {
    let zip = |a: u8x16, b: u8x16| [a.interleave_low(b), a.interleave_high(b)];
    let (red_blue, green_opacity) = (zip(red, blue), zip(green, opacity));
    must_cast([zip(red_blue[0], green_opacity[0]), zip(red_blue[1], green_opacity[1])])
}
