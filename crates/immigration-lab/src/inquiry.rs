//! Finds the fate of a run whose generations were jumped over, and when that began.
//!
//! A board can be watched for a while from any generation, to see whether it has settled by then. Once it
//! has, it stays so. So halving the span between the run's start and the present finds the very generation.

use crate::document::Document;
use crate::fate::Fate;
use crate::watch::{FateWatch, Findings};

/// A board is watched for at most so many generations, and for fewer if they would have more live cells in all than these.
const MOST_GENERATIONS: u64 = 1024;
const MOST_CELL_STEPS: f64 = (1 << 19) as f64;

/// What is found by watching a copy of a board, up to a generation at the latest.
fn watch(document: &Document, last: u64) -> Findings {
    let (mut copy, mut cells_left) = (document.clone(), MOST_CELL_STEPS);
    let mut watch = FateWatch::start(&copy, copy.cells().live_box(), Findings::default());
    while watch.findings.fate.is_none()
        && copy.generation < last.min(document.generation + MOST_GENERATIONS)
    {
        cells_left -= copy.cells().census().iter().sum::<f64>();
        if cells_left < 0.0 || copy.play_some(1, &|| false).is_err() {
            break;
        }
        watch.observe(&copy, copy.cells().live_box());
    }
    watch.findings
}

/// The fate that shows in a run's first generations, as a gun's does long before it has too many gliders to follow.
pub(crate) fn early_findings(origin: &Document, present: u64) -> Option<Findings> {
    Some(watch(origin, present)).filter(|findings| findings.fate.is_some())
}

/// What can be said of the present alone. There is a fate only if it has begun by now.
pub(crate) fn present_findings(present: &Document) -> Findings {
    let (ahead, at) = (watch(present, u64::MAX), present.generation);
    let findings = match ahead.fate {
        Some(Fate::Empty) => Findings { fate: Some(Fate::Died { at, is_exact: false }), ..ahead },
        Some(_) if ahead.since == at => ahead,
        _ => watch(present, at),
    };
    Findings { has_gap: true, ..findings }
}

/// The search for the first generation at which a board had settled.
pub(crate) struct Inquiry {
    /// The latest that is known not to have.
    unsettled: Document,
    /// The earliest that is known to have.
    settled: u64,
    /// How long it takes to tell.
    period: u64,
}

impl Inquiry {
    /// There is none for a fate that names no generation.
    pub fn about(origin: Document, findings: &Findings) -> Option<Self> {
        let period = match findings.fate? {
            Fate::Died { .. } => 0,
            Fate::Repeats { period, .. } | Fate::Settles { period, .. } => period,
            _ => return None,
        };
        // An edit that left the cells alone may have started this run after that generation.
        (findings.since >= origin.generation).then_some(Self {
            unsettled: origin,
            settled: findings.since,
            period,
        })
    }

    /// Searches until `out_of_time`, and says whether it has finished.
    pub fn search(&mut self, out_of_time: &dyn Fn() -> bool) -> bool {
        while self.settled - self.unsettled.generation > 1 {
            let mut between = self.unsettled.clone();
            match between.play_some((self.settled - between.generation) / 2, out_of_time) {
                Err(_) => return true,
                Ok(0) => return false,
                Ok(_) => {}
            }
            let findings = watch(&between, between.generation + self.period);
            if findings.fate.is_some() && findings.since == between.generation {
                self.settled = between.generation;
            } else {
                self.unsettled = between;
            }
            if out_of_time() {
                return false;
            }
        }
        true
    }

    /// What a watch finds that sees the board settle. It finds no fate if the search could not get there.
    pub fn findings(&self) -> Findings {
        watch(&self.unsettled, self.settled + self.period)
    }
}
