//! Notices that a board has died, stopped, begun to repeat or set off as a spaceship.

use crate::geometry::Point;
use alloc::collections::BTreeMap;
use core::fmt;
use immigration_core::{Board, Edges, Region};

/// Past this many remembered boards the memory starts afresh, so longer periods go unnoticed.
const MOST_REMEMBERED: usize = 50_000;

/// What a board has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// No cell is alive.
    Died {
        /// The first empty generation.
        at: u64,
    },
    /// The same cells, in the same colours, come round again. A period of 1 is stillness.
    Repeats {
        /// The first generation of the cycle.
        since: u64,
        /// Its length.
        period: u64,
    },
    /// The same cells come round again somewhere else.
    Spaceship {
        /// Generations between the two.
        period: u64,
        /// Cells moved right and down.
        by: (isize, isize),
    },
}

impl Fate {
    /// After how many generations the board is exactly as it is now.
    pub(crate) fn period(self) -> Option<u64> {
        match self {
            Self::Died { .. } => Some(1),
            Self::Repeats { period, .. } => Some(period),
            Self::Spaceship { .. } => None,
        }
    }
}

impl fmt::Display for Fate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Died { at: 0 } => write!(out, "The board is empty."),
            Self::Died { at } => write!(out, "Everything died at generation {at}."),
            Self::Repeats { since, period: 1 } => write!(out, "Still since generation {since}."),
            Self::Repeats { since, period } => {
                write!(out, "Repeats with period {period}, since generation {since}.")
            }
            Self::Spaceship { period, by: (x, y) } => {
                write!(out, "A spaceship: it moves")?;
                if x != 0 {
                    write!(out, " {} {}", x.abs(), if x < 0 { "left" } else { "right" })?;
                }
                if y != 0 {
                    let and = if x == 0 { "" } else { " and" };
                    write!(out, "{and} {} {}", y.abs(), if y < 0 { "up" } else { "down" })?;
                }
                write!(out, " with period {period}.")
            }
        }
    }
}

#[derive(Default)]
pub(crate) struct FateWatch {
    /// The generation at which each shape stood at each place.
    seen: BTreeMap<(u64, Point), u64>,
    /// With the generation at which it was noticed.
    fate: Option<(Fate, u64)>,
}

impl FateWatch {
    pub fn fate(&self) -> Option<Fate> {
        self.fate.map(|(fate, _)| fate)
    }

    pub fn forget_from(&mut self, generation: u64) {
        self.seen.retain(|_, seen_at| *seen_at < generation);
        self.fate = self.fate.filter(|(_, noticed)| *noticed < generation);
    }

    /// `grown` is how far growth has moved the cells on the board, which is no travel.
    /// `is_unbounded` says that no edge has changed the outcome yet.
    pub fn observe(
        &mut self,
        board: &Board,
        generation: u64,
        live: Option<Region>,
        grown: Point,
        is_unbounded: bool,
    ) {
        if self.fate().and_then(Fate::period).is_some() {
            return;
        }
        let Some(live) = live else {
            self.fate = Some((Fate::Died { at: generation }, generation));
            return;
        };
        let shape = fingerprint(board, live);
        let place = (live.left as isize - grown.0, live.top as isize - grown.1);
        let elsewhere = self.seen.range((shape, (isize::MIN, isize::MIN))..).next();
        let elsewhere = elsewhere.filter(|((other, _), _)| *other == shape);
        if let Some(&since) = self.seen.get(&(shape, place)) {
            self.fate = Some((Fate::Repeats { since, period: generation - since }, generation));
        } else if !is_unbounded && board.edges() == Edges::Dead {
            // A ship that has struck the edge is a ship no longer.
            self.fate = None;
        } else if let Some((&(_, (x, y)), &since)) =
            elsewhere.filter(|_| is_unbounded && self.fate.is_none())
        {
            let by = (place.0 - x, place.1 - y);
            self.fate = Some((Fate::Spaceship { period: generation - since, by }, generation));
        }
        if self.seen.len() == MOST_REMEMBERED {
            self.seen.clear();
        }
        self.seen.insert((shape, place), generation);
    }
}

/// A digest of a region's size, cells and colours, the same wherever it lies.
fn fingerprint(board: &Board, region: Region) -> u64 {
    let absorb = |digest: u64, word: u64| {
        let mixed = (digest ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 32).wrapping_add(0x2545_f491_4f6c_dd1d)
    };
    let columns = region.size.columns();
    let mut words = alloc::vec![[0; 8]; columns.div_ceil(8)];
    region.rows().fold(absorb(0, columns as u64), |digest, y| {
        board.get_run(region.left, y, &mut words.as_flattened_mut()[..columns]);
        words.iter().copied().map(u64::from_le_bytes).fold(digest, absorb)
    })
}
