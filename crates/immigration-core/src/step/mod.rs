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
            let mut outcome = kernel.run(now, next, top, columns, tiling.shift);
            changed |= outcome.changed;
            while let Some(columns) = tiling.take_run(&mut outcome.undecided) {
                decide(now, next, rule, top, columns);
            }
        }
        activity.record(band, changed);
    }
}

/// Colours the newborns that a kernel left [`kernels::UNDECIDED`].
#[inline(never)]
fn decide(now: &Grid, next: &mut Grid, rule: Rule, top: usize, columns: core::ops::Range<usize>) {
    let last = now.size().columns() - LANES;
    let mut x = columns.start;
    while x < columns.end {
        let corner = now.index(x.min(last), top);
        let lanes = |row: usize| {
            let cells = load(next.bytes(), corner + row * now.stride());
            u64::from(cells.simd_eq(u8x16::splat(kernels::UNDECIDED)).to_bitmask()) << (row * LANES)
        };
        let mut pending = lanes(0) | lanes(1) | lanes(2) | lanes(3);
        while pending != 0 {
            let lane = pending.trailing_zeros() as usize;
            let index = corner + lane / LANES * now.stride() + lane % LANES;
            next.bytes_mut()[index] = newborn(rule, now.neighbors(index));
            pending &= pending - 1;
        }
        x += LANES;
    }
}
