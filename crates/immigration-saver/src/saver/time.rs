//! Playing generations, at once or as time passes.

use super::state::Saver;
use crate::clock::Clock;
use crate::game::{Deviation, Source};
use crate::phase::Phase;
use crate::referee::{Arrival, Reason, Verdict};
use crate::story::{Commentary, Replay};
use alloc::boxed::Box;

/// A still board is shown after this many generations, or fewer if that would step more cells than these.
const DEVELOPED_GENERATIONS: usize = 240;
const MOST_DEVELOPED_CELLS: usize = 30_000_000;
/// A finale wakes this often, for its replay.
const FINALE_TICK_MS: f64 = 1000.0 / 30.0;
/// A round that opens with a stencil comes up to its speed over at least this many generations.
const LEAST_DISSOLVING_GENERATIONS: usize = 45;
/// It starts at this speed, which is three flashes a second at the most.
const FIRST_DISSOLVING_SPEED: f64 = 6.0;

impl Saver {
    /// Plays one generation of the pure rules, at once.
    pub fn step(&mut self) {
        if self.game.referee(&self.settings).is_some() {
            self.game.deviate(Deviation::Change);
        }
        self.step_at_once();
    }

    /// Plays a new round far enough to make a good still picture, as it would have been played. Words and
    /// patterns are one already.
    pub fn develop(&mut self) {
        if self.game.source() != Source::Seed {
            return;
        }
        let most = MOST_DEVELOPED_CELLS.div_ceil(self.game.board().size().area());
        for _ in 0..DEVELOPED_GENERATIONS.min(most) {
            self.step_at_once();
            // A round that ends so soon is left for the viewer to finish.
            if self.game.judge(&self.settings, |_| {}).is_some() {
                self.game.deviate(Deviation::Change);
                break;
            }
        }
        self.is_still = true;
    }

    /// Plays one generation under the referee, at once. A round that ends stays on the board until
    /// the next call, or [`Saver::skip_fade`].
    pub fn advance(&mut self) -> Option<Verdict> {
        self.skip_fade();
        self.repeat_interventions();
        self.step_at_once();
        self.judge()
    }

    /// Shows the round in full, and begins the next one if this one is over.
    pub fn skip_fade(&mut self) {
        if self.phase.is_over() {
            self.reseed(None);
        }
        self.phase = Phase::IN_FULL_VIEW;
    }

    /// Lets time pass. Once it is `out_of_time`, the generations still due are dropped, so a slow
    /// machine runs slower and stays responsive.
    pub fn tick(&mut self, elapsed_ms: f64, out_of_time: impl Fn() -> bool) -> Option<Verdict> {
        let elapsed_ms = Clock::counted(elapsed_ms);
        self.phase.pass_time(elapsed_ms);
        self.scene.pass_time(elapsed_ms);
        self.commentary.pass_time(elapsed_ms);
        self.move_camera(elapsed_ms);
        if self.phase.has_faded_out() {
            self.reseed(None);
            self.phase.fade_in();
            return None;
        }
        // The board stands still behind a finale.
        if let Some(replay) = &mut self.replay {
            replay.pass_time(elapsed_ms);
            return None;
        }
        if self.phase.is_holding() && self.game.generation() == 0 {
            return None;
        }
        for still_due in (0..self.clock.generations_due(elapsed_ms, self.speed())).rev() {
            self.step_game();
            if let Some(verdict) = self.judge() {
                return Some(verdict);
            }
            if still_due > 0 && out_of_time() {
                self.scene.pace_mut().note_behind();
                break;
            }
        }
        None
    }

    /// How long it is until [`Saver::tick`] has a generation to play.
    pub fn ms_to_next_generation(&self) -> f64 {
        match self.replay {
            Some(_) => FINALE_TICK_MS,
            None => self.clock.ms_to_next_generation(self.speed()),
        }
    }

    /// Generations a second, at present. A stencil dissolves slowly, because its straight strokes
    /// become stripes that would flash in step. Those shrink by a cell at each end in a generation,
    /// so the longest is gone by half speed.
    pub(super) fn speed(&self) -> f64 {
        let full = self.settings.speed;
        let Some(stroke) = self.game.longest_stroke() else { return full };
        let dissolving_generations = stroke.max(LEAST_DISSOLVING_GENERATIONS);
        let rising = full * self.game.generation() as f64 / dissolving_generations as f64;
        rising.max(FIRST_DISSOLVING_SPEED).min(full)
    }

    fn step_at_once(&mut self) {
        let generation_ms = 1000.0 / self.speed();
        self.scene.pass_time(generation_ms);
        self.commentary.pass_time(generation_ms);
        self.step_game();
    }

    fn step_game(&mut self) {
        self.is_still = false;
        if self.has_audience() && !self.phase.is_over() {
            self.follow_story();
        }
        self.scene.before_step(self.game.board());
        self.game.step();
        // The speed rises with each generation while a stencil dissolves.
        self.scene.set_speed(self.speed());
        if self.game.generation() == 1 {
            self.restyle();
        }
    }

    fn follow_story(&mut self) {
        let (generation, board) = (self.game.generation(), self.game.board());
        if self.record.is_due(generation) {
            self.record.add(generation, board, &mut self.scene);
        }
        if Commentary::is_due(generation) {
            self.commentary.look(generation, board.census());
        }
    }

    fn judge(&mut self) -> Option<Verdict> {
        if self.phase.is_over() {
            return None;
        }
        let mark = |Arrival { x, y, color }| self.scene.note_arrival(x, y, color);
        let is_judged = self.game.referee(&self.settings).is_some();
        let verdict = if self.is_time_up {
            let winner = self.game.board().census().leader().filter(|_| is_judged);
            Verdict { reason: Reason::Limit, winner }
        } else {
            self.game.judge(&self.settings, mark)?
        };
        let (is_announced, board) = (self.has_audience() && is_judged, self.game.board());
        // A finale would keep the new time waiting.
        let has_finale = is_announced && !self.is_time_up;
        self.phase = Phase::Over { verdict, has_finale, age_ms: 0.0 };
        // The board stands still while there is a replay, so its shares stay those of the verdict.
        if is_announced {
            self.record.add(self.game.generation(), board, &mut self.scene);
            let limit_ms = self.pace().limit_ms();
            self.replay = Some(Box::new(Replay::new(
                &self.record,
                board.edges(),
                self.reduces_motion,
                limit_ms,
            )));
        }
        Some(verdict)
    }
}
