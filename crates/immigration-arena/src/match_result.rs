use crate::bout::{BOUTS, Bout, Ground};
use crate::colony::Colony;
use std::cmp::Ordering;

/// How the bouts between two colonies ended. The first colony is side 0, and the second side 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    /// The ground at the end of each.
    pub bouts: [Ground; BOUTS],
}

impl Match {
    /// Plays every bout.
    pub fn play(first: &Colony, second: &Colony) -> Self {
        Self {
            bouts: std::array::from_fn(|number| {
                Bout::new(first, second, number).finished().ground()
            }),
        }
    }

    /// The same match, with the seats changed.
    pub fn reversed(self) -> Self {
        Self { bouts: self.bouts.map(|[first, second]| [second, first]) }
    }

    /// The bouts that each side won.
    pub fn wins(&self) -> [u32; 2] {
        [0, 1].map(|side| {
            self.bouts.iter().filter(|ground| leader(ground) == Some(side)).count() as u32
        })
    }

    /// The ground of each side, over all bouts.
    pub fn ground(&self) -> [u32; 2] {
        [0, 1].map(|side| self.bouts.iter().map(|ground| u32::from(ground[side])).sum())
    }

    /// The side that won more bouts, or else more ground. A draw has none.
    pub fn winner(&self) -> Option<usize> {
        leader(&self.wins()).or(leader(&self.ground()))
    }

    /// The number of a bout that ended as the match did. Of those, it is the one in which the loser held most.
    pub fn bout_to_show(&self) -> usize {
        let agreeing = (0..BOUTS).filter(|&number| leader(&self.bouts[number]) == self.winner());
        let best = agreeing.max_by_key(|&number| self.bouts[number].into_iter().min());
        best.expect(
            "a winner has won a bout, and equal wins out of an odd number leave a drawn one",
        )
    }
}

fn leader<Score: Ord>([first, second]: &[Score; 2]) -> Option<usize> {
    match first.cmp(second) {
        Ordering::Greater => Some(0),
        Ordering::Less => Some(1),
        Ordering::Equal => None,
    }
}
