//! The shade of every cell: who last held it, and how recently.

use super::plane::Plane;
use super::shade::{LEVEL, claimed, plain};
use immigration_core::{Board, Region, Size};
use wide::u8x16;

#[derive(Clone)]
pub(crate) struct ShadeMap {
    pub plane: Plane,
}

impl ShadeMap {
    pub fn new(size: Size) -> Self {
        Self { plane: Plane::new(size) }
    }

    /// Gives each live cell of a region its colour's brightest shade.
    #[inline(never)]
    pub fn claim(&mut self, board: &Board, region: Region) {
        self.plane.update(board, region, claimed);
    }

    /// Dims every shade by some levels, down to plain territory at the least.
    pub fn fade(&mut self, levels: u8) {
        let drop = u8x16::splat(levels * LEVEL);
        for shades in &mut self.plane.vectors {
            *shades = shades.saturating_sub(drop).max(plain(*shades));
        }
    }
}
