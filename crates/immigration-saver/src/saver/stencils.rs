//! Words, a logo and the time, which a shell draws and a round opens with or holds.

use super::Saver;
use crate::scenes::Purpose;
use immigration_picture::Playback;
use immigration_round::{Opening, Source, Stencil};
use std::rc::Rc;

/// Among other scenes, the clock gives way when the minute has turned this often.
const MINUTES_A_TURN: u32 = 2;

impl Saver {
    /// Gives the rounds words or a logo to open with, or none.
    pub fn set_stencil(&mut self, stencil: Option<Stencil>) {
        let old = self.opening_stencil();
        self.stencil = stencil.map(Rc::new);
        self.follow_opening_stencil(old);
    }

    /// Gives it the time of day, as [`time_of_day`](crate::time_of_day) words it.
    pub fn set_time(&mut self, time: Option<Stencil>) {
        let old = self.opening_stencil();
        self.time = time.map(Rc::new);
        self.follow_opening_stencil(old);
        self.hold_time();
    }

    /// Says that the minute has turned, before the new time is set. A round that opened with the old
    /// one then ends, as at its limit. If it is not yet under way, it holds the new one for as long as any.
    pub fn call_time(&mut self) {
        self.minutes += 1;
        let has_other_scenes = self.settings.scenes.scenes().len() > 1;
        let has_had_turn =
            self.round.holds_time() && has_other_scenes && self.minutes >= MINUTES_A_TURN;
        let opened_with_time = self.round.is_timed() && self.stencil.is_none();
        if self.round.holds_time() && self.picture().pace().playback() == Playback::Paused {
            // Nothing would grow back over the old clearings.
            self.reseed(None);
        } else if opened_with_time && self.round.generation() == 0 {
            self.phase = self.beginning();
        } else if opened_with_time || has_had_turn {
            self.round.call_time();
        }
    }

    /// What a new round of this scene would open with.
    pub(super) fn opening_stencil(&self) -> Option<Rc<Stencil>> {
        let time = self.time.as_ref().filter(|_| self.settings.opening == Some(Opening::Clock));
        self.stencil
            .as_ref()
            .or(time)
            .filter(|_| self.scene_layer.takes_stencil(&self.settings))
            .cloned()
    }

    /// Has the clock's scene show the time, on ground that is nobody's.
    pub(super) fn hold_time(&mut self) {
        let is_clock = self.scene_layer.purpose() == Some(Purpose::Clock) && !self.is_laid_out();
        let Some(time) = self.time.as_ref().filter(|_| is_clock) else { return };
        // The old digits must leave no ground in their shape, and the new ones need none behind them.
        self.round.clearing().for_each(|row| self.display.picture.forget_ground(row));
        self.round.hold_time(time, self.minutes);
        self.round.clearing().for_each(|row| self.display.picture.forget_ground(row));
    }

    /// A round that has not been played yet takes a new stencil at once, and so does one that began
    /// while its words were still on their way.
    fn follow_opening_stencil(&mut self, old: Option<Rc<Stencil>>) {
        let new = self.opening_stencil();
        let is_same = old.as_ref().map(Rc::as_ptr) == new.as_ref().map(Rc::as_ptr);
        let has_words =
            !self.settings.text.is_empty() || self.round.setup().opening == Opening::Clock;
        let is_late = has_words && new.is_some() && self.round.source() == Source::Seed;
        let takes_it = !is_same && (self.round.generation() == 0 || is_late);
        if self.display.wide_view.is_some() && takes_it && !self.is_laid_out() {
            let phase = self.phase;
            self.restart();
            // Words that are only drawn afresh go on with their fade and their hold.
            if old.is_some() && new.is_some() {
                self.phase = phase;
            }
        }
    }
}
