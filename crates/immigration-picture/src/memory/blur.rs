//! Blurs a grid of numbers by rounds of the weights 1, 2, 1. Spacing them further apart in later
//! rounds gives a wide, smooth blur for little work.

use crate::lanes::LANES;
use alloc::vec::Vec;
use bytemuck::{must_cast_slice, must_cast_slice_mut};
use wide::i16x8;

/// The greatest number in a field. Four of them add up without overflow.
pub(super) const FULL: i16 = i16::MAX / 4;

/// A number for each sample.
pub(super) type Field = Vec<i16x8>;

/// Blurs once for each spacing. That spoils a border as wide as their sum.
#[inline(never)]
pub(super) fn blur(field: &mut Field, scratch: &mut Field, stride: usize, spacings: &[usize]) {
    for &spacing in spacings {
        average(field, scratch, spacing);
        average(scratch, field, spacing * stride);
    }
}

#[inline(never)]
fn average(from: &[i16x8], to: &mut [i16x8], offset: usize) {
    let from: &[i16] = must_cast_slice(from);
    let at = |start: usize| {
        from[start..].as_chunks::<LANES>().0.iter().map(|lanes| i16x8::from_array(*lanes))
    };
    let to = must_cast_slice_mut::<_, i16>(to)[offset..].as_chunks_mut().0;
    for (to, ((before, here), after)) in
        to.iter_mut().zip(at(0).zip(at(offset)).zip(at(2 * offset)))
    {
        *to = ((before + here + here + after) >> 2_u32).to_array();
    }
}
