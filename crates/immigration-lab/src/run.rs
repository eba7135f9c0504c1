//! The record of a board since it was last edited: its past, its census and its fate.
//!
//! A record follows from the board that the run started from, so it is never stored. When Undo or a
//! saved file puts a later generation in place, a copy of the board replays the run up to it.

use crate::cells::Cells;
use crate::document::Document;
use crate::edges::edge_matters;
use crate::fate::Fate;
use crate::history::{History, Moment, Past};
use crate::inquiry::{Inquiry, early_findings, present_findings};
use crate::limits::{LAST_GENERATION, Refusal};
use crate::log::{self, CensusLog};
use crate::route::Route;
use crate::selection::Selection;
use crate::snapshot::Snapshot;
use crate::survey::{Life, Survey};
use crate::timeline::{Checkpoint, Timeline};
use crate::watch::{FateWatch, Findings};
use immigration_core::Board;
use immigration_plane::Rect;
use std::rc::Rc;

/// It is shown each generation just before that is stepped.
type BeforeStep<'a> = &'a mut dyn FnMut(&Document);
type OutOfTime<'a> = &'a dyn Fn() -> bool;

/// It steps the document, and watches each generation.
pub(crate) struct Run {
    timeline: Timeline,
    watch: FateWatch,
    /// Unlike the rest, it goes on across an edit.
    pub log: CensusLog,
    /// Where the log began when the run started.
    first_logged: u64,
    past: Rc<Past>,
    survey: Survey,
    /// The box around the live cells of the last generation recorded.
    live: Option<Rect>,
    /// That generation, while it is behind the document's.
    replay: Option<Document>,
    /// How the plane was last taken towards a later generation.
    route: Option<Route>,
    /// Whether the last generation recorded was reached by a jump, and the watch has yet to see it.
    is_unseen: bool,
    /// The search for when the board settled, until it has finished.
    inquiry: Option<Inquiry>,
    /// Whether its file had a start that does not lead to its cells.
    pub has_lost_start: bool,
}

impl Run {
    /// A run that starts from the document exactly as it is, with no past.
    pub fn start(document: &Document) -> Self {
        Self::start_from(document, Rc::new(Snapshot::take(document)), Rc::default())
    }

    /// The run that leads to a moment, which the document is at.
    pub fn leading_to(document: &Document, origin: Rc<Snapshot>, past: Rc<Past>) -> Self {
        if origin.generation == document.generation {
            return Self::start_from(document, origin, past);
        }
        let replay = origin.to_document();
        let run = Self::start_from(&replay, origin, past);
        Self { replay: Some(replay), ..run }
    }

    /// Ends at the board that an edit has changed. What was recorded becomes the next run's past.
    pub fn end_at(&mut self, board: &Rc<Snapshot>) {
        if board.generation > self.origin().generation {
            let end = self.findings().map(|findings| (board.clone(), findings.clone()));
            self.past = Rc::new(Past { log: self.log.clone(), end });
        }
    }

    /// Starts again from an edit.
    pub fn restart(&mut self, document: &Document) {
        // Nothing comes before generation 0, and the past of a cleared board would keep its cells in memory.
        let past = if document.generation == 0 { Rc::default() } else { self.past.clone() };
        *self = Self::start_from(document, Rc::new(Snapshot::take(document)), past);
    }

    fn start_from(document: &Document, board: Rc<Snapshot>, past: Rc<Past>) -> Self {
        let (mut survey, mut log) = (Survey::default(), past.log.clone());
        let live = record_census(document, |board| survey.look(board), &mut log);
        let watch = FateWatch::start(document, live, past.findings_for(&board));
        let timeline = Timeline::new(Checkpoint { board, findings: watch.findings.clone() });
        let first_logged = log.first_generation();
        let (replay, route, is_unseen, inquiry) = Default::default();
        Self {
            timeline,
            watch,
            log,
            first_logged,
            past,
            survey,
            live,
            replay,
            route,
            is_unseen,
            inquiry,
            has_lost_start: false,
        }
    }

    /// What has been found, unless the record is still behind the document.
    pub fn findings(&self) -> Option<&Findings> {
        self.replay.is_none().then_some(&self.watch.findings)
    }

