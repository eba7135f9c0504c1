//! An arm for each colour, wound round the middle of the board.

use crate::random::Random;
use immigration_core::Size;

pub(super) struct Spiral {
    middle: [f64; 2],
    colors: f64,
    /// In turns.
    rotation: f64,
    /// Turns for each cell from the middle. Its sign is the way that it winds.
    twist: f64,
}

impl Spiral {
    pub fn new(size: Size, colors: u8, random: &mut Random) -> Self {
        let turns = (0.9 + 0.7 * random.share()) * if random.below(2) == 0 { 1.0 } else { -1.0 };
        // More colours have thinner arms, so they are wound less.
        let twist = turns * 6.0 / f64::from(colors + 2) / size.area().isqrt() as f64;
        let middle = [size.columns() as f64 / 2.0, size.rows() as f64 / 2.0];
        Self { middle, colors: colors.into(), rotation: random.share(), twist }
    }

    pub fn color_at(&self, x: f64, y: f64) -> u8 {
        let (right, down) = (x - self.middle[0], y - self.middle[1]);
        let radius = ((right * right + down * down) as u64).isqrt() as f64;
        let arm = (bearing(right, down) + self.rotation + self.twist * radius) * self.colors;
        let arm = arm as i64 - i64::from(arm < 0.0);
        1 + arm.rem_euclid(self.colors as i64) as u8
    }
}

/// A direction in turns, to within a thousandth. `atan2` needs `std`, and may differ between machines.
fn bearing(right: f64, down: f64) -> f64 {
    let slope = right.abs().min(down.abs()) / right.abs().max(down.abs()).max(f64::EPSILON);
    let from_axis = slope * (0.125 + 0.0435 * (1.0 - slope));
    let in_quarter = if down.abs() > right.abs() { 0.25 - from_axis } else { from_axis };
    let in_half = if right < 0.0 { 0.5 - in_quarter } else { in_quarter };
    if down < 0.0 { 1.0 - in_half } else { in_half }
}
