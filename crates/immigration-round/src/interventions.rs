//! What was done to a round from outside, so that it can be played again as it was.

use crate::referee::Arrival;
use crate::setup::Terms;
use alloc::collections::VecDeque;
use alloc::vec::Vec;
use immigration_core::Size;

/// A script could make any number in an endless round. No player comes near this.
const MOST: usize = 4096;

#[derive(Clone, Copy)]
pub(crate) enum Intervention {
    /// A player landed settlers.
    Launch(Arrival),
    /// The round went on under other terms, or on a board of another size.
    Change(Terms, Size),
    /// The clock's minute turned.
    TimeUp,
}

/// Each with the generation that it came after.
#[derive(Clone, Default)]
pub(crate) struct Interventions {
    made: Vec<(u64, Intervention)>,
    /// Those that a rewound round has yet to reach.
    ahead: VecDeque<(u64, Intervention)>,
}

impl Interventions {
    pub fn add(&mut self, generation: u64, intervention: Intervention) {
        if self.made.len() < MOST {
            self.made.push((generation, intervention));
        }
    }

    /// With all of them ahead again.
    pub fn rewound(self) -> Self {
        Self { made: Vec::new(), ahead: self.made.into_iter().chain(self.ahead).collect() }
    }

    /// The next one ahead, if a generation has reached it.
    pub fn take_due(&mut self, generation: u64) -> Option<Intervention> {
        self.ahead.front().filter(|(due, _)| *due <= generation)?;
        self.ahead.pop_front().map(|(_, intervention)| intervention)
    }
}