    /// The board as last edited.
    pub fn origin(&self) -> &Rc<Snapshot> {
        &self.timeline.origin.board
    }

    /// Makes room in the plane's store, and says whether it could. Going back then takes longer.
    pub fn forget_checkpoints(&mut self) -> bool {
        self.timeline.forget_checkpoints()
    }

    /// The present, to return to.
    pub fn moment(&self, document: &Document, selection: Option<&Selection>) -> Moment {
        let origin = self.origin().clone();
        let is_at_origin = origin.generation == document.generation;
        Moment {
            board: if is_at_origin { origin.clone() } else { Rc::new(Snapshot::take(document)) },
            origin,
            past: self.past.clone(),
            selection: selection.filter(|selection| selection.floating.is_some()).cloned(),
        }
    }

    /// Puts a moment back. The record goes to a checkpoint before it, and is to catch up.
    pub fn return_to(&mut self, document: &mut Document, moment: Moment) {
        document.replace(moment.board.to_document());
        if !Rc::ptr_eq(&moment.origin, self.origin()) {
            *self = Self::leading_to(document, moment.origin, moment.past);
            return;
        }
        let checkpoint = self.checkpoint_for(document.generation);
        let is_behind = checkpoint.board.generation < document.generation;
        let replay = is_behind.then(|| checkpoint.board.to_document());
        self.resume(replay.as_ref().unwrap_or(document), checkpoint.findings);
        self.replay = replay;
    }

    /// Takes the document and the record back to a checkpoint that is not after a generation.
    pub fn rewind(&mut self, document: &mut Document, generation: u64) {
        let checkpoint = self.checkpoint_for(generation);
        document.replace(checkpoint.board.to_document());
        self.resume(document, checkpoint.findings);
        self.replay = None;
    }

    /// Brings the record up to the document until `out_of_time`, and says whether it is there.
    pub fn catch_up(
        &mut self,
        document: &Document,
        history: &mut History,
        out_of_time: OutOfTime,
    ) -> bool {
        let Some(mut replay) = self.replay.take() else { return true };
        match self.play_to(&mut replay, document.generation, &mut |_| {}, out_of_time) {
            Ok(false) => self.replay = Some(replay),
            Ok(true) if Snapshot::take(&replay).has_cells_of(&Snapshot::take(document)) => {
                self.resume(document, self.watch.findings.clone());
            }
            // The plane has no room for the replay beside the board, so the rest of the way stays unrecorded.
            Err(_) => {
                self.watch.note_gap();
                self.resume(document, self.watch.findings.clone());
            }
            // The file was changed, or its run met the side of a board that the plane has replaced.
            Ok(true) => {
                let start = self.origin().clone();
                history.remember(Moment {
                    board: start.clone(),
                    origin: start,
                    past: Rc::default(),
                    selection: None,
                });
                *self = Self { has_lost_start: true, ..Self::start(document) };
            }
        }
        self.replay.is_none()
    }

    /// Whether jumps have left something for [`Run::inquire`] to find out.
    pub fn has_questions(&self) -> bool {
        let Findings { has_gap, fate, .. } = self.watch.findings;
        has_gap && (self.is_unseen || fate.is_some())
    }

    /// Finds out what happened in the generations that were jumped over, until `out_of_time`. The
    /// record must not be behind.
    pub fn inquire(&mut self, document: &Document, out_of_time: OutOfTime) {
        if !self.has_questions() {
            return;
        }
        let (origin, findings) =
            (self.timeline.origin.board.to_document(), &mut self.watch.findings);
        if std::mem::take(&mut self.is_unseen) && findings.fate.is_none() {
            *findings = early_findings(&origin, document.generation)
                .unwrap_or_else(|| present_findings(document));
            // What is known so far is told before the search for more.
            return;
        }
        if let Some(mut inquiry) = self.inquiry.take().or_else(|| Inquiry::about(origin, findings))
        {
            if !inquiry.search(out_of_time) {
                return self.inquiry = Some(inquiry);
            }
            if let exact @ Findings { fate: Some(_), .. } = inquiry.findings() {
                *findings = exact;
            }
        }
        findings.has_gap = false;
    }

