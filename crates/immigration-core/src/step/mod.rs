//! One generation, from the grid `now` into the grid `next`.

mod activity;
mod any_rule;
mod block;
mod kernel;
mod life;
mod spread;
mod ties;

pub(crate) use activity::{Activity, BAND};

use crate::Rule;
use crate::grid::{Grid, LANES};
use crate::inheritance::{Neighbors, next_cell};
use any_rule::AnyRule;
use block::{MOST_BLOCKS, Run, Stepper};
use core::ops::Range;
use life::{ManyColors, ThreeColors};
use ties::Ties;

/// The definition: every cell in turn.
pub(crate) fn scalar(now: &Grid, next: &mut Grid, activity: &mut Activity, rule: Rule, _: u8) {
    for y in 0..now.size().rows() {
        for x in 0..now.size().columns() {
            let index = now.index(x, y);
            let around = Neighbors::around(now.bytes(), now.stride(), index);
            next.bytes_mut()[index] = next_cell(rule, now.bytes()[index], around);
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
    let kernel: &dyn Stepper = match (rule.colorless() == Rule::LIFE, top_color) {
        (true, ..=3) => &ThreeColors::NEW,
        (true, _) => &ManyColors::NEW,
        (false, _) => {
            any_rule = AnyRule::new(rule);
            &any_rule
        }
    };
    activity.plan();
    let (tiling, mut ties) = (activity.tiling(), Ties::NONE);
    for band in 0..activity.bands() {
        let (mut awake, mut changed) = (activity.awake(band), 0);
        while let Some(Range { mut start, end }) = tiling.take_run(&mut awake) {
            while start < end {
                let columns = start..end.min(start + MOST_BLOCKS * LANES);
                let run = Run { top: tiling.top(band), columns, tile_shift: tiling.shift };
                let outcome = kernel.step(now, next, &run);
                changed |= outcome.changed;
                if outcome.undecided != 0 {
                    ties.decide(now, next, rule, &run, outcome.undecided);
                }
                start = run.columns.end;
            }
        }
        activity.record(band, changed);
    }
}
