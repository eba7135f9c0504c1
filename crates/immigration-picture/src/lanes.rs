//! Small helpers for working on eight or sixteen values at once.

use bytemuck::must_cast;
use wide::{f32x8, i16x8, i32x8, u8x16, u16x8};

/// Bytes in one vector.
pub(crate) const BYTE_LANES: usize = 16;
/// 16-bit numbers in one vector.
pub(crate) const LANES: usize = 8;

#[inline(always)]
pub(crate) fn widen(bytes: [u8; LANES]) -> i16x8 {
    i16x8::from_u8x16_low(must_cast([bytes, [0; LANES]]))
}

/// Clamps each number to a byte.
#[inline(always)]
pub(crate) fn narrow(numbers: i16x8) -> [u8; LANES] {
    must_cast::<_, [[u8; LANES]; 2]>(u8x16::narrow_i16x8(numbers, numbers))[0]
}

#[inline(always)]
pub(crate) fn to_floats(numbers: i16x8) -> f32x8 {
    f32x8::from_i32x8(i32x8::from_i16x8(numbers))
}

/// Rounds, and clamps to 16 bits. The numbers must be above minus twelve million.
#[inline(always)]
pub(crate) fn to_whole(floats: f32x8) -> i16x8 {
    // Near this number floats are whole, and count up in their low bits. That avoids wasm's own
    // conversion, which must also handle numbers out of range.
    let offset = f32x8::splat((3 << 22) as f32);
    i16x8::from_i32x8_saturate(
        must_cast::<_, i32x8>(floats + offset) - must_cast::<_, i32x8>(offset),
    )
}

/// Clamps each number to between 0 and 1.
#[inline(always)]
pub(crate) fn saturated(floats: f32x8) -> f32x8 {
    floats.fast_max(f32x8::ZERO).fast_min(f32x8::ONE)
}

/// A fraction from 0 to 1, as `mul_scale_round` takes it.
#[inline(always)]
pub(crate) fn fraction(share: f32) -> i16 {
    (share * f32::from(i16::MAX)) as i16
}

/// Goes a [`fraction`] of the way from one number to another.
#[inline(always)]
pub(crate) fn mix(from: i16x8, to: i16x8, fraction: i16x8) -> i16x8 {
    from + (to - from).mul_scale_round(fraction)
}

/// The same for bytes.
#[inline(always)]
pub(crate) fn mix_bytes(from: u8x16, to: u8x16, fraction: i16x8) -> u8x16 {
    let ([from_low, from_high], [to_low, to_high]) = (halves(from), halves(to));
    u8x16::narrow_i16x8(mix(from_low, to_low, fraction), mix(from_high, to_high, fraction))
}

#[inline(always)]
fn halves(bytes: u8x16) -> [i16x8; 2] {
    [i16x8::from_u8x16_low(bytes), i16x8::from_u8x16_high(bytes)]
}

/// The high four bits of each byte, which can look up a table of sixteen.
#[inline(always)]
pub(crate) fn high_nibbles(bytes: u8x16) -> u8x16 {
    // Processors shift bytes only in pairs, so the mask drops what came from the next byte.
    must_cast::<_, u8x16>(must_cast::<_, u16x8>(bytes) >> 4) & u8x16::splat(0xf)
}

/// The greatest whole number that is not above a number. `f64::floor` needs `std`.
pub(crate) fn floor(number: f64) -> isize {
    let whole = number as isize;
    whole - isize::from(whole as f64 > number)
}
