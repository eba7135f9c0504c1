//! Eight pixels side by side, and how they read a row of entries.

use crate::color::TONES;
use crate::fields::Axis;
use crate::lanes::{BYTE_LANES, LANES, fraction};
use alloc::vec::Vec;
use bytemuck::{must_cast, must_cast_slice, must_cast_slice_mut};
use wide::{f32x8, i16x8, i32x8, u8x16};

/// A byte is worked on with this many bits of fraction.
pub(super) const PRECISION: u32 = 6;
pub(super) const UNIT: f32 = (1 << PRECISION) as f32;

/// A block of the picture, on its way to pixels.
#[derive(Clone, Copy, Default)]
pub(crate) struct Block {
    pub owner: i16x8,
    pub tone: i16x8,
}

impl Block {
    /// Where each pixel's colour is among the ramps.
    #[inline(always)]
    pub fn ramp_entries(self) -> [i16; LANES] {
        (self.owner << TONES.ilog2() | (self.tone + in_units(0.5)) >> PRECISION).to_array()
    }

    /// The same with no tone beyond the ends of a ramp.
    #[inline(always)]
    pub fn clamped(self) -> Self {
        Self { tone: self.tone.max(i16x8::ZERO).min(in_units(255.0)), ..self }
    }
}

/// A tone, as a block has it.
#[inline(always)]
pub(super) fn in_units(tone: f32) -> i16x8 {
    i16x8::splat((tone * UNIT) as i16)
}

/// A smooth curve at eight places: their own entries, and the steps to the entries on each side.
#[derive(Clone, Copy, Default)]
pub(super) struct Curve {
    own: i16x8,
    /// In pairs, before and after, as [`Weights`] are.
    steps: [i16x8; 2],
}

impl Curve {
    #[inline(always)]
    pub fn through([before, own, after]: [i16x8; 3]) -> Self {
        let (before, after) = (before - own, after - own);
        Self { own, steps: [before.interleave_low(after), before.interleave_high(after)] }
    }

    #[inline(always)]
    pub fn at(&self, Weights([low, high]): Weights) -> i16x8 {
        let steps: i32x8 = must_cast([self.steps[0].dot(low), self.steps[1].dot(high)]);
        self.own + i16x8::from_i32x8_saturate(steps >> 15_u32)
    }
}

/// How much each of eight places takes from the entries before and after its own, in pairs. These
/// are the weights of a quadratic B-spline, which has no corners.
#[derive(Clone, Copy, Default)]
pub(super) struct Weights([i16x8; 2]);

impl Weights {
    /// For places that are all one share of the way through their entries.
    pub fn at(along: f32) -> Self {
        Self(must_cast([weights(along); LANES]))
    }
}

fn weights(along: f32) -> [i16; 2] {
    [fraction((1.0 - along) * (1.0 - along) / 2.0), fraction(along * along / 2.0)]
}

/// Which entries of a row the pixels of a block are in.
#[derive(Clone, Copy, Default)]
pub(super) struct Taps {
    /// The entry before the first pixel's.
    pub first: usize,
    /// How many it reads from there on.
    pub count: usize,
    /// The entry before each pixel's, counted from the first. Its high byte picks a zero.
    picks: i16x8,
    weights: Weights,
    /// How far through its entry each pixel is.
    pub along: f32x8,
}

impl Taps {
    /// Those of each block, given its columns of pixels. They may span up to 13 entries.
    #[inline(never)]
    pub fn lay_out(axis: &Axis, blocks: &[[usize; LANES]], all: &mut Vec<Self>) {
        all.clear();
        for columns in blocks {
            let first = axis.position(columns[0]) as usize - 1;
            let mut taps = Self { first, ..Self::default() };
            for (lane, &column) in columns.iter().enumerate() {
                let position = axis.position(column);
                let (entry, along) = (position as usize, position - position as usize as f32);
                taps.count = entry + 2 - taps.first;
                taps.picks.as_mut_array()[lane] = i16::MIN | (entry - 1 - taps.first) as i16;
                must_cast_slice_mut(&mut taps.weights.0)[2 * lane..][..2]
                    .copy_from_slice(&weights(along));
                taps.along.as_mut_array()[lane] = along;
            }
            all.push(taps);
        }
    }

    /// The entries that it reads, and some more.
    #[inline(always)]
    pub fn load(&self, row: &[u8x16]) -> u8x16 {
        let bytes = &must_cast_slice::<_, u8>(row)[self.first..][..BYTE_LANES];
        u8x16::from_array(bytes.try_into().unwrap_or_default())
    }

    /// From loaded entries: the one before each pixel's for 0, its own for 1, or the one after for 2.
    #[inline(always)]
    pub fn pick(&self, entries: u8x16, which: i16) -> i16x8 {
        must_cast(entries.shuffle_zeroing(must_cast(self.picks + i16x8::splat(which))))
    }

    /// Each pixel's own entry.
    #[inline(always)]
    pub fn nearest(&self, row: &[u8x16]) -> i16x8 {
        self.pick(self.load(row), 1)
    }

    /// A smooth curve through loaded entries, in units.
    #[inline(always)]
    pub fn smooth(&self, entries: u8x16) -> i16x8 {
        let at = |which: i16| self.pick(entries, which) << PRECISION;
        Curve::through([at(0), at(1), at(2)]).at(self.weights)
    }
}

/// An edge that is one pixel soft, in a number that grows steadily across it.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    start: i16x8,
    width: i16x8,
    gain: i16x8,
}

impl Edge {
    /// Where the number reaches `level`, if it grows by `per_pixel`.
    pub fn new(level: f32, per_pixel: f32) -> Self {
        let width = (per_pixel as i16).max(1);
        let start = level as i16 - width / 2;
        Self {
            start: i16x8::splat(start),
            width: i16x8::splat(width),
            gain: i16x8::splat(i16::MAX / width),
        }
    }

    /// The fraction of each pixel that is past the edge.
    #[inline(always)]
    pub fn past(self, number: i16x8) -> i16x8 {
        (number - self.start).max(i16x8::ZERO).min(self.width) * self.gain
    }
}