    /// Plays towards a later generation until `out_of_time`, and says whether it is there. The record
    /// must not be behind.
    pub fn play_to(
        &mut self,
        document: &mut Document,
        target: u64,
        before_step: BeforeStep,
        out_of_time: OutOfTime,
    ) -> Result<bool, Refusal> {
        while document.generation < target {
            let (generation, fate) = (document.generation, self.watch.findings.fate);
            let most = if let Cells::Endless(plane) = document.cells() {
                let route =
                    Route::towards(self.route.take(), generation, target, self.log.has_gaps());
                self.route.insert(route).next_step(generation, plane.population())
            } else {
                // Whole cycles need no playing, beyond those that the log can show.
                let unlogged = (target - generation).saturating_sub(log::LONGEST as u64);
                document.generation +=
                    fate.and_then(Fate::period).map_or(0, |period| unlogged / period * period);
                1
            };
            self.step(document, most, before_step, out_of_time)?;
            if out_of_time() {
                break;
            }
        }
        Ok(document.generation == target)
    }

    /// Plays one step of at most so many generations, and gives how many that was.
    pub fn step(
        &mut self,
        document: &mut Document,
        most: u64,
        before_step: BeforeStep,
        out_of_time: OutOfTime,
    ) -> Result<u64, Refusal> {
        let most = most.min(LAST_GENERATION.saturating_sub(document.generation));
        if most == 0 {
            return Err(
                "The run stopped at generation 2^53, the last that can be counted exactly.".into(),
            );
        }
        before_step(document);
        if self.replay.is_some() {
            return document.play_some(most, out_of_time);
        }
        let findings = &mut self.watch.findings;
        if findings.edge_mattered_at.is_none()
            && self
                .live
                .is_some_and(|live| edge_matters(document.cells(), document.rules().rule, live))
        {
            findings.edge_mattered_at = Some(document.generation + 1);
        }
        let played = match document.play_some(most, out_of_time) {
            Err(_) if self.forget_checkpoints() => document.play_some(most, out_of_time)?,
            outcome => outcome?,
        };
        if played > 0 {
            self.record(document, played > 1);
        }
        Ok(played)
    }

    fn record(&mut self, document: &Document, has_jumped: bool) {
        self.live = record_census(document, |board| self.survey.after_step(board), &mut self.log);
        if has_jumped {
            self.watch.note_gap();
        } else {
            self.watch.observe(document, self.live);
        }
        self.is_unseen |= has_jumped;
        if self.timeline.is_due(document.generation) {
            let board = Rc::new(Snapshot::take(document));
            self.timeline.push(Checkpoint { board, findings: self.watch.findings.clone() });
        }
    }

    /// The checkpoint to replay from, to reach a generation. That is the nearest, unless the log has
    /// dropped most of what it should show there.
    fn checkpoint_for(&mut self, generation: u64) -> Checkpoint {
        let (first, longest) = (self.log.first_generation(), log::LONGEST as u64);
        if first == self.first_logged || generation >= first + longest / 2 {
            return self.timeline.return_to(generation);
        }
        self.log = self.past.log.clone();
        self.timeline.return_to(generation.saturating_sub(longest))
    }

    /// Carries on from a generation that has been put in place, and forgets those after it.
    fn resume(&mut self, document: &Document, findings: Findings) {
        self.survey = Survey::default();
        self.live = record_census(document, |board| self.survey.look(board), &mut self.log);
        (self.is_unseen, self.route, self.inquiry) = (findings.has_gap, None, None);
        self.watch.return_to(document.generation, findings);
    }
}

/// Logs the present generation, and gives the box round its live cells. A flat board is left to `survey`.
fn record_census(
    document: &Document,
    survey: impl FnOnce(&Board) -> Life,
    log: &mut CensusLog,
) -> Option<Rect> {
    let (counts, live) = match document.cells() {
        Cells::Flat(board) => {
            let Life { counts, region } = survey(board);
            (counts.map(f64::from), region.map(Rect::from))
        }
        Cells::Endless(plane) => (plane.census(), plane.live_box()),
    };
    log.record(document.generation, counts);
    live
}
