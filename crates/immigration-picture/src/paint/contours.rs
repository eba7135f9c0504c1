//! Fine lines of equal height.

use super::blocks::{PRECISION, Taps};
use crate::fields::{Fields, LandRow, Row};
use crate::lanes::{LANES, narrow, to_floats, to_whole, widen};
use bytemuck::{must_cast, must_cast_slice, must_cast_slice_mut};
use wide::{f32x8, i16x8, u16x8};

/// Contours are 64 heights apart, so shifting a height in units by this leaves its place between two.
const SHIFT: u32 = 4;
/// They fade where the height climbs by less than this from one sample to the next, or they would smear.
const GENTLEST_SLOPE: f32 = 12.0;

/// How contours are drawn in one block.
#[derive(Clone, Copy, Default)]
pub(super) struct Pen {
    /// In sixteenths of a tone.
    tone: u16x8,
    /// The half tones that it loses for each height that a pixel is from the line.
    falloff: u16x8,
}

impl Pen {
    /// The tone that it adds at some heights.
    #[inline(always)]
    pub fn draw(&self, heights: i16x8) -> i16x8 {
        // The shift overflows into the sign, which puts the lines halfway between multiples of 64.
        let miss = u16x8::splat(1 << 15) - (heights << SHIFT).unsigned_abs();
        let eighths_of_height = (miss >> 7_u32).min(u16x8::splat(255));
        must_cast(self.tone.saturating_sub(eighths_of_height * self.falloff) << (PRECISION - 4))
    }
}

/// The pen at each of a row of samples, which keeps a line as fine on one slope as on another.
#[derive(Clone, Default)]
pub(super) struct Pens {
    tones: Row,
    falloffs: Row,
}

impl Pens {
    #[inline(never)]
    pub fn measure(
        &mut self,
        [above, own, below]: &[LandRow; 3],
        Fields { drawing, land, .. }: &Fields,
    ) {
        fn heights([_, _, _, heights]: &LandRow, start: usize) -> impl Iterator<Item = i16x8> {
            must_cast_slice::<_, u8>(heights)[start..].as_chunks().0.iter().copied().map(widen)
        }
        let falloff = 2.0 * drawing.contour_tone / (drawing.contour_width * land.across.step);
        let [tones, falloffs] = [&mut self.tones, &mut self.falloffs].map(|row| {
            land.fit(row);
            must_cast_slice_mut::<_, u8>(row)[1..].as_chunks_mut::<LANES>().0
        });
        let around =
            heights(own, 0).zip(heights(own, 2)).zip(heights(above, 1).zip(heights(below, 1)));
        for ((tones, falloffs), ((left, right), (above, below))) in
            tones.iter_mut().zip(falloffs).zip(around)
        {
            let (across, down) = (to_floats(right - left), to_floats(below - above));
            let slope = ((across * across + down * down).sqrt() * 0.5).fast_max(f32x8::ONE);
            *tones = narrow(to_whole(
                (slope / GENTLEST_SLOPE).fast_min(f32x8::ONE) * drawing.contour_tone,
            ));
            *falloffs = narrow(to_whole(falloff / slope + 0.5));
        }
    }

    #[inline(always)]
    pub fn of(&self, taps: &Taps) -> Pen {
        Pen {
            tone: must_cast(taps.nearest(&self.tones) << 4_u32),
            falloff: must_cast(taps.nearest(&self.falloffs)),
        }
    }
}
