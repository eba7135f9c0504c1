//! The ground and its light, as a grid of samples that a renderer joins smoothly.

use super::plane::Raster;
use crate::lanes::{BYTE_LANES, LANES, mix_bytes};
use alloc::vec::Vec;
use bytemuck::must_cast_slice;
use immigration_core::Size;
use wide::{i16x8, u8x16};

/// A board of more cells than this has fewer samples than cells.
const MOST_SAMPLES: usize = 160_000;
/// The margins of a very narrow board would outweigh it.
const LONGEST_SIDE: usize = 2048;
/// The samples go on this far past the board, which is as far as a survey looks round each.
pub(super) const MARGIN: usize = 16;
/// The distance to a coast that a byte of 255 stands for, in samples.
pub(crate) const FARTHEST_COAST: f32 = 2.0;

/// How the samples of a board are laid out.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Samples {
    /// Those on the board.
    pub size: Size,
}

impl Samples {
    pub fn of(board: Size) -> Self {
        let spacing = (board.area() / MOST_SAMPLES).isqrt() + 1;
        let side = |cells: usize| cells.div_ceil(spacing).min(LONGEST_SIDE);
        Self { size: Size::clamped(side(board.columns()), side(board.rows())) }
    }

    /// From one row to the next. It is a whole number of vectors.
    pub(super) fn stride(self) -> usize {
        (self.size.columns() + 2 * MARGIN).next_multiple_of(LANES)
    }

    pub(super) fn rows_with_margins(self) -> usize {
        self.size.rows() + 2 * MARGIN
    }

    pub(super) fn vectors(self) -> usize {
        self.stride() / LANES * self.rows_with_margins()
    }
}

/// Four bytes for each sample.
#[derive(Clone, Default)]
pub(crate) struct Land {
    /// Whose ground it is.
    pub(super) owners: Vec<u8x16>,
    /// How far off the nearest rival's ground is.
    pub(super) distances: Vec<u8x16>,
    pub(super) tones: Vec<u8x16>,
    /// How far inland it is, which the contours follow. For drops, how much liquid there is.
    pub(super) heights: Vec<u8x16>,
}

impl Land {
    pub(super) fn resize(&mut self, samples: Samples) {
        for bytes in [&mut self.owners, &mut self.distances, &mut self.tones, &mut self.heights] {
            bytes.resize((samples.vectors() * LANES).div_ceil(BYTE_LANES), u8x16::ZERO);
        }
    }

    /// The owners, distances, tones and heights.
    pub fn rasters(&self, samples: Samples) -> [Raster<'_>; 4] {
        let stride = samples.stride();
        [&self.owners, &self.distances, &self.tones, &self.heights].map(|bytes| Raster {
            bytes: &must_cast_slice(bytes)[MARGIN * stride + MARGIN..],
            stride,
        })
    }

    /// Moves a fraction of the way to another land.
    pub(super) fn ease(&mut self, goal: &Self, fraction: i16) {
        let fraction = i16x8::splat(fraction);
        for index in 0..self.owners.len() {
            self.tones[index] = mix_bytes(self.tones[index], goal.tones[index], fraction);
            self.heights[index] = mix_bytes(self.heights[index], goal.heights[index], fraction);

            // Ground changes hands when the coast has glided up to it, and over.
            let stays = self.owners[index].simd_eq(goal.owners[index]);
            let own = mix_bytes(self.distances[index], goal.distances[index] & stays, fraction);
            let rival = mix_bytes(u8x16::ZERO, goal.distances[index] & !stays, fraction);
            self.owners[index] = own.simd_gt(rival).select(self.owners[index], goal.owners[index]);
            self.distances[index] = own.max(rival) - own.min(rival);
        }
    }
}
