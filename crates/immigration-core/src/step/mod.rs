//! One generation, from the grid `now` into the grid `next`.

mod activity;
mod block;
mod kernels;

pub(crate) use activity::{Activity, BAND};

use crate::Rule;
use crate::grid::{Grid, LANES, load};
use crate::inheritance::{newborn, next_cell};
use kernels::{AnyRule, Kernel, ManyColors, ThreeColors};
use wide::u8x16;

/// The definition: every cell in turn.
pub(crate) fn scalar(now: &Grid, next: &mut Grid, activity: &mut Activity, rule: Rule, _: u8) {
    for y in 0..now.size().rows() {
        for x in 0..now.size().columns() {
            let index = now.index(x, y);
            next.bytes_mut()[index] = next_cell(rule, now.bytes()[index], now.neighbors(index));
        }
    }
    activity.wake();
}

/// The same result from the cheapest kernel that fits, on the tiles that can change.
pub(crate) fn vectorized(
    now: &Grid,
    next: &mut Grid,
    activity: &mut Activity,
    rule: Rule,
    top_color: u8,
) {
    if now.size().columns() < LANES || now.size().rows() < BAND {
        return scalar(now, next, activity, rule, top_color);
    }
    let any_rule;
    let kernel: &dyn Kernel = match (rule.colorless() == Rule::LIFE, top_color) {
        (true, ..=3) => &ThreeColors::NEW,
        (true, _) => &ManyColors::NEW,
        (false, _) => {
            any_rule = AnyRule::new(rule);
            &any_rule
        }
    };
    activity.plan();
    let tiling = activity.tiling();
    for band in 0..activity.bands() {
        let top = tiling.top(band);
        let (mut awake, mut changed) = (activity.awake(band), 0);
        while let Some(columns) = tiling.take_run(&mut awake) {
            let mut x = columns.start;
            // A kernel stops after each block that holds an undecided newborn.
            while x < columns.end {
                let outcome = kernel.run(now, next, top, x..columns.end, tiling.shift);
                changed |= outcome.changed;
                x = outcome.end;
                if outcome.undecided {
                    decide(now, next, rule, top, x - LANES);
                }
            }
        }
        activity.record(band, changed);
    }
}

/// Colours the newborns that a kernel left [`kernels::UNDECIDED`] in one block.
#[inline(always)]
fn decide(now: &Grid, next: &mut Grid, rule: Rule, top: usize, x: usize) {
    let corner = now.index(x.min(now.size().columns() - LANES), top);
    // Four rows at a time fill a word with one bit a cell, and cost one unpredictable branch.
    for half in 0..2 {
        let (start, mut pending) = (corner + half * BAND / 2 * now.stride(), 0);
        for row in 0..BAND / 2 {
            let cells = load(next.bytes(), start + row * now.stride());
            pending |= u64::from(cells.simd_eq(u8x16::splat(kernels::UNDECIDED)).to_bitmask())
                << (row * LANES);
        }
        while pending != 0 {
            let lane = pending.trailing_zeros() as usize;
            let index = start + lane / LANES * now.stride() + lane % LANES;
            next.bytes_mut()[index] = newborn(rule, now.neighbors(index));
            pending &= pending - 1;
        }
    }
}
