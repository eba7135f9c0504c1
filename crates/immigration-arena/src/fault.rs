//! The arena's limits, and the words for what breaks them.

use std::fmt;

/// A colony fits in a square box with so many cells a side.
pub const SIDE: usize = 24;
/// An entry has at least one live cell, and at most these.
pub const MOST_CELLS: usize = 40;
/// A tournament has at least two entries, and at most these.
pub const MOST_ENTRIES: usize = 128;

/// Why something cannot be entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It has no live cell.
    Empty,
    /// It has so many live cells.
    TooManyCells(usize),
    /// It spans so many columns.
    TooWide(usize),
    /// It spans so many rows.
    TooTall(usize),
    /// Its end is missing.
    CutShort,
    /// It is no pattern, for this reason.
    Unreadable(immigration_patterns::Error),
    /// It is a file of entries in a later version.
    TooNew,
    /// The tournament would be past its limit.
    TooManyEntries,
    /// The same name and colony are in the tournament.
    Repeated,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(out, "no live cells"),
            Self::TooManyCells(cells) => write!(out, "{cells} cells, and the most is {MOST_CELLS}"),
            Self::TooWide(columns) => {
                write!(out, "too wide: {columns} columns, and the most is {SIDE}")
            }
            Self::TooTall(rows) => write!(out, "too tall: {rows} rows, and the most is {SIDE}"),
            Self::CutShort => write!(out, "cut short: the end of its cells is missing"),
            Self::Unreadable(error) => error.fmt(out),
            Self::TooNew => write!(out, "a newer release wrote it: reload the page, and try again"),
            Self::TooManyEntries => {
                write!(out, "too many entries: the most is {MOST_ENTRIES}, so none was added")
            }
            Self::Repeated => write!(out, "that name is already in the list with the same colony"),
        }
    }
}

impl std::error::Error for Fault {}
