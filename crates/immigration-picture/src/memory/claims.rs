//! Weighs the colours' claims to each sample: how much ground and light each has round it.

use super::blur::{FULL, Field, blur};
use super::heat::{HeatMap, warmth};
use super::land::{MARGIN, Samples};
use super::plane::cell_under;
use super::shade::{ALIVE, LEVEL, OWNER_BITS, ShadeMap};
use crate::color::OWNERS;
use crate::lanes::{fraction, mix};
use crate::look::LookParameters;
use alloc::vec::Vec;
use bytemuck::must_cast_slice_mut;
use immigration_core::Edges;
use wide::i16x8;

/// These blur over about 1.2 samples.
const NEAR: &[usize] = &[1, 1, 1];
/// After those, these blur over about 5.
const WIDE: &[usize] = &[2, 2, 4, 4];
/// The owner of ground that nobody has held.
const NOBODY: i16 = -1;
/// A claim's light is in units of this much of a look's.
pub(super) const FULL_LIGHT: f32 = 16.0;
/// Where the mean light of the cells is above this, it is dimmed, as an eye would.
const DAZZLING: f32 = 0.04;
/// The mean light of held ground where turmoil begins, and where it is complete.
const TURMOIL: core::ops::Range<f32> = 0.11..0.18;

/// What is known of eight samples, once every colour's claim is weighed. [`FULL`] is all of a thing.
#[derive(Clone, Copy, Default)]
pub(super) struct Claims {
    /// The colour with the best claim.
    pub owner: i16x8,
    pub best: i16x8,
    pub second: i16x8,
    /// The owner's share of the ground far and wide.
    pub depth: i16x8,
    /// The greatest such share of any colour, which has no cliff at a coast. Or else the liquid.
    pub height: i16x8,
    /// The share of the ground nearby that anyone holds, plus that share far and wide.
    pub held: i16x8,
    pub own_light: i16x8,
    pub all_light: i16x8,
}

/// How fierce the fighting is, all told.
pub(super) struct Conditions {
    /// The share of the light that can be let through without dazzling.
    pub exposure: f32,
    /// From 0 while all the ground that is held is in turmoil, to 1 when it has settled into fronts.
    pub calm: f32,
}

/// What a pass over the cells found.
#[derive(Default)]
struct Tally {
    /// A bit for each.
    owners: u32,
    held_samples: u32,
    light: u32,
}

/// Weighs claims, and remembers the ground from one time to the next.
#[derive(Clone, Default)]
pub(super) struct Weigher {
    pub claims: Vec<Claims>,
    /// The board's column for each column of samples.
    columns: Vec<usize>,
    /// The last owner, the light and the liquid of the cell at each sample.
    cells: [Field; 3],
    /// One colour's ground and light, blurred a little and a lot.
    blurred: [Field; 4],
    /// Each owner's ground, averaged over the last few weighings.
    lasting: [Field; OWNERS.len()],
    scratch: Field,
}

impl Weigher {
    /// The ground counts for a fraction `novelty` as it is now, and for the rest as it was before.
    pub fn weigh(
        &mut self,
        shades: &ShadeMap,
        heat: &HeatMap,
        edges: Edges,
        parameters: &LookParameters,
        novelty: i16,
    ) -> Conditions {
        let samples = Samples::of(shades.plane.size());
        for field in self.cells.iter_mut().chain(&mut self.blurred).chain([&mut self.scratch]) {
            field.resize(samples.vectors(), i16x8::ZERO);
        }
        self.claims.clear();
        self.claims.resize(samples.vectors(), Claims::default());

        let tally = self.sample_cells(shades, heat, edges, samples);
        for owner in 0..OWNERS.len() as i16 {
            let lasting = &mut self.lasting[owner as usize];
            if tally.owners & 1 << owner == 0 {
                lasting.clear();
                continue;
            }
            lasting.resize(samples.vectors(), i16x8::ZERO);
            self.blur_color(owner, samples.stride(), novelty);
            self.add_claim(owner, parameters);
        }
        let mean_light = |samples: f32| tally.light as f32 / f32::from(FULL) / samples.max(1.0);
        let turmoil =
            (mean_light(tally.held_samples as f32) - TURMOIL.start) / (TURMOIL.end - TURMOIL.start);
        Conditions {
            exposure: DAZZLING / mean_light(samples.size.area() as f32).max(DAZZLING),
            calm: 1.0 - turmoil.clamp(0.0, 1.0),
        }
    }

