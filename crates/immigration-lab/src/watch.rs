//! Notices a board's fate, by comparing each generation with those before.

use crate::cells::Cells;
use crate::document::Document;
use crate::escapes::{CaughtUp, Escapes};
use crate::fate::Fate;
use immigration_core::Edges;
use immigration_plane::{Point, Rect};
use std::collections::BTreeMap;

/// Past this many remembered boards the memory starts afresh, so longer periods go unnoticed.
const MOST_REMEMBERED: usize = 50_000;
/// A plane with more live cells than this takes too long to compare.
const MOST_WATCHED_CELLS: f64 = (1 << 20) as f64;

/// What the watch has made of a run so far. Each checkpoint keeps a copy to go back to.
#[derive(Clone, Default)]
pub(crate) struct Findings {
    pub fate: Option<Fate>,
    /// The first generation that differs from what an endless plane would give.
    pub edge_mattered_at: Option<u64>,
    /// The first generation from which the fate is known to hold.
    pub since: u64,
    /// Whether generations passed unseen before the fate was found, so that it may have begun among them.
    pub has_gap: bool,
    pub escapes: Escapes,
}

impl Findings {
    /// A fate, and nothing else.
    pub fn of(fate: Option<Fate>) -> Self {
        Self { fate, ..Self::default() }
    }
}

#[derive(Clone, Copy)]
struct Sighting {
    generation: u64,
    /// Whether a generation came before it that is not remembered.
    follows_gap: bool,
    /// How many gliders had escaped by then.
    gliders: usize,
}

/// When each shape first stood at each place, with escaped gliders left out.
type Sightings = BTreeMap<(u64, Point), Sighting>;

pub(crate) struct FateWatch {
    pub findings: Findings,
    seen: Sightings,
    /// Those from before the run's first gap. They count again if it goes back to before that.
    seen_before_gap: Option<Sightings>,
}

impl FateWatch {
    /// Starts from a run's first generation, and what is known of it already.
    pub fn start(document: &Document, live: Option<Rect>, mut findings: Findings) -> Self {
        if live.is_none() && findings.fate.is_none() {
            (findings.fate, findings.since) = (Some(Fate::Empty), document.generation);
        }
        let mut watch = Self { findings, seen: Sightings::new(), seen_before_gap: None };
        watch.observe(document, live);
        watch
    }

    /// Goes back to what had been found at a generation.
    pub fn return_to(&mut self, generation: u64, findings: Findings) {
        // An inquiry clears `has_gap` once it has a fate, so only findings with neither are surely from before the gap.
        let is_before_gap = !findings.has_gap && findings.fate.is_none();
        if let Some(earlier) = self.seen_before_gap.take_if(|_| is_before_gap) {
            self.seen = earlier;
        }
        self.seen.retain(|_, sighting| sighting.generation <= generation);
        self.findings = findings;
    }

    /// Notes that generations have passed unseen. What was known to last still holds.
    pub fn note_gap(&mut self) {
        if self.findings.fate.is_none() {
            let seen = std::mem::take(&mut self.seen);
            self.seen_before_gap.get_or_insert(seen);
            self.findings = Findings { has_gap: true, ..Findings::default() };
        }
    }

    /// Looks at the next generation, whose live cells lie in `live`.
    pub fn observe(&mut self, document: &Document, live: Option<Rect>) {
        let rest = match (document.cells(), self.findings.fate) {
            // Only an edge can stop what has been found.
            (Cells::Flat(_), None | Some(Fate::Spaceship { .. })) => live,
            (_, Some(_)) => return,
            (Cells::Endless(plane), None) if plane.population() > MOST_WATCHED_CELLS => {
                return self.note_gap();
            }
            (Cells::Endless(plane), None) if Escapes::can_follow(document.rules().rule) => {
                self.findings.escapes.follow(plane, document.generation).unwrap_or_else(
                    |CaughtUp| {
                        self.take_gliders_back();
                        live
                    },
                )
            }
            (Cells::Endless(_), None) => live,
        };
        let at = document.generation;
        match (rest, self.findings.escapes.count()) {
            (Some(rest), _) => self.compare(document, rest),
            (None, 0) => self.find(Fate::Died { at, is_exact: !self.findings.has_gap }, at),
            (None, gliders) => self.find(Fate::Scatters { gliders }, at),
        }
    }

    fn find(&mut self, fate: Fate, since: u64) {
        (self.findings.fate, self.findings.since) = (Some(fate), since);
    }

    /// What was seen without them says nothing of the board with them.
    fn take_gliders_back(&mut self) {
        self.findings.escapes = Escapes::default();
        self.seen.clear();
    }

    fn compare(&mut self, document: &Document, rest: Rect) {
        let (generation, gliders) = (document.generation, self.findings.escapes.count());
        let (shape, place) = (document.cells().digest(rest), rest.corner());
        let is_unbounded = self.findings.edge_mattered_at.is_none();
        let mut places =
            self.seen.range((shape, (i64::MIN, i64::MIN))..=(shape, (i64::MAX, i64::MAX)));
        if let Some(&first) = self.seen.get(&(shape, place)) {
            let (since, period) = (first.generation, generation - first.generation);
            let fate = match (gliders, gliders - first.gliders) {
                (0, _) => Fate::Repeats { since, is_exact: !first.follows_gap, period },
                (_, 0) => {
                    let is_exact =
                        !first.follows_gap && Some(since) > self.findings.escapes.last_at();
                    Fate::Settles { since, is_exact, period, gliders }
                }
                (_, fired) => Fate::Fires { period, gliders: fired },
            };
            self.find(fate, since);
        } else if !is_unbounded && document.rules().edges == Some(Edges::Dead) {
            // A ship that has struck the edge is a ship no longer.
            self.findings.fate = None;
        } else if let Some((&(_, (x, y)), &first)) =
            places.next().filter(|_| is_unbounded && self.findings.fate.is_none())
        {
            let (period, by) = (generation - first.generation, (place.0 - x, place.1 - y));
            if first.gliders == gliders && self.findings.escapes.keep_pace_with(period, by) {
                self.find(Fate::Spaceship { period, by }, first.generation);
            }
        }
        if self.seen.len() == MOST_REMEMBERED {
            self.seen.clear();
        }
        let follows_gap = generation > 0 && self.seen.is_empty();
        self.seen.entry((shape, place)).or_insert(Sighting { generation, follows_gap, gliders });
    }
}
