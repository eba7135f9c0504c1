//! Decides when a round is over. It counts generations, never time, so a seed replays a round.

mod immigrants;
mod pacing;
mod quiet;
mod settlers;

pub use immigrants::Arrival;
pub(crate) use immigrants::LandingArea;
pub(crate) use settlers::land_settlers;
pub use settlers::nearest_color;

use crate::random::Random;
use crate::setup::{Opening, Terms, WhenQuiet};
use immigrants::Timetable;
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

/// A pattern of mixed colours, such as a glider in two, may be all of one within a few generations. It is
/// not won before this one, so that it is seen first.
const SHORTEST_MIXED_ROUND: u64 = 150;

/// The judge of one round.
#[derive(Clone, Default)]
pub(crate) struct Referee {
    watch: QuietWatch,
    timetable: Timetable,
    census: Census,
    /// Generations until the next census.
    next_count: u32,
    /// What a board that someone laid out began with. Such a board is left to play itself out.
    laid_out: Option<Census>,
    /// Whether such a board had two colours side by side.
    started_mixed: bool,
    /// Whether its arrivals keep a kaleidoscope one.
    pub is_mirrored: bool,
    /// Whether a player has landed settlers.
    pub is_joined: bool,
}

impl Referee {
    /// For a round that began with an opening.
    pub fn of_opening(opening: Opening) -> Self {
        Self { is_mirrored: opening == Opening::Mirror, ..Self::default() }
    }

    /// For a board that someone laid out. `None` if it is no contest, as one colour has won already.
    pub fn of_pattern(board: &Board, terms: &Terms) -> Option<Self> {
        let census = board.census();
        let is_contest = census.population() > 0 && !is_dominated(&census, terms);
        is_contest.then(|| Self {
            laid_out: Some(census),
            started_mixed: has_mixed_colors(board),
            watch: QuietWatch::for_pattern(),
            ..Self::default()
        })
    }

    /// Looks at the generation just played, and may add immigrants to it.
    pub fn judge(
        &mut self,
        board: &mut Board,
        generation: u64,
        terms: &Terms,
        random: &mut Random,
        mut on_arrival: impl FnMut(Arrival),
    ) -> Option<Verdict> {
        let is_last = terms.limit.is_some_and(|limit| generation >= limit.get().into());
        if self.next_count == 0 || is_last {
            self.next_count = 1 + (board.size().area() / CELLS_COUNTED_A_GENERATION) as u32;
            self.census = board.census();
            if let Some(verdict) = self.score(generation, is_last, terms) {
                return Some(verdict);
            }
            self.watch.look(board, self.census.population(), self.next_count);
        }
        self.next_count -= 1;
        let pacing = Pacing::at(generation, &self.census, terms, self.is_joined)
            .filter(|_| self.laid_out.is_none());
        if !self.watch.is_quiet && !pacing.is_some_and(Pacing::has_begun) {
            return None;
        }
        let quiet = Some(Verdict { reason: Reason::Quiet, winner: None });
        match terms.when_quiet {
            WhenQuiet::Immigrants => {
                let area = LandingArea::of(board.size(), self.is_mirrored);
                for _ in 0..self.timetable.due(area.size, pacing.map_or(1.0, Pacing::rush)) {
                    if !area.land(board, &self.census, pacing, random, &mut on_arrival) {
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

    fn score(&self, generation: u64, is_last: bool, terms: &Terms) -> Option<Verdict> {
        let winner = self.census.leader();
        // A gun must not win merely by growing beside a rival that it never touches.
        let has_beaten_rivals = self
            .laid_out
            .is_none_or(|start| 2 * rivals_of(winner, &self.census) <= rivals_of(winner, &start));
        let has_been_seen = !self.started_mixed || generation >= SHORTEST_MIXED_ROUND || is_last;
        let reason = if self.census.population() == 0 {
            Reason::Extinct
        } else if is_dominated(&self.census, terms) && has_beaten_rivals && has_been_seen {
            Reason::Dominance
        } else if is_last {
            Reason::Limit
        } else {
            return None;
        };
        Some(Verdict { reason, winner })
    }
}

/// Whether any square of 2x2 cells has two colours.
fn has_mixed_colors(board: &Board) -> bool {
    let is_mixed = |x: usize, y: usize| {
        let square =
            [board.get(x - 1, y - 1), board.get(x, y - 1), board.get(x - 1, y), board.get(x, y)];
        let highest = square.into_iter().fold(0, u8::max);
        square.into_iter().any(|color| color != 0 && color != highest)
    };
    (1..board.size().rows()).any(|y| (1..board.size().columns()).any(|x| is_mixed(x, y)))
}

/// The live cells of every other colour.
fn rivals_of(color: Option<u8>, census: &Census) -> u32 {
    census.population() - color.map_or(0, |color| census.counts()[usize::from(color - 1)])
}

fn is_dominated(census: &Census, terms: &Terms) -> bool {
    let lead = census.population() - rivals_of(census.leader(), census);
    f64::from(lead) * 100.0 >= f64::from(census.population()) * terms.dominance
}
