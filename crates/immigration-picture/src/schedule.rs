//! When a picture's next frame is due.

use crate::pace::{Pace, Playback};
use core::mem::take;

/// The afterglow of tiles is redrawn at this interval, between slow generations.
const AFTERGLOW_FRAME_MS: f64 = 90.0;

/// What there is to see, from the least pressing to the most.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(crate) enum Pending {
    #[default]
    None,
    /// Tiles are still fading.
    Afterglow,
    /// Something has moved, and is shown when the pace allows.
    Motion,
    /// Someone has changed something, and sees it at once.
    Change,
    /// The same, and nothing eases from the last frame to it.
    Cut,
}

/// A frame that is due.
pub(crate) struct Turn {
    pub ms_since_frame: f64,
    /// The time that motion should cover in it. With none, it shows where that motion ends.
    pub motion_ms: Option<f64>,
}

#[derive(Clone, Default)]
pub(crate) struct Schedule {
    pub pace: Pace,
    pending: Pending,
    /// Whether the next frame was already wanted when the last was drawn.
    is_running: bool,
    ms_since_frame: f64,
    /// How late the last frames were. The next may be that much earlier, which keeps up the rate.
    ms_late: f64,
}

impl Schedule {
    pub fn note(&mut self, pending: Pending) {
        if pending > self.pending {
            self.pending = pending;
        }
    }

    /// Says that a motion goes on into the next frame.
    pub fn keep_running(&mut self) {
        self.is_running = true;
        self.note(Pending::Motion);
    }

    pub fn set_playback(&mut self, playback: Playback) {
        if playback != self.pace.playback() {
            self.pace.set_playback(playback);
            self.is_running = false;
            self.note(Pending::Change);
        }
    }

    pub fn pass_time(&mut self, elapsed_ms: f64) {
        self.ms_since_frame += elapsed_ms;
    }

    /// It is infinite if there is nothing new.
    pub fn ms_to_next_frame(&self) -> f64 {
        self.wait_ms(self.pace.rate().interval_ms) - self.ms_since_frame
    }

    /// Takes the turn of a frame of so many pixels, if one is due.
    pub fn take_turn(&mut self, pixels: usize, generation_ms: f64) -> Option<Turn> {
        if self.ms_since_frame < self.wait_ms(self.pace.rate().earliest_ms) {
            return None;
        }
        let (ms_since_frame, was_running) =
            (take(&mut self.ms_since_frame), take(&mut self.is_running));
        let interval_ms = self.pace.rate().interval_ms;
        let ms_late = if was_running { self.ms_late + ms_since_frame - interval_ms } else { 0.0 };
        self.ms_late = ms_late.max(0.0).min(interval_ms / 2.0);
        self.pace.note_picture(pixels, generation_ms, was_running.then_some(ms_since_frame));

        let is_eased =
            take(&mut self.pending) != Pending::Cut && self.pace.playback() != Playback::Paused;
        // After a sleep, motion starts from one interval ago, not from the last frame.
        let motion_ms = if was_running { ms_since_frame } else { ms_since_frame.min(interval_ms) };
        Some(Turn { ms_since_frame, motion_ms: is_eased.then_some(motion_ms) })
    }

    /// How long after the last frame the next is due, if frames may come at some interval.
    fn wait_ms(&self, interval_ms: f64) -> f64 {
        match self.pending {
            Pending::None => f64::INFINITY,
            Pending::Afterglow => AFTERGLOW_FRAME_MS.max(interval_ms),
            Pending::Motion => interval_ms - self.ms_late,
            Pending::Change | Pending::Cut => 0.0,
        }
    }
}
