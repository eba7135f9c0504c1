//! Everyone against everyone, and the table that comes of it.

use crate::entry::Entry;
use crate::match_result::Match;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Entries, and the results of all their matches. An entry goes by its index.
#[derive(Debug)]
pub struct Tournament {
    entries: Vec<Entry>,
    matches: BTreeMap<[usize; 2], Match>,
}

/// One row of the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The index of its entry.
    pub entry: usize,
    /// From 1. Equals share one.
    pub place: usize,
    /// Two for a win, and one for a draw.
    pub points: u32,
    /// Those that it won.
    pub bouts: u32,
    /// Over all its bouts.
    pub ground: u32,
}

/// Who meets whom among so many entries.
pub fn pairs(entries: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..entries).flat_map(move |first| (first + 1..entries).map(move |second| [first, second]))
}

impl Tournament {
    /// Plays every match, one after another.
    pub fn play(entries: Vec<Entry>) -> Self {
        let play = |[first, second]: [usize; 2]| {
            Match::play(&entries[first].colony, &entries[second].colony)
        };
        let matches = pairs(entries.len()).map(play).collect();
        Self::from_matches(entries, matches)
    }

    /// Takes matches that were played elsewhere, in the order of [`pairs`].
    ///
    /// # Panics
    /// If there is not one for each pair.
    pub fn from_matches(entries: Vec<Entry>, matches: Vec<Match>) -> Self {
        assert_eq!(matches.len(), pairs(entries.len()).count(), "every pair has a match");
        Self { matches: pairs(entries.len()).zip(matches).collect(), entries }
    }

    /// Who plays.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The match between two entries, seated in this order. There is none unless they are two of its own.
    pub fn match_between(&self, [first, second]: [usize; 2]) -> Option<Match> {
        let other_way = || self.matches.get(&[second, first]).map(|result| result.reversed());
        self.matches.get(&[first, second]).copied().or_else(other_way)
    }

    /// The table, from the top down. Equals stand in the order of their names.
    pub fn standings(&self) -> Vec<Standing> {
        let mut table: Vec<_> = (0..self.entries.len())
            .map(|entry| Standing { entry, ..Standing::default() })
            .collect();
        for (pair, result) in &self.matches {
            for (side, &entry) in pair.iter().enumerate() {
                table[entry].points +=
                    result.winner().map_or(1, |winner| 2 * u32::from(winner == side));
                table[entry].bouts += result.wins()[side];
                table[entry].ground += result.ground()[side];
            }
        }
        let rank = |row: &Standing| Reverse((row.points, row.bouts, row.ground));
        table.sort_by_key(|row| (rank(row), &self.entries[row.entry]));
        let place = |row| 1 + table.partition_point(|other| rank(other) < rank(row));
        table.iter().map(|row| Standing { place: place(row), ..*row }).collect()
    }

    /// The table for a spreadsheet. It starts with the byte order mark by which Excel knows UTF-8.
    pub fn to_csv(&self) -> String {
        let rows =
            self.standings().into_iter().map(|Standing { entry, place, points, bouts, ground }| {
                format!(
                    "{place},{},{points},{bouts},{ground}\r\n",
                    csv_text(self.entries[entry].name())
                )
            });
        format!("\u{feff}Place,Name,Points,Bouts,Ground\r\n{}", rows.collect::<String>())
    }
}

/// A spreadsheet would run what starts like a formula, even in quotes, unless an apostrophe comes first.
fn csv_text(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}
