//! How a cell is stored.
//!
//! A dead cell is 0. A live one is `-(33 + slot)` as a signed byte, with a slot of 0 to 7 for each
//! colour. That choice lets one byte-wide sum of the eight neighbours answer most questions:
//!
//! | Live neighbours | 0 | 1 | 2 | 3 | 4 to 8 (the sum wraps) |
//! |---|---|---|---|---|---|
//! | Sum | 0 | -33..-40 | -66..-80 | -99..-120 | -64 or more |
//!
//! Colours 1 to 3 take slots 0, 1 and 4, whose sums of three are all different, so with up to
//! three colours the sum also names the parents. And since live cells are negative, the unsigned
//! maximum and the signed minimum of a neighbourhood both ignore the dead.

/// The most colours that a board can hold.
pub const MAX_COLORS: u8 = 8;

pub(crate) const DEAD: u8 = 0;

const SLOTS: [u8; 8] = [0, 1, 4, 2, 3, 5, 6, 7];
const COLORS_BY_SLOT: [u8; 8] = [1, 2, 4, 5, 3, 6, 7, 8];
const FIRST_CODE: u8 = -33_i8 as u8;

/// The stored form of a colour; 0 is dead.
#[inline(always)]
pub(crate) const fn encode(color: u8) -> u8 {
    if color == 0 { DEAD } else { FIRST_CODE - SLOTS[(color - 1) as usize % 8] }
}

/// The colour of a stored cell. Only the low three bits carry it.
#[inline(always)]
pub(crate) const fn decode(code: u8) -> u8 {
    if code == DEAD { 0 } else { COLORS_BY_SLOT[!code as usize % 8] }
}
