//! How a run gets to a later generation on the plane: one generation at a time, or in jumps.

use crate::log;

/// So few generations are always played one at a time, if the board is small enough.
const SHORT: u64 = 64;
/// No more live cells than these, over all generations, are played one generation at a time.
const MOST_CELL_STEPS: f64 = (1 << 26) as f64;
/// A long way takes at least so many jumps, so that the graph has samples of it.
const LEAST_JUMPS: u64 = 32;

pub(crate) struct Route {
    start: u64,
    target: u64,
    is_jumping: bool,
}

impl Route {
    /// Every generation is played if the graph could then show them all. An unfinished route goes on to a
    /// target that has moved later, or a replay would never catch up with a board that plays.
    pub fn towards(
        previous: Option<Self>,
        generation: u64,
        target: u64,
        log_has_gaps: bool,
    ) -> Self {
        let unfinished = previous.filter(|route| {
            (route.start..route.target).contains(&generation) && route.target <= target
        });
        let (start, is_jumping) =
            unfinished.map_or((generation, false), |route| (route.start, route.is_jumping));
        let longest = if log_has_gaps { SHORT } else { log::LONGEST as u64 };
        Self { start, target, is_jumping: is_jumping || target - generation > longest }
    }

    /// The most generations to play in the next step. Jumps start short, so that there is soon something to see.
    pub fn next_step(&mut self, generation: u64, population: f64) -> u64 {
        let left = self.target - generation;
        self.is_jumping |= left as f64 * population > MOST_CELL_STEPS;
        let longest = ((self.target - self.start) / LEAST_JUMPS).min(generation - self.start);
        if self.is_jumping { longest.clamp(1, left) } else { 1 }
    }
}
