//! The smooth ground of a living look, with its contours or its drops.

use super::blocks::{Block, Edge, Taps, UNIT, Weights, in_units};
use super::coasts::Coasts;
use crate::fields::{Fields, LandRow, Reader};
use crate::lanes::{fraction, mix, to_floats, to_whole};
use crate::memory::Living;
use alloc::vec::Vec;
use wide::{f32x8, i16x8};

/// Contours are 64 heights apart, so shifting a height in units by this leaves its place between two.
const CONTOUR_SHIFT: u32 = 4;
/// Contours fade where the height climbs by less than this from one sample to the next, or they would smear.
const GENTLEST_SLOPE: f32 = 12.0;
/// A drop is wherever there is this much liquid.
const DROP_LEVEL: f32 = 76.0;
/// About how fast the liquid grows there, from one sample to the next.
const DROP_SLOPE: f32 = 170.0;
/// The share of the liquid's slope down the screen that is added to a drop's tone, as a gloss.
const GLOSS: f32 = 0.3;

/// What a block needs for all the rows of pixels that are in one row of samples.
#[derive(Clone, Copy, Default)]
struct Band {
    owner: i16x8,
    /// Along that row of samples, and those above and below it.
    tones: [i16x8; 3],
    heights: [i16x8; 3],
    /// How fast a contour's tone falls off with height, so that it is as fine on any slope.
    falloff: i16x8,
    contour_tone: i16x8,
}

#[derive(Default)]
pub(super) struct Ground {
    taps: Vec<Taps>,
    /// The middle one of `rows`.
    row: Option<usize>,
    rows: [LandRow; 3],
    bands: Vec<Band>,
    coasts: Coasts,
}

impl Ground {
    pub fn begin(&mut self, fields: &Fields, width: usize) {
        Taps::lay_out(&fields.land.across, width, &mut self.taps);
        self.bands.resize(self.taps.len(), Band::default());
        self.row = None;
    }

    pub fn paint(
        &mut self,
        fields: &Fields,
        living: &Living,
        reader: &mut Reader,
        y: usize,
        blocks: &mut [Block],
    ) {
        let position = fields.land.down.position(y);
        let row = position as usize;
        if self.row != Some(row) {
            for next in self.row.map_or(row - 1, |last| last + 2)..=row + 1 {
                self.move_down(fields, living, reader, next);
            }
            self.row = Some(row);
            self.measure_bands(fields);
            self.coasts.find(&self.taps, &self.rows, fields);
        }
        let along = position - row as f32;
        self.paint_ground(Weights::at(along), blocks);
        self.coasts.paint(fields, Weights::at(along), blocks);
        if fields.brush.drop_tone > 0.0 {
            self.paint_drops(fields, along, blocks);
        }
    }

    /// Takes in another row of samples at the bottom.
    #[inline(never)]
    fn move_down(&mut self, fields: &Fields, living: &Living, reader: &mut Reader, row: usize) {
        self.rows.swap(0, 1);
        self.rows.swap(1, 2);
        reader.read_land(fields, living, row, &mut self.rows[2]);
        let [_, _, tones, heights] = &self.rows[2];
        for (band, taps) in self.bands.iter_mut().zip(&self.taps) {
            band.tones = [band.tones[1], band.tones[2], taps.smooth(taps.load(tones))];
            band.heights = [band.heights[1], band.heights[2], taps.smooth(taps.load(heights))];
        }
    }

    #[inline(never)]
    fn measure_bands(&mut self, Fields { brush, land, .. }: &Fields) {
        let [owners, _, _, heights] = &self.rows[1];
        let per_slope = brush.contour_tone * f32::from(i16::MAX)
            / (brush.contour_width * land.across.step * (1 << CONTOUR_SHIFT) as f32);
        for (band, taps) in self.bands.iter_mut().zip(&self.taps) {
            let heights = taps.load(heights);
            let across = to_floats(taps.pick(heights, 2) - taps.pick(heights, 0)) * 0.5;
            let down = to_floats(band.heights[2] - band.heights[0]) * (0.5 / UNIT);
            let slope = (across * across + down * down).sqrt().fast_max(f32x8::ONE);
            band.falloff = to_whole(per_slope / slope);
            band.contour_tone = to_whole((slope / GENTLEST_SLOPE).fast_min(f32x8::ONE) * (brush.contour_tone * UNIT));
            band.owner = taps.nearest(owners);
        }
    }

    #[inline(never)]
    fn paint_ground(&self, weights: Weights, blocks: &mut [Block]) {
        let halfway = i16x8::splat(i16::MIN);
        for (block, band) in blocks.iter_mut().zip(&self.bands) {
            let miss = ((weights.blend(band.heights) << CONTOUR_SHIFT) ^ halfway).saturating_abs();
            let contour = (band.contour_tone - miss.mul_scale_round(band.falloff)).max(i16x8::ZERO);
            *block = Block { owner: band.owner, tone: weights.blend(band.tones) + contour };
        }
    }

    #[inline(never)]
    fn paint_drops(&self, Fields { brush, land, .. }: &Fields, along: f32, blocks: &mut [Block]) {
        let edge = Edge::new(DROP_LEVEL * UNIT, DROP_SLOPE * UNIT * land.across.step);
        let (weights, drop_tone) = (Weights::at(along), in_units(brush.drop_tone));
        let [along, gloss] = [along, GLOSS].map(|share| i16x8::splat(fraction(share)));
        for (block, band) in blocks.iter_mut().zip(&self.bands) {
            let [above, own, below] = band.heights;
            let (liquid, slope) =
                (weights.blend(band.heights), mix(own - above, below - own, along));
            let tone = drop_tone + (liquid >> 2_u32) + slope.mul_scale_round(gloss);
            block.tone = mix(block.tone, tone, edge.past(liquid));
        }
    }
}
