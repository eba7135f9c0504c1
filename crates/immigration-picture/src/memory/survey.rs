//! Turns the claims to each sample into land: its owner, its distance from a coast, its tone and
//! its height.

use super::blur::FULL;
use super::claims::{Claims, FULL_LIGHT};
use super::land::{FARTHEST_COAST, Land, MARGIN, Samples};
use crate::lanes::{LANES, narrow, saturated, to_floats, to_whole};
use crate::look::LookParameters;
use bytemuck::{must_cast, must_cast_slice_mut};
use wide::{f32x8, i16x8};

/// The tone that ground nears under the strongest light. Resting cells are just above it.
const BRIGHTEST_GROUND: f32 = 168.0;
/// Less light than this comes in coarse steps, which would show as rings in empty space.
const FAINTEST_LIGHT: f32 = 0.004;
/// A lead's slope counts as at least this share of the claims, or a narrow strip would seem far from its coasts.
const LEAST_SLOPE: f32 = 0.06;

pub(super) fn survey(
    claims: &[Claims],
    exposure: f32,
    samples: Samples,
    parameters: &LookParameters,
    land: &mut Land,
) {
    let row = samples.stride() / LANES;
    let Land { owners, distances, tones, heights } = land;
    let [owners, distances, tones, heights] = [owners, distances, tones, heights]
        .map(|bytes| must_cast_slice_mut::<_, u8>(bytes).as_chunks_mut().0);
    for index in MARGIN * row..claims.len() - MARGIN * row {
        let here = &claims[index];
        let around = Around {
            here,
            sides: [index - 1, index + 1, index - row, index + row].map(|index| &claims[index]),
        };
        let lead = share(here.best - here.second);

        let [across, down] = slopes(around.leads());
        let slope = (across * across + down * down)
            .sqrt()
            .fast_max(share(here.best + here.second) * LEAST_SLOPE + 1e-4);
        // A lead is small too where ground merely runs out, but with no rival there is no coast.
        let solitude = saturated(1.0 - share(here.second) * 8.0 / (share(here.best) + 1e-6));
        let distance = lead / slope / FARTHEST_COAST + solitude;

        let height = share(here.height);
        let [across, down] = slopes(around.neighbors(|claims| claims.height));
        let tone =
            tone(here, lead, exposure, parameters) * (1.0 - (across + down) * parameters.relief);

        owners[index] = narrow(here.owner);
        distances[index] = narrow(to_whole(distance * 255.0));
        tones[index] = narrow(to_whole(tone));
        heights[index] =
            narrow(to_whole(if parameters.has_drops { height } else { evened(height) } * 255.0));
    }
}

/// Adds up the light on the ground, and passes it through a curve that never quite reaches white.
#[inline(always)]
fn tone(claims: &Claims, lead: f32x8, exposure: f32, parameters: &LookParameters) -> f32x8 {
    let near_rival = saturated((1.0 - share(claims.depth)) * 1.7);
    let rim = saturated(1.0 - lead);
    let held = saturated(share(claims.held) * 1.15 - 0.45);
    let ground = (parameters.inland
        + near_rival * near_rival.sqrt() * parameters.near_rival
        + rim * rim * parameters.rim)
        * held
        * held;
    // Over empty space rival lights fade to nothing where they meet, as no coast parts them.
    let spill = held * (1.0 + parameters.spill) - 1.0;
    let shed = share(claims.own_light) + share(claims.all_light - claims.own_light) * spill;
    // A fresh soup is all coast and all hot, so the ground is dimmed with the light, though less.
    let light = (ground * (0.25 + 0.75 * exposure) + shed * (FULL_LIGHT * exposure)
        - FAINTEST_LIGHT)
        .fast_max(f32x8::ZERO);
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

/// How fast an amount grows to the right, and downwards, given what it is all round.
#[inline(always)]
fn slopes([left, right, above, below]: [i16x8; 4]) -> [f32x8; 2] {
    [(share(right) - share(left)) * 0.5, (share(below) - share(above)) * 0.5]
}

/// Eight samples, and the eight to their left, to their right, above and below.
struct Around<'a> {
    here: &'a Claims,
    sides: [&'a Claims; 4],
}

impl Around<'_> {
    /// The lead of each sample's owner at its neighbours. Where a rival leads, it is behind by as much.
    #[inline(always)]
    fn leads(&self) -> [i16x8; 4] {
        let mut leads = self.neighbors(|claims| claims.best - claims.second);
        for (lead, owner) in leads.iter_mut().zip(self.neighbors(|claims| claims.owner)) {
            *lead = owner.simd_eq(self.here.owner).select(*lead, -*lead);
        }
        leads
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
