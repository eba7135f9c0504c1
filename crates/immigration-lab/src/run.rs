//! The record of a board since it was last edited: its past, its census and its fate.
//!
//! A record follows from the board that the run started from, so it is never stored. When Undo or a
//! saved file puts a later generation in place, a copy of the board replays the run up to it.

use crate::document::Document;
use crate::edges::edge_matters;
use crate::fate::Fate;
use crate::history::{Moment, Past};
use crate::log::{self, CensusLog};
use crate::selection::Selection;
use crate::snapshot::Snapshot;
use crate::survey::Survey;
use crate::timeline::{Checkpoint, Timeline};
use crate::watch::{FateWatch, Findings};
use immigration_core::Region;
use std::rc::Rc;

/// It is shown each generation just before that is stepped.
type BeforeStep<'a> = &'a mut dyn FnMut(&Document);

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
    live: Option<Region>,
    /// That generation, while it is behind the document's.
    replay: Option<Document>,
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

    /// Starts again from an edit, once the board has grown away from it, if it may.
    pub fn restart(&mut self, document: &mut Document) {
        document.keep_clear_of_edges(document.live_region());
        self.restart_in_place(document);
    }

    /// Starts again from an edit, and moves no cell.
    pub fn restart_in_place(&mut self, document: &Document) {
        *self = Self::start_from(document, Rc::new(Snapshot::take(document)), self.past.clone());
    }

    fn start_from(document: &Document, board: Rc<Snapshot>, past: Rc<Past>) -> Self {
        let (mut survey, mut log) = (Survey::default(), past.log.clone());
        let life = survey.look(document.board());
        let watch = FateWatch::start(document, life.region, past.findings_for(&board));
        log.record(document.generation, life.counts);
        let timeline = Timeline::new(Checkpoint { board, findings: watch.findings.clone() });
        let first_logged = log.first_generation();
        Self { timeline, watch, log, first_logged, past, survey, live: life.region, replay: None }
    }

    /// What has been found, unless the record is still behind the document.
    pub fn findings(&self) -> Option<&Findings> {
        self.replay.is_none().then_some(&self.watch.findings)
    }

    /// The board as last edited.
    pub fn origin(&self) -> &Rc<Snapshot> {
        &self.timeline.origin.board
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
        moment.board.restore(document);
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
        checkpoint.board.restore(document);
        self.resume(document, checkpoint.findings);
        self.replay = None;
    }

    /// Brings the record up to the document until `out_of_time`, and says whether it is there.
    pub fn catch_up(&mut self, document: &Document, out_of_time: impl Fn() -> bool) -> bool {
        let Some(mut replay) = self.replay.take() else { return true };
        if !self.play_to(&mut replay, document.generation, &mut |_| {}, out_of_time) {
            self.replay = Some(replay);
            return false;
        }
        if Snapshot::take(&replay) == Snapshot::take(document) {
            self.resume(document, self.watch.findings.clone());
        } else {
            // Someone has changed the file, and its start no longer leads to its cells.
            *self = Self::start(document);
        }
        true
    }

    /// Plays towards a later generation until `out_of_time`, and says whether it is there. The record
    /// must not be behind.
    pub fn play_to(
        &mut self,
        document: &mut Document,
        target: u64,
        before_step: BeforeStep,
        out_of_time: impl Fn() -> bool,
    ) -> bool {
        while document.generation < target {
            // Whole cycles need no playing, beyond those that the log can show.
            if let Some(period) = self.watch.findings.fate.and_then(Fate::period) {
                let unlogged = (target - document.generation).saturating_sub(log::LONGEST as u64);
                document.generation += unlogged / period * period;
            }
            self.step_and_record(document, before_step);
            if out_of_time() {
                break;
            }
        }
        document.generation == target
    }

    /// Plays one generation.
    pub fn step(&mut self, document: &mut Document, before_step: BeforeStep) {
        if self.replay.is_none() {
            return self.step_and_record(document, before_step);
        }
        document.keep_clear_of_edges(document.live_region());
        before_step(document);
        document.step();
        document.keep_clear_of_edges(document.live_region());
    }

    fn step_and_record(&mut self, document: &mut Document, before_step: BeforeStep) {
        // A run may have started with cells at the edge.
        self.grow(document);
        if self.watch.findings.edge_mattered_at.is_none()
            && self.live.is_some_and(|live| edge_matters(document.board(), live))
        {
            self.watch.findings.edge_mattered_at = Some(document.generation + 1);
        }
        before_step(document);
        document.step();
        let life = self.survey.after_step(document.board());
        self.live = life.region;
        self.grow(document);
        self.watch.observe(document, self.live);
        self.log.record(document.generation, life.counts);
        if self.timeline.is_due(document.generation) {
            let board = Rc::new(Snapshot::take(document));
            self.timeline.push(Checkpoint { board, findings: self.watch.findings.clone() });
        }
    }

    fn grow(&mut self, document: &mut Document) {
        if document.keep_clear_of_edges(self.live) {
            self.live = self.survey.look(document.board()).region;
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
        let life = self.survey.look(document.board());
        self.live = life.region;
        self.watch.return_to(document.generation, findings);
        self.log.record(document.generation, life.counts);
    }
}
