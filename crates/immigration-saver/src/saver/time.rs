//! Playing generations, at once or as time passes.

use super::state::Saver;
use crate::clock::Clock;
use crate::phase::Phase;
use crate::referee::{Arrival, Verdict};

impl Saver {
    /// Plays one generation of the pure rules, at once.
    pub fn step(&mut self) {
        self.scene.pass_time(1000.0 / self.settings.speed);
        self.step_game();
    }

    /// Plays one generation under the referee, at once. A round that ends stays on the board until
    /// the next call, or [`Saver::skip_fade`].
    pub fn advance(&mut self) -> Option<Verdict> {
        self.skip_fade();
        self.step();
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
        self.move_camera(elapsed_ms);
        if self.phase.has_faded_out() {
            self.reseed(None);
            self.phase = Phase::FADING_IN;
            return None;
        }
        for still_due in (0..self.clock.generations_due(elapsed_ms, self.settings.speed)).rev() {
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
        self.clock.ms_to_next_generation(self.settings.speed)
    }

    fn step_game(&mut self) {
        self.scene.before_step(self.game.board());
        self.game.step();
    }

    fn judge(&mut self) -> Option<Verdict> {
        if self.phase.is_over() {
            return None;
        }
        let mark = |Arrival { x, y, color }| self.scene.note_arrival(x, y, color);
        let verdict = self.game.judge(&self.settings, mark)?;
        self.phase = Phase::JUST_OVER;
        Some(verdict)
    }
}
