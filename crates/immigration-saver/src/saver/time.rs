//! Playing generations, at once or as time passes.

use super::Saver;
use crate::clock::Clock;
use crate::phase::Phase;
use immigration_picture::Picture;
use immigration_round::{Arrival, Source, Verdict};

/// A still picture is of this generation, or an earlier one if that would step more cells than these.
const STILL_GENERATION: usize = 240;
const MOST_CELLS_FOR_STILL: usize = 30_000_000;
/// A finale wakes this often, for its replay.
const FINALE_TICK_MS: f64 = 1000.0 / 30.0;

impl Saver {
    /// Plays one generation of the pure rules, at once.
    pub fn step(&mut self) {
        self.pass_one_generation();
        self.before_step();
        self.round.step();
        self.after_step();
    }

    /// Plays one generation under the referee, at once. A round that ends stays on the board until
    /// the next call, or [`Saver::skip_fade`].
    pub fn advance(&mut self) -> Option<Verdict> {
        self.skip_fade();
        self.pass_one_generation();
        self.play_generation(Picture::note_arrival).and_then(|end| self.end_round(end))
    }

    /// Plays a new round far enough to make a good still picture. Words and patterns are one already.
    pub fn play_to_still(&mut self) {
        if self.round.source() != Source::Seed || self.is_still {
            return;
        }
        let most = MOST_CELLS_FOR_STILL.div_ceil(self.round.board().size().area());
        // A short scene must have some way left to play.
        let half_of_scene =
            self.scene().and(self.round.terms().limit).map(|limit| limit.get() as usize / 2);
        for _ in 0..STILL_GENERATION.min(most).min(half_of_scene.unwrap_or(most)) {
            self.pass_one_generation();
            // Ripples would stay frozen. A round that ends so soon is announced when the viewer plays it.
            if self.play_generation(|_, _, _, _| {}).is_some() {
                break;
            }
        }
        self.is_still = true;
    }

    /// Shows the round in full, and begins the next one if this one is over.
    pub fn skip_fade(&mut self) {
        if self.phase.is_over() {
            self.start_next_round();
        }
        self.phase = Phase::IN_FULL_VIEW;
    }

    /// Lets time pass. Once it is `out_of_time`, the generations still due are dropped, so a slow
    /// machine runs slower and stays responsive.
    pub fn tick(&mut self, elapsed_ms: f64, out_of_time: impl Fn() -> bool) -> Option<Verdict> {
        let elapsed_ms = Clock::counted(elapsed_ms);
        self.phase.pass_time(elapsed_ms);
        self.report.pass_time(elapsed_ms);
        self.display.pass_time(elapsed_ms, self.round.board(), self.phase);
        if self.phase.has_faded_out() {
            self.start_next_round();
            self.phase.fade_in();
            return None;
        }
        // The board stands still behind a replay, so its shares stay those of the verdict.
        if self.report.replay.is_some() || self.phase.is_holding() && self.round.generation() == 0 {
            return None;
        }
        for still_due in (0..self.clock.generations_due(elapsed_ms, self.speed())).rev() {
            if let Some(verdict) =
                self.play_generation(Picture::note_arrival).and_then(|end| self.end_round(end))
            {
                return Some(verdict);
            }
            if still_due > 0 && out_of_time() {
                self.display.picture.pace_mut().note_behind();
                break;
            }
        }
        None
    }

    /// How long it is until [`Saver::tick`] has a generation to play.
    pub fn ms_to_next_generation(&self) -> f64 {
        match self.report.replay {
            Some(_) => FINALE_TICK_MS,
            None => self.clock.ms_to_next_generation(self.speed()),
        }
    }

    /// Lands a player's settlers, as [`Round::launch`](immigration_round::Round::launch) does.
    pub fn launch(&mut self, aim: Arrival) -> bool {
        let mark = |Arrival { x, y, color }| self.display.picture.note_arrival(x, y, color);
        let has_landed = self.round.launch(aim, mark);
        self.is_still &= !has_landed;
        has_landed
    }

    /// Lets as much time pass for the picture as a generation takes.
    fn pass_one_generation(&mut self) {
        let generation_ms = 1000.0 / self.speed();
        self.display.picture.pass_time(generation_ms);
        self.report.pass_time(generation_ms);
    }

    fn play_generation(&mut self, mark: fn(&mut Picture, usize, usize, u8)) -> Option<Verdict> {
        self.before_step();
        let before = (self.round.terms(), self.round.board().size());
        let verdict = self
            .round
            .advance(|Arrival { x, y, color }| mark(&mut self.display.picture, x, y, color));
        // A rewound round repeats its changes by itself.
        if before != (self.round.terms(), self.round.board().size()) {
            self.display.picture.note_edit();
            self.refit_display();
        }
        self.after_step();
        verdict
    }

    fn before_step(&mut self) {
        self.is_still = false;
        if self.is_reporting() && !self.phase.is_over() {
            self.report.follow(&self.round, &mut self.display.picture);
        }
        self.display.picture.before_step(self.round.board());
    }

    fn after_step(&mut self) {
        // The speed rises with each generation while a stencil dissolves.
        self.display.picture.set_speed(self.speed());
        if self.round.generation() == 1 {
            self.restyle();
        }
    }

    /// Begins the passage to the next round, and gives the verdict back if it is new.
    fn end_round(&mut self, verdict: Verdict) -> Option<Verdict> {
        if self.phase.is_over() {
            return None;
        }
        let is_announced = self.is_reporting() && self.round.is_judged();
        // A finale would keep the new time waiting.
        let has_finale = is_announced && !self.round.is_time_up();
        self.phase = Phase::Over { has_finale, age_ms: 0.0 };
        if is_announced {
            self.report.finish(&self.round, &mut self.display);
        }
        Some(verdict)
    }
}
