//! The settings, a round and its display, tied together. Each file adds one group of methods to
//! [`Saver`].

mod changes;
mod no_effect;
mod output;
mod rounds;
mod stencils;
mod time;

use crate::clock::Clock;
use crate::display::Display;
use crate::phase::Phase;
use crate::report::Report;
use crate::scene_layer::SceneLayer;
use crate::scenes::{Purpose, Scene};
use crate::settings::Settings;
use immigration_core::Size;
use immigration_picture::Picture;
use immigration_round::{Round, Stencil};
use std::rc::Rc;

/// A player waits this long between two presses that land settlers.
pub const LAUNCH_WAIT_MS: u32 = 6000;

/// One round after another, on a screen, in time.
#[derive(Clone)]
pub struct Saver {
    /// Those that were given, over those of the scene.
    settings: Settings,
    scene_layer: SceneLayer,
    /// What its rounds open with, in place of `opening`.
    stencil: Option<Rc<Stencil>>,
    /// The time of day, for the opening and the scene that show it.
    time: Option<Rc<Stencil>>,
    /// How often the minute has turned in this round.
    minutes: u32,
    /// The size that a loaded pattern or a stencil needs.
    minimum_size: Size,
    round: Round,
    round_count: u32,
    /// Whether the round was played ahead for a still picture, and has not been played since.
    is_still: bool,
    clock: Clock,
    phase: Phase,
    display: Display,
    report: Report,
}

impl Saver {
    /// A saver that starts from `seed`, unless the settings give one, once it has a screen.
    pub fn new(seed: u32) -> Self {
        let settings = Settings::default();
        Self {
            round: Round::empty(settings.setup(seed, Size::ONE_CELL)),
            settings,
            scene_layer: SceneLayer::default(),
            stencil: None,
            time: None,
            minutes: 0,
            minimum_size: Size::ONE_CELL,
            round_count: 0,
            is_still: false,
            clock: Clock::default(),
            phase: Phase::IN_FULL_VIEW,
            display: Display::new(),
            report: Report::default(),
        }
    }

    /// The settings that were given, over those of the scene.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The scene on show, if there is one.
    pub fn scene(&self) -> Option<&'static Scene> {
        self.scene_layer.scene
    }

    /// That scene's own settings in this round.
    pub(crate) fn scene_settings(&self) -> Option<&Settings> {
        self.scene().and(self.scene_layer.values.as_ref())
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

    /// Whether its rounds have calls and a finale.
    pub fn is_reporting(&self) -> bool {
        self.settings.scoreboard || self.scene_layer.purpose() == Some(Purpose::Contest)
    }
}
