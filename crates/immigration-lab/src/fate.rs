//! What a board has come to, in words.

use std::fmt;

/// What a board has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// No cell was alive when the run started.
    Empty,
    /// The rule has left no cell alive.
    Died {
        /// The first empty generation.
        at: u64,
        /// If not, it may have been empty earlier, among generations that were jumped over.
        is_exact: bool,
    },
    /// The same cells, in the same colours, come round again. A period of 1 is stillness.
    Repeats {
        /// The first generation of the cycle.
        since: u64,
        /// If not, the cycle may have begun earlier, before the record does.
        is_exact: bool,
        /// Its length.
        period: u64,
    },
    /// The same cells come round again somewhere else.
    Spaceship {
        /// Generations between the two.
        period: u64,
        /// Cells moved right and down.
        by: (i64, i64),
    },
    /// Some gliders fly away for good, and the rest repeats.
    Settles {
        /// The first generation of the rest's cycle.
        since: u64,
        /// If not, the cycle may have begun earlier, while a glider was still among the rest.
        is_exact: bool,
        /// Its length.
        period: u64,
        /// How many fly away.
        gliders: usize,
    },
    /// Gliders fly apart, and nothing else is left.
    Scatters {
        /// How many.
        gliders: usize,
    },
    /// It repeats, and sends gliders away each time.
    Fires {
        /// The length of its cycle.
        period: u64,
        /// How many it sends in each.
        gliders: usize,
    },
}

impl Fate {
    /// After how many generations the board is exactly as it is now.
    pub(crate) fn period(self) -> Option<u64> {
        match self {
            Self::Empty | Self::Died { .. } => Some(1),
            Self::Repeats { period, .. } => Some(period),
            _ => None,
        }
    }

    /// Whether something is left, and all of that is still, repeats or flies away.
    pub fn has_settled(self) -> bool {
        !matches!(self, Self::Empty | Self::Died { .. } | Self::Fires { .. })
    }
}

impl fmt::Display for Fate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count =
            |gliders: usize| format!("{gliders} glider{}", if gliders == 1 { "" } else { "s" });
        let when = |is_exact: bool| if is_exact { "at" } else { "by" };
        match *self {
            Self::Settles { since, is_exact, period, gliders } => {
                write!(
                    out,
                    "Settled {} generation {since}, with {} escaping. ",
                    when(is_exact),
                    count(gliders)
                )?;
                match period {
                    1 => write!(out, "The rest is still."),
                    _ => write!(out, "The rest repeats with period {period}."),
                }
            }
            Self::Scatters { gliders } => {
                write!(out, "Nothing is left but {} escaping.", count(gliders))
            }
            Self::Fires { period, gliders } => {
                write!(
                    out,
                    "A gun: it repeats with period {period}, and fires {} each time.",
                    count(gliders)
                )
            }
            Self::Empty => write!(out, "The board is empty."),
            Self::Died { at, is_exact } => {
                write!(out, "Everything died {} generation {at}.", when(is_exact))
            }
            Self::Repeats { since, is_exact, period } => {
                match period {
                    1 => write!(out, "Still")?,
                    _ => write!(out, "Repeats with period {period},")?,
                }
                let bound = if is_exact { "" } else { "at least " };
                write!(out, " since {bound}generation {since}.")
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
