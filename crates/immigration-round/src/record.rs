//! The shares and maps of a round so far.

use crate::commentary::shares;
use crate::round::Round;
use alloc::vec::Vec;
use immigration_core::Census;

/// However long the round, a record holds no more than this. When it is full it drops every other one.
const MOST_ENTRIES: usize = 96;

/// The shares of a round, over its course.
pub struct Chart {
    /// When each was counted, from 0 at the start of the record to 1 at its end.
    pub times: Vec<f64>,
    /// For each colour, its share at each of those times.
    pub shares: Vec<Vec<f64>>,
}

#[derive(Clone)]
struct Entry<Map> {
    generation: u64,
    census: Census,
    map: Map,
}

/// Evenly spaced moments of a round, each with a map of whatever kind its owner draws.
#[derive(Clone)]
pub struct Record<Map> {
    entries: Vec<Entry<Map>>,
    /// Generations from one entry to the next.
    interval: u64,
}

impl<Map> Default for Record<Map> {
    fn default() -> Self {
        Self { entries: Vec::new(), interval: 2 }
    }
}

impl<Map> Record<Map> {
    /// Whether it is time for another entry.
    pub fn is_due(&self, generation: u64) -> bool {
        self.entries.last().is_none_or(|last| generation >= last.generation + self.interval)
    }

    /// Adds the round as it is now.
    pub fn add(&mut self, round: &Round, map: Map) {
        if self.entries.len() == MOST_ENTRIES {
            let mut is_kept = false;
            self.entries.retain(|_| {
                is_kept = !is_kept;
                is_kept
            });
            self.interval *= 2;
        }
        let (generation, census) = (round.generation(), round.board().census());
        self.entries.push(Entry { generation, census, map });
    }

    /// The generations from its first entry to its last.
    pub fn generations(&self) -> u64 {
        let ends = self.entries.first().zip(self.entries.last());
        ends.map_or(0, |(first, last)| last.generation - first.generation)
    }

    /// The last map at or before a time from 0 to 1, with its number.
    pub fn map_at(&self, time: f64) -> Option<(usize, &Map)> {
        let index = self.entries.iter().rposition(|entry| self.time_of(entry) <= time)?;
        Some((index, &self.entries[index].map))
    }

    /// The shares of so many colours.
    pub fn chart(&self, colors: u8) -> Chart {
        let series = |of: &dyn Fn(&Entry<Map>) -> f64| self.entries.iter().map(of).collect();
        Chart {
            times: series(&|entry| self.time_of(entry)),
            shares: (0..colors.into())
                .map(|index: usize| series(&|entry| shares(&entry.census)[index]))
                .collect(),
        }
    }

    fn time_of(&self, entry: &Entry<Map>) -> f64 {
        (entry.generation - self.entries[0].generation) as f64 / self.generations().max(1) as f64
    }
}
