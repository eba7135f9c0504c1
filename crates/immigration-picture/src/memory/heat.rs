//! Where the fighting is. A cell that differs from two generations ago is hot, and then cools, so
//! still lifes and blinkers are cold.
//!
//! A cell's *trace* is one byte. Its high five bits are its heat. Its low two say whether it was
//! alive in the last even generation and the last odd one, which stays true of a blinker that is
//! never looked at.

use super::plane::Plane;
use immigration_core::{Board, Region, Size};
use wide::u8x16;

/// What a cell cools by in one generation.
pub(crate) const DEGREE: u8 = 8;
/// A hot cell is cold after this many generations.
pub(crate) const HOTTEST: u8 = 31;
const HISTORY_BITS: u8 = DEGREE - 1;
/// Cooling touches every cell, so generations that no picture shows share one.
const GENERATIONS_A_COOLING: u8 = 4;

#[derive(Clone)]
pub(crate) struct HeatMap {
    pub plane: Plane,
    /// The bit of the present generation.
    history_bit: u8,
    uncooled_generations: u8,
}

impl HeatMap {
    pub fn new(size: Size) -> Self {
        Self { plane: Plane::new(size), history_bit: 1, uncooled_generations: 0 }
    }

    /// Heats the cells of a region that have changed. To look twice at one generation does no harm.
    #[inline(never)]
    pub fn observe(&mut self, board: &Board, region: Region) {
        let [bit, heat] = [self.history_bit, HOTTEST * DEGREE].map(u8x16::splat);
        self.plane.update(board, region, |traces, colors| {
            let changed = (traces ^ colors.simd_ne(u8x16::ZERO)) & bit;
            traces ^ changed | heat & changed.simd_eq(bit)
        });
    }

    /// Moves on to the next generation.
    pub fn step(&mut self) {
        self.history_bit ^= 0b11;
        self.uncooled_generations += 1;
        if self.uncooled_generations == GENERATIONS_A_COOLING {
            self.cool();
        }
    }

    /// Cools every cell by the generations since the last time.
    pub fn cool(&mut self) {
        let drop = u8x16::splat(core::mem::take(&mut self.uncooled_generations) * DEGREE);
        for traces in &mut self.plane.vectors {
            *traces = traces.saturating_sub(drop).max(*traces & u8x16::splat(HISTORY_BITS));
        }
    }
}

/// The heat that the high four bits of a trace stand for, from 0 to 1. It falls by about 7% in each
/// of its first generations.
pub(crate) fn warmth(nibble: usize) -> f32 {
    let share = nibble as f32 / 15.0;
    share * share
}
