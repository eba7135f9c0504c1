//! Counts how often the light of each probe has turned from rising to falling, or back.

use super::probes::{Probes, SPACING, SWING};
use crate::lanes::LANES;
use alloc::vec::Vec;
use bytemuck::{must_cast, must_cast_slice};
use wide::{i16x8, u8x16};

/// More than three flashes is this many swings.
const TOO_MANY: usize = 7;
/// Time is counted in ticks of this length, so that a second fits in a byte.
const TICK_MS: f64 = 5.0;
/// A swing counts for a little over a second, as a picture reaches the screen a little late.
const COUNTED_TICKS: u8 = 208;
/// The guideline's area, in probes across and down.
const AREA: [usize; 2] = [341 / SPACING, 256 / SPACING];

/// The recent past of a block of probes. Each has a lane for its brightness and one for its redness.
#[derive(Clone, Copy, Default)]
struct Past {
    /// The furthest that the light has gone since its last swing.
    extreme: u8x16,
    /// Which way that swing went. Before the first, it is neither.
    has_risen: u8x16,
    has_fallen: u8x16,
    /// How much longer each of its last swings counts, from the newest.
    ticks_left: [u8x16; TOO_MANY],
}

impl Past {
    /// The lanes in which a light is a swing up, and those in which it is a swing down.
    #[inline(always)]
    fn swings_to(&self, light: u8x16) -> [u8x16; 2] {
        let is_swing = |change: u8x16| change.simd_ge(must_cast::<_, u8x16>([SWING; LANES]));
        [
            is_swing(light.saturating_sub(self.extreme)) & !self.has_risen,
            is_swing(self.extreme.saturating_sub(light)) & !self.has_fallen,
        ]
    }

    /// For each probe, 1 if it would be flashing with a light after some ticks, and otherwise 0.
    #[inline(always)]
    fn flashes_with(&self, light: u8x16, ticks: u8x16) -> i16x8 {
        let ([.., sixth, seventh], [rises, falls]) = (self.ticks_left, self.swings_to(light));
        let oldest = (rises | falls).select(sixth, seventh).saturating_sub(ticks);
        must_cast::<_, i16x8>(oldest).simd_eq(i16x8::ZERO) + i16x8::ONE
    }

    #[inline(always)]
    fn record(&mut self, light: u8x16, ticks: u8x16) {
        let ([rises, falls], last_extreme) = (self.swings_to(light), self.extreme);
        (self.has_risen, self.has_fallen) =
            (rises | self.has_risen & !falls, falls | self.has_fallen & !rises);
        self.extreme = self.has_risen.select(self.extreme.max(light), self.extreme);
        self.extreme = self.has_fallen.select(self.extreme.min(light), self.extreme);
        let mut newer = u8x16::splat(COUNTED_TICKS);
        for left in &mut self.ticks_left {
            let own = left.saturating_sub(ticks);
            (*left, newer) = ((rises | falls).select(newer, own), own);
        }
        // A swing counts from its end, so one that goes further starts to count again.
        self.ticks_left[0] = self
            .extreme
            .simd_eq(last_extreme)
            .select(self.ticks_left[0], u8x16::splat(COUNTED_TICKS));
    }
}

/// The swings of every probe in a series of pictures.
#[derive(Clone, Default)]
pub(super) struct Swings {
    /// Each row is apart, so that a probe keeps its past when the picture changes size.
    rows: Vec<Vec<Past>>,
    /// When the last picture was recorded.
    tick: i64,
    /// Room to count in: the flashing probes in each column, from the top down to each row.
    counts: Vec<i16x8>,
}

impl Swings {
    /// The greatest share of any area that would be flashing, if a picture were the next.
    pub fn flashing_share(&mut self, probes: &Probes, now_ms: f64) -> f32 {
        let (ticks, blocks) = (self.ticks_to(now_ms), probes.blocks_in_row());
        self.fit(probes);
        self.counts.resize(blocks + probes.lights.len(), i16x8::ZERO);
        self.counts[..blocks].fill(i16x8::ZERO);
        let rows = self.rows.iter().zip(probes.lights.chunks(blocks));
        for (row, (pasts, lights)) in rows.enumerate() {
            let (above, counts) = self.counts[row * blocks..].split_at_mut(blocks);
            for ((count, above), (past, &light)) in
                counts.iter_mut().zip(&*above).zip(pasts.iter().zip(lights))
            {
                *count = *above + past.flashes_with(light, ticks);
            }
        }
        let counts_to =
            |row: usize| &must_cast_slice(&self.counts[row * blocks..])[..probes.columns];
        let lowest_top = self.rows.len().saturating_sub(AREA[1]);
        let most = (0..=lowest_top)
            .map(|top| most_in_band(counts_to(top), counts_to(self.rows.len().min(top + AREA[1]))));
        f32::from(most.max().unwrap_or(0)) / (AREA[0] * AREA[1]) as f32
    }

    /// Adds a picture to the series.
    pub fn record(&mut self, probes: &Probes, now_ms: f64) {
        let ticks = self.ticks_to(now_ms);
        self.tick = (now_ms / TICK_MS) as i64;
        self.for_each(probes, |past, light| past.record(light, ticks));
    }

    /// Goes on from a picture as if it had been the last, with no swing on the way.
    pub fn skip_to(&mut self, probes: &Probes) {
        self.for_each(probes, |past, extreme| {
            *past = Past { extreme, ticks_left: past.ticks_left, ..Past::default() }
        });
    }

    #[inline(always)]
    fn for_each(&mut self, probes: &Probes, change: impl Fn(&mut Past, u8x16)) {
        self.fit(probes);
        for (pasts, lights) in
            self.rows.iter_mut().zip(probes.lights.chunks(probes.blocks_in_row()))
        {
            pasts.iter_mut().zip(lights).for_each(|(past, &light)| change(past, light));
        }
    }

    #[inline(never)]
    fn fit(&mut self, probes: &Probes) {
        let blocks = probes.blocks_in_row();
        self.rows.resize(probes.lights.len() / blocks, Vec::new());
        self.rows.iter_mut().for_each(|row| row.resize(blocks, Past::default()));
    }

    fn ticks_to(&self, now_ms: f64) -> u8x16 {
        u8x16::splat(((now_ms / TICK_MS) as i64 - self.tick).clamp(0, 255) as u8)
    }
}

/// The most flashing probes in an area's width, given the counts at the top of a band and at its bottom.
fn most_in_band(top: &[i16], bottom: &[i16]) -> i16 {
    let columns = || bottom.iter().zip(top).map(|(bottom, top)| bottom - top);
    let mut sum: i16 = columns().take(AREA[0]).sum();
    let mut most = sum;
    for (entering, leaving) in columns().skip(AREA[0]).zip(columns()) {
        sum += entering - leaving;
        most = sum.max(most);
    }
    most
}
