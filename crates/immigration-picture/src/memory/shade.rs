//! A cell's *shade* is one byte: its low three bits name the last owner, and its high five are a
//! level of brightness. So the brighter of two shades is the greater.

use super::plane::{Plane, cell_under};
use crate::color::OWNERS;
use crate::lanes::BYTE_LANES;
use immigration_core::{Board, MAX_COLORS, Region, Size};
use wide::u8x16;

pub(crate) const OWNER_BITS: u8 = 0b111;
/// One step of brightness. Level 0 was never owned, and level 1 is plain territory.
pub(crate) const LEVEL: u8 = 8;
/// The level of territory that touches a rival's. Afterglow lies between here and [`ALIVE`].
pub(crate) const BORDER: u8 = 3;
/// The level of a live cell.
pub(crate) const ALIVE: u8 = 27;

/// The shade of a live cell of each colour, and 0 for a dead one.
const LIVE_SHADES: [u8; BYTE_LANES] = {
    let mut shades = [0; BYTE_LANES];
    let mut color = 1;
    while color <= MAX_COLORS {
        shades[color as usize] = shade(color, ALIVE);
        color += 1;
    }
    shades
};

/// The shade of a colour, from 1 to 8, at a level.
pub(crate) const fn shade(color: u8, level: u8) -> u8 {
    level * LEVEL + OWNERS[color as usize - 1]
}

/// Shades with the live ones among some cells laid over them.
#[inline(always)]
fn claimed(shades: u8x16, colors: u8x16) -> u8x16 {
    shades & colors.simd_eq(u8x16::ZERO) | u8x16::from_array(LIVE_SHADES).shuffle_zeroing(colors)
}

/// Shades dimmed all the way to plain territory. Those never owned stay 0.
#[inline(always)]
pub(crate) fn plain(shades: u8x16) -> u8x16 {
    (shades & u8x16::splat(OWNER_BITS) | u8x16::splat(LEVEL)).min(shades)
}

/// The shade of every cell: who last held it, and how recently.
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

    /// Makes a region nobody's.
    pub fn forget(&mut self, region: Region) {
        let stride = self.plane.size().columns();
        for y in region.rows() {
            self.plane.bytes_mut()[y * stride..][region.columns()].fill(0);
        }
    }

    /// Dims every shade by some levels, down to plain territory at the least.
    pub fn fade(&mut self, levels: u8) {
        let drop = u8x16::splat(levels * LEVEL);
        for shades in &mut self.plane.vectors {
            *shades = shades.saturating_sub(drop).max(plain(*shades));
        }
    }
}

/// A map of who holds the ground, which may be coarser than its board.
#[derive(Clone)]
pub struct Territory(Plane);

impl Territory {
    pub(crate) fn of(shades: &ShadeMap, size: Size) -> Self {
        let (board, mut plane) = (shades.plane.size(), Plane::new(size));
        for (y, row) in plane.bytes_mut().chunks_mut(size.columns()).take(size.rows()).enumerate() {
            let cells =
                &shades.plane.bytes()[cell_under(y, size.rows(), board.rows()) * board.columns()..];
            for (x, shade) in row.iter_mut().enumerate() {
                *shade = cells[cell_under(x, size.columns(), board.columns())];
            }
        }
        plane.vectors.iter_mut().for_each(|shades| *shades = plain(*shades));
        Self(plane)
    }

    pub(crate) fn copy_to(&self, shades: &mut ShadeMap) {
        shades.plane.vectors.copy_from_slice(&self.0.vectors);
    }
}
