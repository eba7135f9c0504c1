//! Brief calls of what has just happened.

use crate::round::Round;
use immigration_core::{Census, MAX_COLORS};

/// The colours are counted once in this many generations.
const INTERVAL: u64 = 5;
/// In a fresh soup the lead means nothing.
const FIRST_CALL: u64 = 90;
/// A new leader must be ahead by this share, or a close round would be nothing but calls.
const CLEAR_LEAD: f64 = 0.03;

/// What has happened to a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// It has taken the lead.
    Leads(u8),
    /// Its last cell has died.
    Out(u8),
}

impl Call {
    pub(crate) fn is_true_of(self, census: &Census) -> bool {
        match self {
            Self::Leads(color) => census.leader() == Some(color),
            Self::Out(color) => census.counts()[usize::from(color - 1)] == 0,
        }
    }
}

/// Follows a round, and calls its eliminations and its changes of leader.
#[derive(Clone, Default)]
pub struct Commentary {
    census: Census,
    /// The last that was called.
    leader: Option<u8>,
}

impl Commentary {
    /// Gives the call to show at this generation. The one that is `on_show` stays while it is true,
    /// unless a colour is out.
    pub fn look(&mut self, round: &Round, on_show: Option<Call>) -> Option<Call> {
        if !round.generation().is_multiple_of(INTERVAL) {
            return on_show;
        }
        let census = round.board().census();
        let before = core::mem::replace(&mut self.census, census);
        let counts = before.counts().iter().zip(census.counts());
        let fallen = (1..).zip(counts).find(|(_, (before, now))| **before > 0 && **now == 0);
        let pressing = fallen.map(|(color, _)| Call::Out(color));
        pressing.or(on_show.filter(|call| call.is_true_of(&census))).or_else(|| {
            let is_new =
                |color: &u8| round.generation() >= FIRST_CALL && self.leader != Some(*color);
            self.leader = Some(clear_leader(&census).filter(is_new)?);
            self.leader.map(Call::Leads)
        })
    }
}

/// Each colour's share of the live cells, from 0 to 1.
pub(crate) fn shares(census: &Census) -> [f64; MAX_COLORS as usize] {
    let population = f64::from(census.population().max(1));
    census.counts().map(|count| f64::from(count) / population)
}

fn clear_leader(census: &Census) -> Option<u8> {
    let (leader, shares) = (census.leader()?, shares(census));
    let bar = shares[usize::from(leader - 1)] - CLEAR_LEAD;
    (shares.iter().filter(|share| **share > bar).count() == 1).then_some(leader)
}
