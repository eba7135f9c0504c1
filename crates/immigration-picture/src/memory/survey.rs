//! Turns the claims to each sample into land: its owner, its distance from a coast, its tone and
//! its height.

use super::blur::FULL;
use super::claims::{Claims, FULL_LIGHT};
use super::land::{FARTHEST_COAST, Land, MARGIN, Samples};
use crate::lanes::{LANES, narrow, saturated, to_floats, to_whole};
use crate::look::Recipe;
use bytemuck::must_cast;
use wide::{f32x8, i16x8};

/// The tone that ground nears under the strongest light. Resting cells are just above it.
const BRIGHTEST_GROUND: f32 = 168.0;
/// A lead's slope counts as at least this, or a narrow strip would seem far from its coasts.
const LEAST_SLOPE: f32 = 0.2;

pub(super) fn survey(claims: &[Claims], samples: Samples, recipe: &Recipe, land: &mut Land) {
    let row = samples.stride() / LANES;
    for index in MARGIN * row..claims.len() - MARGIN * row {
        let here = &claims[index];
        let around = Around {
            here,
            sides: [index - 1, index + 1, index - row, index + row].map(|index| &claims[index]),
        };
        let lead = share(here.best - here.second);

        // A neighbour that a rival owns is behind by its lead.
        let [across, down] =
            around.slopes(|claims| claims.owner, |claims| claims.best - claims.second, true);
        let slope = (across * across + down * down).sqrt().fast_max(f32x8::splat(LEAST_SLOPE));
        let distance = lead / slope / FARTHEST_COAST;

        let height = share(here.height);
        let [across, down] = around.slopes(|claims| claims.owner, |claims| claims.height, false);
        let tone = tone(here, lead, recipe) * (1.0 - (across + down) * (recipe.relief * 10.0));

        land.owners[index] = narrow(here.owner);
        land.distances[index] = narrow(to_whole(distance * 255.0));
        land.tones[index] = narrow(to_whole(tone));
        land.heights[index] =
            narrow(to_whole(if recipe.has_drops { height } else { evened(height) } * 255.0));
    }
}

/// Adds up the light on the ground, and passes it through a curve that never quite reaches white.
#[inline(always)]
fn tone(claims: &Claims, lead: f32x8, recipe: &Recipe) -> f32x8 {
    let shore = saturated((1.0 - share(claims.depth)) * 1.7);
    let rim = saturated(1.0 - lead);
    let held = saturated(share(claims.held) * 1.1 - 0.15);
    let ground = (recipe.inland + shore * shore.sqrt() * recipe.shore + rim * rim * recipe.rim)
        * held
        * held;
    let shed = share(claims.own_light) + share(claims.all_light - claims.own_light) * recipe.spill;
    let light = (ground + shed * FULL_LIGHT).fast_max(f32x8::ZERO);
    (light / (light + 1.0)).sqrt() * BRIGHTEST_GROUND
}

/// A share of the ground, from a half at a coast to all of it, as a height that climbs evenly.
#[inline(always)]
fn evened(share: f32x8) -> f32x8 {
    1.0 - saturated((1.0 - share) * 2.0).sqrt()
}

#[inline(always)]
fn share(amount: i16x8) -> f32x8 {
    to_floats(amount) * (1.0 / f32::from(FULL))
}

/// Eight samples, and the eight to their left, to their right, above and below.
struct Around<'a> {
    here: &'a Claims,
    sides: [&'a Claims; 4],
}

impl Around<'_> {
    /// How fast an amount grows to the right, and downwards.
    #[inline(always)]
    fn slopes(
        &self,
        owner: impl Fn(&Claims) -> i16x8,
        amount: impl Fn(&Claims) -> i16x8,
        is_signed: bool,
    ) -> [f32x8; 2] {
        let (owners, amounts) = (self.neighbors(owner), self.neighbors(amount));
        let at = |side: usize| {
            let is_behind = owners[side].simd_ne(self.here.owner);
            share(if is_signed {
                is_behind.select(-amounts[side], amounts[side])
            } else {
                amounts[side]
            })
        };
        [(at(1) - at(0)) * 0.5, (at(3) - at(2)) * 0.5]
    }

    /// A number of each sample's own neighbour to the left, to the right, above and below.
    #[inline(always)]
    fn neighbors(&self, number: impl Fn(&Claims) -> i16x8) -> [i16x8; 4] {
        let [left, right, above, below] = self.sides;
        let row: [i16; 3 * LANES] = must_cast([number(left), number(self.here), number(right)]);
        let from = |start: usize| i16x8::from_array(core::array::from_fn(|lane| row[start + lane]));
        [from(LANES - 1), from(LANES + 1), number(above), number(below)]
    }
}
