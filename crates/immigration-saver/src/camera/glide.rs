//! Motion from one shot to another that never jerks, however often its goal changes.

use super::shot::Shot;

/// Each stage lags this far behind the one before.
const LAG_MS: f64 = 3000.0;
/// A stage that is this near, as a share of the wide view or in cells, has arrived.
const NEAR_ENOUGH: [f64; 2] = [2e-5, 2e-3];

/// Three stages in a chain, each chasing the last. So even the acceleration changes smoothly.
#[derive(Clone)]
pub(super) struct Glide {
    pub goal: Shot,
    stages: [Shot; 3],
}

impl Glide {
    pub const fn at(shot: Shot) -> Self {
        Self { goal: shot, stages: [shot; 3] }
    }

    pub fn shot(&self) -> Shot {
        self.stages[2]
    }

    pub fn has_arrived(&self) -> bool {
        self.shot() == self.goal
    }

    pub fn pass_time(&mut self, elapsed_ms: f64) {
        let chase = |from: &mut f64, to: f64, near_enough: f64| {
            *from = if (to - *from).abs() < near_enough {
                to
            } else {
                *from + (to - *from) * elapsed_ms / LAG_MS
            };
        };
        let mut ahead = self.goal;
        for stage in &mut self.stages {
            chase(&mut stage.span, ahead.span, NEAR_ENOUGH[0]);
            chase(&mut stage.offset[0], ahead.offset[0], NEAR_ENOUGH[1]);
            chase(&mut stage.offset[1], ahead.offset[1], NEAR_ENOUGH[1]);
            ahead = *stage;
        }
    }
}
