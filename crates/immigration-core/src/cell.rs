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

use crate::grid::LANES;
use wide::u8x16;

/// The most colours that a board can hold.
pub const MAX_COLORS: u8 = 8;

pub(crate) const DEAD: u8 = 0;

const SLOTS: [u8; MAX_COLORS as usize] = [0, 1, 4, 2, 3, 5, 6, 7];
const FIRST_CODE: u8 = -33_i8 as u8;

/// The low four bits tell all codes apart, and all colours too, so they index both tables below.
const LOW_BITS: u8 = 0xf;

const CODES: [u8; LANES] = {
    let mut codes = [DEAD; LANES];
    let mut color = 1;
    while color <= SLOTS.len() {
        codes[color] = FIRST_CODE - SLOTS[color - 1];
        color += 1;
    }
    codes
};

const COLORS: [u8; LANES] = {
    let mut colors = [0; LANES];
    let mut color = 1;
    while color <= MAX_COLORS {
        colors[(encode(color) & LOW_BITS) as usize] = color;
        color += 1;
    }
    colors
};

/// The stored form of a colour; 0 is dead.
#[inline]
pub(crate) const fn encode(color: u8) -> u8 {
    CODES[(color & LOW_BITS) as usize]
}

/// The colour of a stored cell.
#[inline]
pub(crate) const fn decode(code: u8) -> u8 {
    COLORS[(code & LOW_BITS) as usize]
}

/// [`encode`] for a run of cells.
pub(crate) fn encode_run(colors: &[u8], codes: &mut [u8]) {
    look_up_run(&CODES, colors, codes);
}

/// [`decode`] for a run of cells.
pub(crate) fn decode_run(codes: &[u8], colors: &mut [u8]) {
    look_up_run(&COLORS, codes, colors);
}

fn look_up_run(table: &[u8; LANES], keys: &[u8], values: &mut [u8]) {
    let (key_vectors, last_keys) = keys.as_chunks::<LANES>();
    let (value_vectors, last_values) = values.as_chunks_mut::<LANES>();
    for (keys, values) in key_vectors.iter().zip(value_vectors) {
        let indices = u8x16::from_array(*keys) & u8x16::splat(LOW_BITS);
        *values = u8x16::from_array(*table).shuffle_zeroing(indices).to_array();
    }
    for (key, value) in last_keys.iter().zip(last_values) {
        *value = table[usize::from(key & LOW_BITS)];
    }
}
