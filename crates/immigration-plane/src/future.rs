//! HashLife itself: what the middle of a square becomes.

use crate::kernel::middle_after;
use crate::leaf::LEAF_LEVEL;
use crate::squares::{Id, Squares, colors_of};
use immigration_core::Rule;

/// The clock and the memory are looked at after so many new results, which take about a millisecond.
const RESULTS_BETWEEN_CHECKS: u32 = 1024;

/// Why work stopped. All that was worked out is remembered, so another try gets further.
pub(crate) enum Stop {
    OutOfTime,
    OutOfMemory,
}

/// One try at working out a future.
pub(crate) struct Future<'a> {
    squares: &'a mut Squares,
    rule: Rule,
    most_bytes: usize,
    out_of_time: &'a dyn Fn() -> bool,
    results: u32,
}

impl<'a> Future<'a> {
    /// All that the squares remember must be under this rule.
    pub fn new(
        squares: &'a mut Squares,
        rule: Rule,
        most_bytes: usize,
        out_of_time: &'a dyn Fn() -> bool,
    ) -> Self {
        Self { squares, rule, most_bytes, out_of_time, results: 0 }
    }

    /// The middle of a node after `2^exponent` generations, which are at most a quarter of its side.
    #[inline]
    pub fn of(&mut self, id: Id, level: u32, exponent: u32) -> Result<Id, Stop> {
        if id == Id::EMPTY {
            return Ok(id);
        }
        let node = &self.squares.nodes[id.index()];
        let known = if exponent == level - 2 {
            node.farthest
        } else if exponent == node.near_exponent {
            node.near
        } else {
            Id::UNKNOWN
        };
        if known == Id::UNKNOWN { self.work_out(id, level, exponent) } else { Ok(known) }
    }

    fn work_out(&mut self, id: Id, level: u32, exponent: u32) -> Result<Id, Stop> {
        let quarters = self.squares.quarters(id);
        let result = if level == LEAF_LEVEL + 1 {
            self.of_leaves(quarters, 1 << exponent)
        } else {
            self.of_nodes(quarters, level, exponent)?
        };
        let node = &mut self.squares.nodes[id.index()];
        if exponent == level - 2 {
            node.farthest = result;
        } else {
            (node.near, node.near_exponent) = (result, exponent);
        }
        self.results += 1;
        if self.results.is_multiple_of(RESULTS_BETWEEN_CHECKS) {
            self.check()?;
        }
        Ok(result)
    }

    /// Nine overlapping squares of half the side go part of the way. Their middles make four more, which go the rest.
    fn of_nodes(&mut self, quarters: [Id; 4], level: u32, exponent: u32) -> Result<Id, Stop> {
        let [a, b, c, d] = quarters.map(|quarter| self.squares.quarters(quarter));
        let [top, left, middle, right, bottom] = self.squares.join_each([
            [a[1], b[0], a[3], b[2]],
            [a[2], a[3], c[0], c[1]],
            [a[3], b[2], c[1], d[0]],
            [b[2], b[3], d[0], d[1]],
            [c[1], d[0], c[3], d[2]],
        ]);
        let nine =
            [quarters[0], top, quarters[1], left, middle, right, quarters[2], bottom, quarters[3]];
        let mut halfway = [Id::EMPTY; 9];
        for (middle, square) in halfway.iter_mut().zip(nine) {
            *middle = self.of(square, level - 1, exponent.min(level - 3))?;
        }
        let fours = [0, 1, 3, 4].map(|first| [0, 1, 3, 4].map(|offset| halfway[first + offset]));
        let result = if exponent == level - 2 {
            let mut result = self.squares.join_each(fours);
            for quarter in &mut result {
                *quarter = self.of(*quarter, level - 1, level - 3)?;
            }
            result
        } else if level == LEAF_LEVEL + 2 {
            fours.map(|four| self.of_leaves(four, 0))
        } else {
            fours.map(|four| self.squares.middle_of(four))
        };
        Ok(self.squares.join(result))
    }

    /// It is kept apart so that its arrays are not on the stack at every level.
    #[inline(never)]
    fn of_leaves(&mut self, leaves: [Id; 4], generations: usize) -> Id {
        let colors = colors_of(leaves);
        if colors == 0 {
            return Id::EMPTY;
        }
        let middle =
            middle_after(leaves.map(|id| self.squares.leaf(id)), colors, self.rule, generations);
        // Under QuadLife, three colours give birth to a fourth.
        self.squares
            .add_leaf(&middle, if colors.count_ones() > 2 { colors | 0b1111 } else { colors })
    }

    fn check(&self) -> Result<(), Stop> {
        if self.squares.bytes() > self.most_bytes {
            Err(Stop::OutOfMemory)
        } else if (self.out_of_time)() {
            Err(Stop::OutOfTime)
        } else {
            Ok(())
        }
    }
}
