//! The rules as arithmetic on sixteen cells. [`crate::cell`] explains the numbers.
//!
//! A kernel keeps its constants in fields: read from memory they stay in registers, whereas
//! browsers rebuild a literal vector each time round the loop.

use super::block::{self, Outcome, Strip};
use crate::Rule;
use crate::cell::encode;
use crate::grid::Grid;
use core::ops::Range;
use wide::u8x16;

/// Marks a newborn whose parents have no clear majority. The scalar rule colours it afterwards.
pub(super) const UNDECIDED: u8 = 1;

/// Sums below this come from two or three live neighbours.
const TWO_OR_THREE: u8 = -65_i8 as u8;
/// Sums below this come from three.
const THREE: u8 = -98_i8 as u8;

pub(super) trait Kernel {
    fn run(&self, now: &Grid, next: &mut Grid, top: usize, x: Range<usize>, shift: u32) -> Outcome;
}

#[inline(always)]
fn is_below(cells: u8x16, limit: u8x16) -> u8x16 {
    cells.cast_signed().simd_lt(limit.cast_signed()).cast_unsigned()
}

#[inline(always)]
fn is_dead(cells: u8x16) -> u8x16 {
    cells.simd_eq(u8x16::ZERO)
}

/// Sums over one row of a neighbourhood.
#[derive(Clone, Copy)]
struct Sums {
    cells: u8x16,
    sides: u8x16,
    all: u8x16,
}

impl Sums {
    #[inline(always)]
    fn of(strip: Strip) -> Self {
        let sides = strip.west + strip.east;
        Self { cells: strip.cells, sides, all: sides + strip.cells }
    }

    #[inline(always)]
    fn of_neighbors(above: Self, middle: Self, below: Self) -> u8x16 {
        above.all + middle.sides + below.all
    }
}

/// The lowest and highest live cell in part of a neighbourhood.
#[derive(Clone, Copy)]
struct Extremes {
    low: u8x16,
    high: u8x16,
}

impl Extremes {
    #[inline(always)]
    fn of(strip: Strip) -> Self {
        let alone = |cells| Self { low: cells, high: cells };
        alone(strip.west).and(alone(strip.cells)).and(alone(strip.east))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        let low = self.low.cast_signed().min(other.low.cast_signed()).cast_unsigned();
        Self { low, high: self.high.max(other.high) }
    }

    /// Of three parents with this sum, the median. It is their majority if it equals an extreme.
    #[inline(always)]
    fn median(self, sum: u8x16) -> u8x16 {
        sum - self.low - self.high
    }
}

/// B3/S23 in up to three colours: the neighbours' sum indexes a table of newborns.
pub(super) struct ThreeColors {
    newborns: u8x16,
    lowest_sum: u8x16,
    two_or_three: u8x16,
}

impl ThreeColors {
    pub const NEW: Self = {
        let lowest_sum = encode(3).wrapping_mul(3);
        let mut newborns = [0; 16];
        let mut parents = 0;
        while parents < 27 {
            let (a, b) = (encode(parents / 9 + 1), encode(parents / 3 % 3 + 1));
            let c = encode(parents % 3 + 1);
            let index = a.wrapping_add(b).wrapping_add(c).wrapping_sub(lowest_sum) as usize;
            newborns[index] = if a == b || a == c {
                a
            } else if b == c {
                b
            } else {
                UNDECIDED
            };
            parents += 1;
        }
        Self {
            newborns: u8x16::from_array(newborns),
            lowest_sum: u8x16::splat(lowest_sum),
            two_or_three: u8x16::splat(TWO_OR_THREE),
        }
    };
}

impl Kernel for ThreeColors {
    #[inline(never)]
    fn run(&self, now: &Grid, next: &mut Grid, top: usize, x: Range<usize>, shift: u32) -> Outcome {
        let Self { newborns, lowest_sum, two_or_three } = *core::hint::black_box(self);
        block::run::<true, _>(
            (now, next),
            top,
            x,
            shift,
            Sums::of,
            #[inline(always)]
            |above, middle, below| {
                let sum = Sums::of_neighbors(above, middle, below);
                // Any count but three falls outside the table, which gives a dead cell.
                let born = newborns.shuffle_zeroing(sum - lowest_sum) & is_dead(middle.cells);
                born | middle.cells & is_below(sum, two_or_three)
            },
        )
    }
}

