//! What a saver holds.

use crate::clock::Clock;
use crate::display::Display;
use crate::phase::Phase;
use crate::report::Report;
use crate::settings::Settings;
use alloc::rc::Rc;
use immigration_core::Size;
use immigration_picture::Picture;
use immigration_round::{Round, Stencil};

/// A player waits this long between two presses that land settlers.
pub const LAUNCH_WAIT_MS: u32 = 6000;

/// One round after another, on a screen, in time.
#[derive(Clone)]
pub struct Saver {
    pub(super) settings: Settings,
    /// What its rounds open with, in place of `opening`.
    pub(super) stencil: Option<Rc<Stencil>>,
    /// The size that a loaded pattern or a stencil needs.
    pub(super) minimum_size: Size,
    pub(super) round: Round,
    pub(super) round_count: u32,
    /// Whether the round was played ahead for a still picture, and has not been played since.
    pub(super) is_still: bool,
    /// Whether each round is reported, with or without `scoreboard`.
    pub(super) always_reports: bool,
    pub(super) clock: Clock,
    pub(super) phase: Phase,
    pub(super) display: Display,
    pub(super) report: Report,
}

impl Saver {
    /// A saver that starts from `seed`, unless the settings give one, once it has a screen.
    pub fn new(seed: u32) -> Self {
        let settings = Settings::default();
        Self {
            round: Round::empty(settings.setup(seed, Size::ONE_CELL)),
            settings,
            stencil: None,
            minimum_size: Size::ONE_CELL,
            round_count: 0,
            is_still: false,
            always_reports: false,
            clock: Clock::default(),
            phase: Phase::IN_FULL_VIEW,
            display: Display::new(),
            report: Report::default(),
        }
    }

    /// The settings as they were given.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The round on show.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Counts the boards that it has started, seeded or not.
    pub fn round_count(&self) -> u32 {
        self.round_count
    }

    /// The round's picture.
    pub fn picture(&self) -> &Picture {
        &self.display.picture
    }

    /// The same, to be told what becomes of its frames.
    pub fn picture_mut(&mut self) -> &mut Picture {
        &mut self.display.picture
    }

    /// Says whether the viewer has asked for less motion.
    pub fn set_reduces_motion(&mut self, reduces_motion: bool) {
        self.display.reduces_motion = reduces_motion;
    }

    /// Gives every round calls and a finale, as on the pages, or only those with `scoreboard`.
    pub fn set_always_reports(&mut self, always_reports: bool) {
        self.always_reports = always_reports;
    }

    pub(super) fn is_reporting(&self) -> bool {
        self.always_reports || self.settings.scoreboard
    }
}
