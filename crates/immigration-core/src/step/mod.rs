//! One generation, from the grid `now` into the grid `next`.

mod activity;
mod any_rule;
mod block;
mod kernel;
mod many_colors;
mod neighbors;
mod spread;
mod sums;
mod three_colors;
mod ties;
mod tiling;
mod window;

pub(crate) use activity::Activity;

use crate::cell::{decode, encode};
use crate::grid::{Grid, LANES};
use crate::inheritance::{CLOCKWISE, next_color};
use crate::region::Region;
use crate::rule::Rule;
use any_rule::AnyRule;
use block::{MOST_BLOCKS, Stepper, Strip};
use core::ops::Range;
use many_colors::ManyColors;
use three_colors::ThreeColors;
use ties::Ties;
use tiling::BAND;

/// The definition: every cell in turn.
pub(crate) fn scalar(now: &Grid, next: &mut Grid, activity: &mut Activity, rule: Rule) {
    let offsets =
        CLOCKWISE.map(|(dx, dy)| isize::from(dy) * now.stride() as isize + isize::from(dx));
    for y in 0..now.size().rows() {
        for (index, cell) in (now.index(0, y)..).zip(next.row_mut(y)) {
            let color_at = |offset: isize| decode(now.bytes()[index.wrapping_add_signed(offset)]);
            *cell = encode(next_color(rule, color_at(0), offsets.map(color_at)));
        }
    }
    // It does not note what changed, so anything may have.
    activity.wake(Region::whole(now.size()));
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
        return scalar(now, next, activity, rule);
    }
    let kernel: &dyn Stepper = match (rule.colorless(), top_color) {
        (Rule::LIFE, ..=3) => &ThreeColors::NEW,
        (Rule::LIFE, _) => &ManyColors::NEW,
        _ => &AnyRule::new(rule),
    };
    activity.plan();
    let (tiling, mut ties) = (activity.tiling(), Ties::NONE);
    for band in 0..tiling.bands() {
        let (top, mut changed) = (tiling.rows(band).start, 0);
        for Range { start, end } in tiling.spans(activity.awake(band)) {
            for left in (start..end).step_by(MOST_BLOCKS * LANES) {
                let columns = left..end.min(left + MOST_BLOCKS * LANES);
                let strip = Strip { top, columns, tile_shift: tiling.shift };
                let outcome = kernel.step(now, next, &strip);
                changed |= outcome.changed;
                if outcome.undecided != 0 {
                    ties.decide(now, next, rule, &strip, outcome.undecided);
                }
            }
        }
        activity.record(band, changed);
    }
}