/// B3/S23 in any number of colours: a newborn is the median of its parents.
pub(super) struct ManyColors {
    two_or_three: u8x16,
    three: u8x16,
    undecided: u8x16,
}

impl ManyColors {
    pub const NEW: Self = Self {
        two_or_three: u8x16::splat(TWO_OR_THREE),
        three: u8x16::splat(THREE),
        undecided: u8x16::splat(UNDECIDED),
    };
}

impl Kernel for ManyColors {
    #[inline(never)]
    fn run(&self, now: &Grid, next: &mut Grid, top: usize, x: Range<usize>, shift: u32) -> Outcome {
        let Self { two_or_three, three, undecided } = *core::hint::black_box(self);
        block::run::<false, _>(
            (now, next),
            top,
            x,
            shift,
            #[inline(always)]
            |strip| (Sums::of(strip), Extremes::of(strip)),
            #[inline(always)]
            |above, middle, below| {
                let (cells, sum) = (middle.0.cells, Sums::of_neighbors(above.0, middle.0, below.0));
                let parents = above.1.and(middle.1.and(below.1));
                let median = parents.median(sum);
                let agreed = median.simd_eq(parents.low) | median.simd_eq(parents.high);
                let born = (median & agreed).max(undecided) & is_below(sum, three) & is_dead(cells);
                born | cells & is_below(sum, two_or_three)
            },
        )
    }
}

/// Any rule. It counts neighbours apart from their colours, and looks the count up.
pub(super) struct AnyRule {
    /// All ones at each count that gives a birth.
    births: u8x16,
    /// Likewise, with the survivor itself in the count.
    survivals: u8x16,
    three: u8x16,
    undecided: u8x16,
}

impl AnyRule {
    pub fn new(rule: Rule) -> Self {
        let (mut births, mut survivals) = ([0; 16], [0; 16]);
        for count in 0..9 {
            births[usize::from(count)] = u8::MAX * u8::from(rule.is_born(count));
            survivals[usize::from(count) + 1] = u8::MAX * u8::from(rule.survives(count));
        }
        Self {
            births: u8x16::from_array(births),
            survivals: u8x16::from_array(survivals),
            three: u8x16::splat(3),
            undecided: u8x16::splat(UNDECIDED),
        }
    }
}

impl Kernel for AnyRule {
    #[inline(never)]
    fn run(&self, now: &Grid, next: &mut Grid, top: usize, x: Range<usize>, shift: u32) -> Outcome {
        let Self { births, survivals, three, undecided: one } = *core::hint::black_box(self);
        block::run::<false, _>(
            (now, next),
            top,
            x,
            shift,
            #[inline(always)]
            |strip| {
                let Strip { west, cells, east } = strip;
                let alive = west.min(one) + cells.min(one) + east.min(one);
                (Sums::of(strip), Extremes::of(strip), alive)
            },
            #[inline(always)]
            |above, middle, below| {
                // All nine cells count here. At a birth the middle one is dead, and adds nothing.
                let (cells, count) = (middle.0.cells, above.2 + (middle.2 + below.2));
                let parents = above.1.and(middle.1.and(below.1));
                let median = parents.median(above.0.all + (middle.0.all + below.0.all));
                // Other than three parents are decided here only if they all agree.
                let majority = (median & count.simd_eq(three)).max(parents.low);
                let agreed = majority.simd_eq(parents.high)
                    | median.simd_eq(parents.low) & count.simd_eq(three);
                let born =
                    (majority & agreed).max(one) & births.shuffle_zeroing(count) & is_dead(cells);
                born | cells & survivals.shuffle_zeroing(count)
            },
        )
    }
}
