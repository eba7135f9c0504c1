//! A cell's *shade* is one byte: its low three bits name the last owner, and its high five are a
//! level of brightness. So the brighter of two shades is the greater.

use crate::color::OWNERS;
use crate::lanes::BYTE_LANES;
use immigration_core::MAX_COLORS;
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
pub(crate) fn claimed(shades: u8x16, colors: u8x16) -> u8x16 {
    shades & colors.simd_eq(u8x16::ZERO) | u8x16::from_array(LIVE_SHADES).shuffle_zeroing(colors)
}

/// Shades dimmed all the way to plain territory. Those never owned stay 0.
#[inline(always)]
pub(crate) fn plain(shades: u8x16) -> u8x16 {
    (shades & u8x16::splat(OWNER_BITS) | u8x16::splat(LEVEL)).min(shades)
}
