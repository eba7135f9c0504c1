//! Notices a board's fate, by comparing each generation with those before.

use crate::document::Document;
use crate::escapes::{CaughtUp, Escapes};
use crate::fate::Fate;
use crate::geometry::Point;
use immigration_core::{Board, Edges, Region};
use std::collections::BTreeMap;

/// Past this many remembered boards the memory starts afresh, so longer periods go unnoticed.
const MOST_REMEMBERED: usize = 50_000;

/// What the watch has made of a run so far. Each checkpoint keeps a copy to go back to.
#[derive(Clone, Default)]
pub(crate) struct Findings {
    pub fate: Option<Fate>,
    /// The first generation that differs from what an endless plane would give.
    pub edge_mattered_at: Option<u64>,
    escapes: Escapes,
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

#[derive(Default)]
pub(crate) struct FateWatch {
    pub findings: Findings,
    /// When each shape first stood at each place, with growth and escaped gliders left out.
    seen: BTreeMap<(u64, Point), Sighting>,
}

impl FateWatch {
    /// Starts from a run's first generation, and what is known of it already.
    pub fn start(document: &Document, live: Option<Region>, mut findings: Findings) -> Self {
        if live.is_none() {
            findings.fate.get_or_insert(Fate::Empty);
        }
        let mut watch = Self { findings, seen: BTreeMap::new() };
        watch.observe(document, live);
        watch
    }

    /// Goes back to what had been found at a generation.
    pub fn return_to(&mut self, generation: u64, findings: Findings) {
        self.seen.retain(|_, sighting| sighting.generation <= generation);
        self.findings = findings;
    }

    /// Looks at the next generation, whose live cells lie in `live`.
    pub fn observe(&mut self, document: &Document, live: Option<Region>) {
        let is_unbounded = self.findings.edge_mattered_at.is_none();
        let can_escape =
            is_unbounded && document.grows() && Escapes::can_follow(document.board().rule());
        let rest = match self.findings.fate {
            Some(Fate::Empty | Fate::Died { .. } | Fate::Repeats { .. }) => return,
            Some(Fate::Settles { .. } | Fate::Scatters { .. } | Fate::Fires { .. })
                if can_escape =>
            {
                return;
            }
            _ if can_escape => self.set_gliders_aside(document, live),
            _ => {
                self.take_gliders_back();
                live
            }
        };
        match (rest, self.findings.escapes.count()) {
            (Some(rest), _) => self.compare(document, rest, is_unbounded),
            (None, 0) => self.findings.fate = Some(Fate::Died { at: document.generation }),
            (None, gliders) => self.findings.fate = Some(Fate::Scatters { gliders }),
        }
    }

    /// Gives the box round the cells that have not escaped.
    fn set_gliders_aside(&mut self, document: &Document, live: Option<Region>) -> Option<Region> {
        self.findings.escapes.follow(document, live).unwrap_or_else(|CaughtUp| {
            self.take_gliders_back();
            live
        })
    }

    /// What was seen without them says nothing of the board with them.
    fn take_gliders_back(&mut self) {
        if self.findings.escapes.count() > 0 {
            (self.findings.escapes, self.findings.fate) = Default::default();
            self.seen.clear();
        }
    }

    fn compare(&mut self, document: &Document, rest: Region, is_unbounded: bool) {
        let (generation, gliders) = (document.generation, self.findings.escapes.count());
        let shape = fingerprint(document.board(), rest);
        let place = (rest.left as isize - document.grown.0, rest.top as isize - document.grown.1);
        let mut places =
            self.seen.range((shape, (isize::MIN, isize::MIN))..=(shape, (isize::MAX, isize::MAX)));
        if let Some(first) = self.seen.get(&(shape, place)) {
            let (since, period) = (first.generation, generation - first.generation);
            self.findings.fate = Some(match (gliders, gliders - first.gliders) {
                (0, _) => Fate::Repeats { since, is_exact: !first.follows_gap, period },
                (_, 0) => {
                    let is_exact =
                        !first.follows_gap && Some(since) > self.findings.escapes.last_at();
                    Fate::Settles { since, is_exact, period, gliders }
                }
                (_, fired) => Fate::Fires { period, gliders: fired },
            });
        } else if !is_unbounded && document.board().edges() == Edges::Dead {
            // A ship that has struck the edge is a ship no longer.
            self.findings.fate = None;
        } else if let Some((&(_, (x, y)), first)) = places.next().filter(|_| is_unbounded) {
            let (period, by) = (generation - first.generation, (place.0 - x, place.1 - y));
            if first.gliders == gliders && self.findings.escapes.keep_pace_with(period, by) {
                self.findings.fate.get_or_insert(Fate::Spaceship { period, by });
            }
        }
        if self.seen.len() == MOST_REMEMBERED {
            self.seen.clear();
        }
        let follows_gap = generation > 0 && self.seen.is_empty();
        self.seen.entry((shape, place)).or_insert(Sighting { generation, follows_gap, gliders });
    }
}

/// A digest of a region's size, cells and colours, the same wherever it lies.
fn fingerprint(board: &Board, region: Region) -> u64 {
    let absorb = |digest: u64, word: u64| {
        let mixed = (digest ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 32).wrapping_add(0x2545_f491_4f6c_dd1d)
    };
    let columns = region.size.columns();
    let mut words = vec![[0; 8]; columns.div_ceil(8)];
    region.rows().fold(absorb(0, columns as u64), |digest, y| {
        board.get_run(region.left, y, &mut words.as_flattened_mut()[..columns]);
        words.iter().copied().map(u64::from_le_bytes).fold(digest, absorb)
    })
}
