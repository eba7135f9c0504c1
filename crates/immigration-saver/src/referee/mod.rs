//! Decides when a round is over. It counts generations, never time, so a seed replays a round.

mod immigrants;
mod pacing;
mod quiet;

pub(crate) use immigrants::Arrival;

use crate::random::Random;
use crate::settings::{Opening, Settings, WhenQuiet};
use immigrants::{Shore, Timetable};
use immigration_core::{Board, Census};
use pacing::Pacing;
use quiet::QuietWatch;

/// Why a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// One colour holds the winning share.
    Dominance,
    /// The round reached its limit.
    Limit,
    /// The board settled.
    Quiet,
    /// No cell is alive.
    Extinct,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Why.
    pub reason: Reason,
    /// The winning colour, if there is one.
    pub winner: Option<u8>,
}

/// A census costs as much as a step, so a larger board than this has one every few generations.
const CELLS_COUNTED_A_GENERATION: usize = 1 << 20;

/// The judge of one round.
#[derive(Clone, Default)]
pub(crate) struct Referee {
    watch: QuietWatch,
    timetable: Timetable,
    census: Census,
    /// Generations until the next census.
    next_count: u32,
    /// A board that someone laid out is left to play itself out.
    may_pace: bool,
    /// Whether its arrivals keep a kaleidoscope one.
    pub is_mirrored: bool,
}

impl Referee {
    /// For a round that began with an opening. The default is for any other board.
    pub fn of(opening: Opening) -> Self {
        Self { may_pace: true, is_mirrored: opening == Opening::Mirror, ..Self::default() }
    }

    /// Looks at the generation just played, and may add immigrants to it.
    pub fn judge(
        &mut self,
        board: &mut Board,
        generation: u64,
        settings: &Settings,
        random: &mut Random,
        mut on_arrival: impl FnMut(Arrival),
    ) -> Option<Verdict> {
        let is_last = settings.round_limit.is_some_and(|limit| generation >= limit.get().into());
        if self.next_count == 0 || is_last {
            self.next_count = 1 + (board.size().area() / CELLS_COUNTED_A_GENERATION) as u32;
            self.census = board.census();
            if let Some(verdict) = score(&self.census, is_last, settings) {
                return Some(verdict);
            }
            self.watch.look(board, self.census.population(), self.next_count);
        }
        self.next_count -= 1;
        let pacing = Pacing::at(generation, &self.census, settings).filter(|_| self.may_pace);
        if !self.watch.is_quiet && !pacing.is_some_and(Pacing::has_begun) {
            return None;
        }
        let quiet = Some(Verdict { reason: Reason::Quiet, winner: None });
        match settings.when_quiet {
            WhenQuiet::Immigrants => {
                let shore = Shore::of(board.size(), self.is_mirrored);
                for _ in 0..self.timetable.due(shore.size, pacing.map_or(1.0, Pacing::rush)) {
                    if !shore.land(board, &self.census, pacing, random, &mut on_arrival) {
                        // A board that is still busy has room later.
                        return quiet.filter(|_| self.watch.is_quiet);
                    }
                }
                None
            }
            WhenQuiet::Reseed => quiet,
            WhenQuiet::Stay => None,
        }
    }
}

fn score(census: &Census, is_last: bool, settings: &Settings) -> Option<Verdict> {
    let (population, winner) = (census.population(), census.leader());
    let lead = winner.map_or(0, |color| census.counts()[usize::from(color - 1)]);
    let reason = if population == 0 {
        Reason::Extinct
    } else if f64::from(lead) * 100.0 >= f64::from(population) * settings.dominance {
        Reason::Dominance
    } else if is_last {
        Reason::Limit
    } else {
        return None;
    };
    Some(Verdict { reason, winner })
}
