//! An arm for each colour, wound round the middle of the board.

use crate::random::Random;
use immigration_core::Size;

/// Gives the colour of each place on the board.
pub(super) fn spiral(size: Size, colors: u8, random: &mut Random) -> impl Fn(f64, f64) -> u8 {
    let turns = (0.9 + 0.7 * random.share()) * if random.below(2) == 0 { 1.0 } else { -1.0 };
    // In turns for each cell from the middle. More colours have thinner arms, so they are wound less.
    let twist = turns * 6.0 / f64::from(colors + 2) / size.area().isqrt() as f64;
    let rotation = random.share();
    move |x, y| {
        let (right, down) = (x - size.columns() as f64 / 2.0, y - size.rows() as f64 / 2.0);
        let radius = ((right * right + down * down) as u64).isqrt() as f64;
        let arm = (bearing(right, down) + rotation + twist * radius) * f64::from(colors);
        let arm = arm as i64 - i64::from(arm < 0.0);
        1 + arm.rem_euclid(colors.into()) as u8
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
