//! Seeded numbers that are the same on every machine.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};

/// Raw words are scaled here, not by `rand`, whose sampling may change between its releases.
#[derive(Clone)]
pub(crate) struct Random(Xoshiro128PlusPlus);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(u64::from(seed)))
    }

    pub fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// From 0 up to 1.
    pub fn share(&mut self) -> f64 {
        f64::from(self.word()) / (1_u64 << 32) as f64
    }

    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.word()) * limit as u64) >> 32) as usize
    }
}