    fn sample_cells(
        &mut self,
        shades: &ShadeMap,
        heat: &HeatMap,
        edges: Edges,
        samples: Samples,
    ) -> Tally {
        let (board, stride) = (shades.plane.size(), samples.stride());
        self.columns.clear();
        self.columns.extend(
            (0..stride).map(|x| cell_at(x, samples.size.columns(), board.columns(), edges)),
        );
        let by_heat = |least: f32, most: f32| {
            core::array::from_fn::<_, 16, _>(|heat| {
                ((least + (most - least) * warmth(heat) * warmth(heat)) * f32::from(FULL)) as i16
            })
        };
        let (lights, liquids) =
            ([by_heat(0.0, 0.25), by_heat(0.07, 1.0)], [[0; 16], by_heat(0.8, 1.0)]);

        let [owners, light, liquid] =
            self.cells.each_mut().map(|field| must_cast_slice_mut::<_, i16>(field));
        let mut tally = Tally::default();
        for y in 0..samples.rows_with_margins() {
            let start = cell_at(y, samples.size.rows(), board.rows(), edges) * board.columns();
            let (shades, traces) = (&shades.plane.bytes()[start..], &heat.plane.bytes()[start..]);
            for (index, &x) in (y * stride..).zip(&self.columns) {
                let (shade, heat) = (shades[x], usize::from(traces[x] >> 4));
                let is_alive = usize::from(shade >= ALIVE * LEVEL);
                owners[index] = if shade == 0 { NOBODY } else { (shade & OWNER_BITS).into() };
                (light[index], liquid[index]) = (lights[is_alive][heat], liquids[is_alive][heat]);
                tally.owners |= u32::from(shade != 0) << (shade & OWNER_BITS);
            }
            if (MARGIN..MARGIN + samples.size.rows()).contains(&y) {
                for index in (y * stride + MARGIN..).take(samples.size.columns()) {
                    tally.held_samples += u32::from(owners[index] != NOBODY);
                    tally.light += light[index] as u32;
                }
            }
        }
        tally
    }

    fn blur_color(&mut self, owner: i16, stride: usize, novelty: i16) {
        let ([owners, light, _], [near, wide, halo, haze]) = (&self.cells, &mut self.blurred);
        for ((near, halo), (owners, light)) in
            near.iter_mut().zip(&mut *halo).zip(owners.iter().zip(light))
        {
            let is_own = owners.simd_eq(i16x8::splat(owner));
            (*near, *halo) = (is_own & i16x8::splat(FULL), is_own & *light);
        }
        for (near, lasting) in near.iter_mut().zip(&mut self.lasting[owner as usize]) {
            *lasting = mix(*lasting, *near, i16x8::splat(novelty));
            *near = *lasting;
        }
        for (near, wide) in [(near, wide), (halo, haze)] {
            blur(near, &mut self.scratch, stride, NEAR);
            wide.copy_from_slice(near);
            blur(wide, &mut self.scratch, stride, WIDE);
        }
    }

    fn add_claim(&mut self, owner: i16, parameters: &LookParameters) {
        let owner = i16x8::splat(owner);
        let [halo_weight, haze_weight] = [parameters.halo, parameters.haze]
            .map(|light| i16x8::splat(fraction(light / FULL_LIGHT)));
        let ([owners, _, liquids], [near, wide, halo, haze]) = (&self.cells, &self.blurred);
        for (index, claims) in self.claims.iter_mut().enumerate() {
            let (near, wide) = (near[index], wide[index]);
            let light =
                halo[index].mul_scale_round(halo_weight) + haze[index].mul_scale_round(haze_weight);
            // The wide blur settles who has the ground that nobody near has held.
            let mut claim = if parameters.has_ground() {
                near + (wide >> 4_u32)
            } else {
                halo[index] + haze[index]
            };
            if parameters.has_drops {
                // A drop takes the ground under it, so that it has its own colour anywhere.
                claim += owners[index].simd_eq(owner) & (liquids[index] + liquids[index]);
                claims.height = liquids[index];
            } else {
                claims.height = claims.height.max(wide);
            }
            let is_best = claim.simd_gt(claims.best);
            claims.second = claims.second.max(claims.best.min(claim));
            claims.best = claims.best.max(claim);
            claims.owner = is_best.select(owner, claims.owner);
            claims.depth = is_best.select(wide, claims.depth);
            claims.own_light = is_best.select(light, claims.own_light);
            claims.all_light += light;
            claims.held += near + wide;
        }
    }
}

/// The column or row of the cell at a sample, which is counted from the start of the margin.
fn cell_at(sample: usize, samples: usize, cells: usize, edges: Edges) -> usize {
    let (sample, count) = (sample as isize - MARGIN as isize, samples as isize);
    let sample =
        if edges == Edges::Wrap { sample.rem_euclid(count) } else { sample.clamp(0, count - 1) };
    cell_under(sample as usize, samples, cells)
}
