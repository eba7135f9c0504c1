//! Where one colour's ground meets another's.
//!
//! Each sample round a pixel votes for its owner, with its distance from a coast. The owner with the
//! most votes has the pixel, and its lead over the next is the pixel's own distance from the coast.

use super::blocks::{Block, Curve, Edge, Taps, UNIT, Weights, in_units};
use crate::color::OWNERS;
use crate::fields::{Fields, LandRow};
use crate::lanes::mix;
use crate::memory::FARTHEST_COAST;
use alloc::vec::Vec;
use bytemuck::{must_cast_slice, must_cast_slice_mut};
use wide::{i16x8, u8x16};

/// A block with a sample this near a coast may have a line in it, even if it has only one owner.
const NEAR_A_COAST: u8 = 64;

/// Ground of this tone or less has no line along its coast.
const FAINTEST_GROUND: f32 = 26.0;

/// One owner's lead in votes over the first owner of its block.
#[derive(Clone, Copy)]
struct Lead {
    owner: i16x8,
    votes: Curve,
}

/// A block that a coast may cross.
#[derive(Clone)]
struct CoastalBlock {
    index: usize,
    first_owner: i16x8,
    /// Nearly all have two owners, and no more.
    second: Lead,
    /// How many of the coasts' `others` are its own.
    others: usize,
}

/// The coasts in one row of samples. Few blocks have any, so only those are listed.
#[derive(Clone, Default)]
pub(super) struct Coasts {
    blocks: Vec<CoastalBlock>,
    others: Vec<Lead>,
    /// For each column of samples, a bit for each owner in it, and its least distance.
    owner_bits: Vec<u8x16>,
    least_distances: Vec<u8x16>,
}

impl Coasts {
    #[inline(never)]
    pub fn find(&mut self, all_taps: &[Taps], rows: &[LandRow; 3], fields: &Fields) {
        self.blocks.clear();
        self.others.clear();
        // Room for the worst case, so that no later picture allocates.
        self.blocks.reserve(all_taps.len());
        self.others.reserve(all_taps.len() * (OWNERS.len() - 2));
        self.summarize_columns(rows, fields);
        let [owner_bits, distances] =
            [&self.owner_bits, &self.least_distances].map(|row| must_cast_slice::<_, u8>(row));
        let widest_line = fields.drawing.coast_width.max(fields.drawing.seam_width);
        let reach = i16x8::splat(((widest_line + 0.5) * votes_a_pixel(fields)) as i16);

        for (index, taps) in all_taps.iter().enumerate() {
            let (mut present, mut least) = (0, u8::MAX);
            for column in taps.first..taps.first + taps.count {
                (present, least) = (present | owner_bits[column], least.min(distances[column]));
            }
            if present.is_power_of_two() && least >= NEAR_A_COAST {
                continue;
            }
            let others = (present.count_ones() as usize).saturating_sub(2);
            // When the owners run out this gives 8, which has no votes.
            let mut next_owner = || {
                let owner = present.trailing_zeros() as u8;
                present &= present.wrapping_sub(1);
                (i16x8::splat(owner.into()), votes_for(owner, taps, rows))
            };
            let (first_owner, first) = next_owner();
            let mut next_lead = || {
                let (owner, votes) = next_owner();
                (owner, [votes[0] - first[0], votes[1] - first[1], votes[2] - first[2]])
            };
            let (owner, leads) = next_lead();
            // The ground has given each pixel its nearest sample's owner, which may be all there is to do.
            let is_second = taps.nearest(&rows[1][0]).simd_eq(owner);
            if others == 0
                && leads_throughout(leads.map(|lead| is_second.select(lead, -lead)), reach)
            {
                continue;
            }
            let second = Lead { owner, votes: Curve::through(leads) };
            self.blocks.push(CoastalBlock { index, first_owner, second, others });
            for _ in 0..others {
                let (owner, leads) = next_lead();
                self.others.push(Lead { owner, votes: Curve::through(leads) });
            }
        }
    }

    fn summarize_columns(&mut self, rows: &[LandRow; 3], fields: &Fields) {
        const BITS: u8x16 =
            u8x16::from_array([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]);
        for (row, start) in [(&mut self.owner_bits, 0), (&mut self.least_distances, u8::MAX)] {
            fields.land.fit(row);
            must_cast_slice_mut(row).fill(start);
        }
        for [owners, distances, ..] in rows {
            let columns = self.owner_bits.iter_mut().zip(&mut self.least_distances);
            for ((bits, least), (owners, distances)) in columns.zip(owners.iter().zip(distances)) {
                (*bits, *least) = (*bits | BITS.shuffle_zeroing(*owners), least.min(*distances));
            }
        }
    }

    #[inline(never)]
    pub fn paint(&self, fields: &Fields, weights: Weights, blocks: &mut [Block]) {
        let (drawing, per_pixel) = (&fields.drawing, votes_a_pixel(fields));
        // A line under half a pixel wide is faint, and one of no width is not there.
        let edge = |width: f32| Edge::new(width.min(2.0 * width - 0.5) * per_pixel, per_pixel);
        let (coast, seam) = (edge(drawing.coast_width), edge(drawing.seam_width));
        let (coast_tone, seam_tone) = (in_units(drawing.coast_tone), in_units(drawing.seam_tone));

        let faintest_ground = in_units(FAINTEST_GROUND);

        let mut others = self.others.iter();
        for coastal in &self.blocks {
            let lead = coastal.second.votes.at(weights);
            let mut owner =
                lead.simd_gt(i16x8::ZERO).select(coastal.second.owner, coastal.first_owner);
            let (mut best, mut second) = (lead.max(i16x8::ZERO), lead.min(i16x8::ZERO));
            for other in others.by_ref().take(coastal.others) {
                let lead = other.votes.at(weights);
                owner = lead.simd_gt(best).select(other.owner, owner);
                (best, second) = (best.max(lead), second.max(best.min(lead)));
            }
            let block = &mut blocks[coastal.index];
            // Lines fade with the ground, where nobody has held it.
            let lift = (block.tone - faintest_ground).min(faintest_ground + faintest_ground);
            let strongest = (lift * i16x8::splat(6)).max(block.tone).min(coast_tone);
            let lined = mix(strongest, block.tone, coast.past(best - second));
            *block = Block {
                owner,
                tone: mix(seam_tone.min(block.tone), lined, seam.past(best - second)),
            };
        }
    }
}

fn votes_a_pixel(fields: &Fields) -> f32 {
    255.0 * UNIT / FARTHEST_COAST * fields.land.across.step
}

/// From each of three rows of samples.
#[inline(never)]
fn votes_for(owner: u8, taps: &Taps, rows: &[LandRow; 3]) -> [i16x8; 3] {
    let mut votes = [i16x8::ZERO; 3];
    for (votes, [owners, distances, ..]) in votes.iter_mut().zip(rows) {
        *votes = taps.smooth(taps.load(distances) & taps.load(owners).simd_eq(u8x16::splat(owner)));
    }
    votes
}

/// Whether a lead is above `reach` all through a block, so that no line comes into it. A curve stays
/// between its own entry and the points halfway to the others.
#[inline(always)]
fn leads_throughout([above, own, below]: [i16x8; 3], reach: i16x8) -> bool {
    ((above.min(below).min(own) + own) >> 1_u32).simd_gt(reach).all()
}
