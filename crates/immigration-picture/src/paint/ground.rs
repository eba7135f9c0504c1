//! The smooth ground of an animated look, with its contours or its drops.

use super::blocks::{Block, Curve, Edge, Taps, UNIT, Weights, in_units};
use super::coasts::Coasts;
use super::contours::{Pen, Pens};
use crate::fields::{Fields, LandRow, Reader};
use crate::lanes::{LANES, fraction, mix};
use crate::memory::Animation;
use alloc::vec::Vec;
use wide::i16x8;

/// About how fast the liquid grows at the edge of a drop, from one sample to the next.
const DROP_SLOPE: f32 = 170.0;
/// The share of the liquid's slope down the screen that is added to a drop's tone, as a gloss.
const GLOSS: f32 = 0.3;

/// What a block needs for all the rows of pixels that are in one row of samples.
#[derive(Clone, Copy, Default)]
struct Band {
    owner: i16x8,
    tones: Curve,
    heights: Curve,
    pen: Pen,
}

/// A block's tones and heights along three rows of samples.
#[derive(Clone, Copy, Default)]
struct Levels {
    tones: [i16x8; 3],
    heights: [i16x8; 3],
}

#[derive(Clone, Default)]
pub(super) struct GroundPass {
    taps: Vec<Taps>,
    /// The middle one of `rows`.
    row: Option<usize>,
    rows: [LandRow; 3],
    levels: Vec<Levels>,
    bands: Vec<Band>,
    pens: Pens,
    coasts: Coasts,
}

impl GroundPass {
    pub fn begin(&mut self, fields: &Fields, columns: &[[usize; LANES]]) {
        Taps::lay_out(&fields.land.across, columns, &mut self.taps);
        self.bands.resize(self.taps.len(), Band::default());
        self.levels.resize(self.taps.len(), Levels::default());
        self.row = None;
    }

    pub fn paint(
        &mut self,
        fields: &Fields,
        animation: &Animation,
        reader: &mut Reader,
        y: usize,
        blocks: &mut [Block],
    ) {
        let position = fields.land.down.position(y);
        let row = position as usize;
        if self.row != Some(row) {
            for next in self.row.map_or(0, |last| last + 2).max(row - 1)..=row + 1 {
                self.move_down(fields, animation, reader, next);
            }
            self.row = Some(row);
            self.measure_bands(fields);
            self.coasts.find(&self.taps, &self.rows, fields);
        }
        let along = position - row as f32;
        self.paint_ground(Weights::at(along), blocks);
        self.coasts.paint(fields, Weights::at(along), blocks);
        if fields.drawing.drop_tone > 0.0 {
            self.paint_drops(fields, along, blocks);
        }
    }

    /// Takes in another row of samples at the bottom.
    #[inline(never)]
    fn move_down(
        &mut self,
        fields: &Fields,
        animation: &Animation,
        reader: &mut Reader,
        row: usize,
    ) {
        self.rows.swap(0, 1);
        self.rows.swap(1, 2);
        reader.read_land(fields, animation, row, &mut self.rows[2]);
        let [_, _, tones, heights] = &self.rows[2];
        for (levels, taps) in self.levels.iter_mut().zip(&self.taps) {
            levels.tones = [levels.tones[1], levels.tones[2], taps.smooth(taps.load(tones))];
            levels.heights =
                [levels.heights[1], levels.heights[2], taps.smooth(taps.load(heights))];
        }
    }

    #[inline(never)]
    fn measure_bands(&mut self, fields: &Fields) {
        self.pens.measure(&self.rows, fields);
        let [owners, ..] = &self.rows[1];
        for ((band, levels), taps) in self.bands.iter_mut().zip(&self.levels).zip(&self.taps) {
            *band = Band {
                owner: taps.nearest(owners),
                tones: Curve::through(levels.tones),
                heights: Curve::through(levels.heights),
                pen: self.pens.of(taps),
            };
        }
    }

    #[inline(never)]
    fn paint_ground(&self, weights: Weights, blocks: &mut [Block]) {
        for (block, band) in blocks.iter_mut().zip(&self.bands) {
            let tone = band.tones.at(weights) + band.pen.draw(band.heights.at(weights));
            *block = Block { owner: band.owner, tone };
        }
    }

    #[inline(never)]
    fn paint_drops(&self, Fields { drawing, land, .. }: &Fields, along: f32, blocks: &mut [Block]) {
        let edge = Edge::new(drawing.drop_level * UNIT, DROP_SLOPE * UNIT * land.across.step);
        let (weights, drop_tone) = (Weights::at(along), in_units(drawing.drop_tone));
        let [along, gloss] = [along, GLOSS].map(|share| i16x8::splat(fraction(share)));
        for ((block, band), levels) in blocks.iter_mut().zip(&self.bands).zip(&self.levels) {
            let ([above, own, below], liquid) = (levels.heights, band.heights.at(weights));
            let gloss = mix(own - above, below - own, along).mul_scale_round(gloss);
            // A drop is as bright as it is deep, and as the ground under it is lit.
            let tone = drop_tone + (liquid >> 2_u32) + (block.tone >> 1_u32) + gloss;
            block.tone = mix(block.tone, tone, edge.past(liquid));
        }
    }
}
