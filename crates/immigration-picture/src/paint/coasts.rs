//! Where one colour's ground meets another's.
//!
//! Each sample round a pixel votes for its owner, with its distance from a coast. The owner with the
//! most votes has the pixel, and its lead over the next is the pixel's own distance from the coast.

use super::blocks::{Block, Edge, Taps, UNIT, Weights, in_units};
use crate::color::OWNERS;
use crate::fields::{Fields, LandRow};
use crate::lanes::mix;
use crate::memory::FARTHEST_COAST;
use alloc::vec::Vec;
use bytemuck::{must_cast_slice, must_cast_slice_mut};
use wide::{i16x8, u8x16};

/// A block with a sample this near a coast may have a line in it, even if it has only one owner.
const NEAR_A_COAST: u8 = 64;

/// One owner's votes in one block.
#[derive(Clone, Copy)]
struct Votes {
    owner: i16x8,
    /// From the row of samples that the pixels are in, and those above and below.
    rows: [i16x8; 3],
}

/// The coasts in one row of samples. Few blocks have any, so only those are listed.
#[derive(Default)]
pub(super) struct Coasts {
    /// Each block, and how many of `votes` are its own.
    blocks: Vec<(usize, usize)>,
    votes: Vec<Votes>,
    /// For each column of samples, a bit for each owner in it, and its least distance.
    owner_bits: Vec<u8x16>,
    least_distances: Vec<u8x16>,
}

impl Coasts {
    #[inline(never)]
    pub fn find(&mut self, all_taps: &[Taps], rows: &[LandRow; 3], fields: &Fields) {
        self.blocks.clear();
        self.votes.clear();
        // Room for the worst case, so that no later picture allocates.
        self.blocks.reserve(all_taps.len());
        self.votes.reserve(all_taps.len() * OWNERS.len());
        self.summarize_columns(rows, fields);
        let [owner_bits, distances] =
            [&self.owner_bits, &self.least_distances].map(|row| must_cast_slice::<_, u8>(row));

        for (block, taps) in all_taps.iter().enumerate() {
            let (mut present, mut least) = (0, u8::MAX);
            for column in taps.first..taps.first + taps.count {
                (present, least) = (present | owner_bits[column], least.min(distances[column]));
            }
            if present.count_ones() == 1 && least >= NEAR_A_COAST {
                continue;
            }
            self.blocks.push((block, present.count_ones() as usize));
            while present != 0 {
                let owner = present.trailing_zeros() as u8;
                present &= present - 1;
                let mut votes =
                    Votes { owner: i16x8::splat(owner.into()), rows: Default::default() };
                for (votes, [owners, distances, ..]) in votes.rows.iter_mut().zip(rows) {
                    *votes = taps.smooth(
                        taps.load(distances) & taps.load(owners).simd_eq(u8x16::splat(owner)),
                    );
                }
                self.votes.push(votes);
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
    pub fn paint(
        &self,
        Fields { brush, land, .. }: &Fields,
        weights: Weights,
        blocks: &mut [Block],
    ) {
        let per_pixel = 255.0 * UNIT / FARTHEST_COAST * land.across.step;
        // A line under half a pixel wide is faint, and one of no width is not there.
        let edge = |width: f32| Edge::new(width.min(2.0 * width - 0.5) * per_pixel, per_pixel);
        let (coast, seam) = (edge(brush.coast_width), edge(brush.seam_width));
        let (coast_tone, seam_tone) = (in_units(brush.coast_tone), in_units(brush.seam_tone));

        let mut all_votes = self.votes.iter();
        for &(block, owners) in &self.blocks {
            let Block { owner, tone } = &mut blocks[block];
            let (mut best, mut second) = (i16x8::ZERO, i16x8::ZERO);
            for votes in all_votes.by_ref().take(owners) {
                let count = weights.blend(votes.rows);
                *owner = count.simd_gt(best).select(votes.owner, *owner);
                (best, second) = (best.max(count), second.max(best.min(count)));
            }
            // Lines fade with the ground, where nobody has held it.
            let strongest = (*tone).min(in_units(127.0)) << 2_u32;
            let lined = mix(coast_tone.min(strongest), *tone, coast.past(best - second));
            *tone = mix(seam_tone.min(*tone), lined, seam.past(best - second));
        }
    }
}
