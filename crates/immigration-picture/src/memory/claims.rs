//! Weighs the colours' claims to each sample: how much ground and light each has round it.

use super::blur::{FULL, Field, blur};
use super::heat::{HeatMap, warmth};
use super::land::{MARGIN, Samples};
use super::shade::{ALIVE, LEVEL, OWNER_BITS};
use super::shade_map::ShadeMap;
use crate::color::OWNERS;
use crate::lanes::{LANES, fraction};
use crate::look::Recipe;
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
/// A claim's light is in units of this much of a recipe's.
pub(super) const FULL_LIGHT: f32 = 16.0;
/// Where the mean light of the cells is above this, it is dimmed, as an eye would.
const DAZZLING: f32 = 0.04;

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

/// Room to weigh claims in.
#[derive(Clone, Default)]
pub(super) struct Scales {
    pub claims: Vec<Claims>,
    /// The board's column for each column of samples.
    columns: Vec<usize>,
    /// The last owner, the light and the liquid of the cell at each sample.
    cells: [Field; 3],
    /// One colour's ground and light, blurred a little and a lot.
    blurred: [Field; 4],
    scratch: Field,
}

impl Scales {
    pub fn weigh(&mut self, shades: &ShadeMap, heat: &HeatMap, edges: Edges, recipe: &Recipe) {
        let samples = Samples::of(shades.plane.size());
        for field in self.cells.iter_mut().chain(&mut self.blurred).chain([&mut self.scratch]) {
            field.resize(samples.vectors(), i16x8::ZERO);
        }
        self.claims.clear();
        self.claims.resize(samples.vectors(), Claims::default());

        let (present, mean_light) = self.sample_cells(shades, heat, edges, samples);
        let exposure = DAZZLING / mean_light.max(DAZZLING) / FULL_LIGHT;
        for owner in (0..OWNERS.len() as i16).filter(|owner| present & 1 << owner != 0) {
            self.blur_color(owner, samples.stride());
            self.add_claim(owner, exposure, recipe);
        }
    }

    /// Gives the owners that it found, as bits, and the mean light.
    fn sample_cells(
        &mut self,
        shades: &ShadeMap,
        heat: &HeatMap,
        edges: Edges,
        samples: Samples,
    ) -> (u32, f32) {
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
        let (mut present, mut total_light) = (0, 0_u32);
        for y in 0..samples.rows_with_margins() {
            let start = cell_at(y, samples.size.rows(), board.rows(), edges) * board.columns();
            let (shades, traces) = (&shades.plane.bytes()[start..], &heat.plane.bytes()[start..]);
            for (index, &x) in (y * stride..).zip(&self.columns) {
                let (shade, heat) = (shades[x], usize::from(traces[x] >> 4));
                let is_alive = usize::from(shade >= ALIVE * LEVEL);
                owners[index] = if shade == 0 { NOBODY } else { (shade & OWNER_BITS).into() };
                (light[index], liquid[index]) = (lights[is_alive][heat], liquids[is_alive][heat]);
                present |= u32::from(shade != 0) << (shade & OWNER_BITS);
                total_light += light[index] as u32;
            }
        }
        (present, total_light as f32 / (samples.vectors() * LANES) as f32 / f32::from(FULL))
    }

    fn blur_color(&mut self, owner: i16, stride: usize) {
        let ([owners, light, _], [near, wide, halo, haze]) = (&self.cells, &mut self.blurred);
        for ((near, halo), (owners, light)) in
            near.iter_mut().zip(&mut *halo).zip(owners.iter().zip(light))
        {
            let is_own = owners.simd_eq(i16x8::splat(owner));
            (*near, *halo) = (is_own & i16x8::splat(FULL), is_own & *light);
        }
        for (near, wide) in [(near, wide), (halo, haze)] {
            blur(near, &mut self.scratch, stride, NEAR);
            wide.copy_from_slice(near);
            blur(wide, &mut self.scratch, stride, WIDE);
        }
    }

    fn add_claim(&mut self, owner: i16, exposure: f32, recipe: &Recipe) {
        let owner = i16x8::splat(owner);
        let [halo_weight, haze_weight] =
            [recipe.halo, recipe.haze].map(|light| i16x8::splat(fraction(light * exposure)));
        let ([owners, _, liquids], [near, wide, halo, haze]) = (&self.cells, &self.blurred);
        for (index, claims) in self.claims.iter_mut().enumerate() {
            let (near, wide) = (near[index], wide[index]);
            let light =
                halo[index].mul_scale_round(halo_weight) + haze[index].mul_scale_round(haze_weight);
            // The wide blur settles who has the ground that nobody near has held.
            let mut claim = if recipe.has_ground() {
                near + (wide >> 4_u32)
            } else {
                halo[index] + haze[index]
            };
            if recipe.has_drops {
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
    ((2 * sample as u64 + 1) * cells as u64 / (2 * samples as u64)) as usize
}
