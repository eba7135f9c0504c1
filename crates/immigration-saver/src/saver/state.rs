//! What a saver holds, and how it starts a board afresh.

use crate::clock::Clock;
use crate::game::Game;
use crate::layout::layout;
use crate::phase::Phase;
use crate::settings::Settings;
use immigration_core::{Board, Size};
use immigration_picture::{Camera, Frame, Inks, Scene, Screen};

/// A game on a screen, in time.
pub struct Saver {
    pub(super) settings: Settings,
    pub(super) game: Game,
    pub(super) scene: Scene,
    pub(super) clock: Clock,
    pub(super) phase: Phase,
    /// `None` until it has had an area.
    pub(super) screen: Option<Screen>,
    /// `None` until the first round, while the settings are still arriving.
    pub(super) camera: Option<Camera>,
    /// The size that a loaded pattern needs.
    pub(super) minimum_size: Size,
    pub(super) starting_size: Size,
}

impl Saver {
    /// A saver that starts from `seed`, unless the settings give one, once it has a screen.
    pub fn new(seed: u32) -> Self {
        Self {
            settings: Settings::default(),
            game: Game::new(Size::ONE_CELL, seed),
            scene: Scene::new(Size::ONE_CELL),
            clock: Clock::default(),
            phase: Phase::IN_FULL_VIEW,
            screen: None,
            camera: None,
            minimum_size: Size::ONE_CELL,
            starting_size: Size::ONE_CELL,
        }
    }

    /// The settings as they were given.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The board and its round.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The colours of this round.
    pub fn inks(&self) -> &Inks {
        &self.scene.style().inks
    }

    /// The board's size when this round began.
    pub fn starting_size(&self) -> Size {
        self.starting_size
    }

    /// Starts a new round, from `seed` or from the next in this round's sequence.
    pub fn reseed(&mut self, seed: Option<u32>) {
        self.minimum_size = Size::ONE_CELL;
        self.clear();
        self.game.reseed(seed, &self.settings);
        self.scene.set_style(self.settings.style(self.game.round()));
    }

    /// Empties the board and its territory.
    pub fn clear(&mut self) {
        self.game.clear();
        self.scene.reset(self.game.board().size());
        self.follow_settings();
        self.starting_size = self.game.board().size();
        self.phase = Phase::IN_FULL_VIEW;
    }

    /// The cells, to change by hand. The referee stays out until the next round.
    pub fn edit(&mut self) -> &mut Board {
        self.phase = Phase::IN_FULL_VIEW;
        self.scene.request_frame();
        self.game.edit()
    }

    /// Has the referee judge a board that it did not seed, if two or more colours are on it.
    pub fn call_referee(&mut self) {
        let census = self.game.board().census();
        if census.counts().iter().filter(|count| **count > 0).count() >= 2 {
            self.game.call_referee();
        }
    }

    /// The picture, if it differs from the last one.
    pub fn next_frame(&mut self) -> Option<Frame<'_>> {
        let view = self.camera?.view(self.game.board().size(), self.screen());
        self.scene.next_frame(self.game.board(), view)
    }

    pub(super) fn screen(&self) -> Screen {
        self.screen.unwrap_or(Screen::STAND_IN)
    }

    /// Gives the board the size, rules and style that the screen and the settings ask for.
    pub(super) fn follow_settings(&mut self) {
        let (size, camera) = layout(self.screen(), &self.settings, self.minimum_size);
        let old_size = self.game.board().size();
        if size != old_size {
            let (left, top) = old_size.centered_in(size);
            self.game.resize(size, left, top, &self.settings);
            self.scene.resize(size, left, top);
        }
        self.camera = Some(camera);
        self.game.set_rules(&self.settings);
        self.scene.set_style(self.settings.style(self.game.round()));
    }
}
