//! Ties the settings, the game and its scene together, on a screen and in time.

use crate::clock::Clock;
use crate::game::Game;
use crate::layout::layout;
use crate::phase::Phase;
use crate::referee::{Arrival, Verdict};
use crate::settings::{ResolveColor, Setting, Settings, Unreadable};
use alloc::vec::Vec;
use immigration_core::{Board, MAX_COLORS, Size};
use immigration_patterns::Pattern;
use immigration_picture::{Camera, Frame, Inks, Scene, Screen};

/// A game on a screen, in time.
pub struct Saver {
    settings: Settings,
    game: Game,
    scene: Scene,
    clock: Clock,
    phase: Phase,
    /// `None` until it has had an area.
    screen: Option<Screen>,
    /// `None` until the first round, while the settings are still arriving.
    camera: Option<Camera>,
    /// The size that a loaded pattern needs.
    minimum_size: Size,
    starting_size: Size,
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

    /// Changes a setting, and starts a new round if that calls for one.
    pub fn set(
        &mut self,
        setting: Setting,
        text: &str,
        resolve_color: ResolveColor,
    ) -> Result<(), Unreadable> {
        let mut old = self.settings.clone();
        // Setting the same seed again brings its round back, once another has begun.
        if setting == Setting::Seed && old.seed != Some(self.game.seed()) {
            old.seed = None;
        }
        let outcome = self.settings.set(setting, text, resolve_color);
        if self.camera.is_some() && self.settings != old {
            self.follow_settings();
            if self.settings.call_for_new_round(&old) {
                self.reseed(self.settings.seed);
            }
        }
        outcome
    }

    /// Gives the saver its screen. The first call starts the first round; later ones crop or
    /// extend the board. A screen with no area changes nothing.
    pub fn set_screen(&mut self, screen: Screen) {
        let was_guessed = self.screen.is_none() && self.game.generation() == 0;
        if screen.has_area() {
            self.screen = Some(screen);
        }
        if self.camera.is_none() {
            self.reseed(self.settings.seed);
        } else if was_guessed && self.game.has_referee() {
            self.reseed(Some(self.game.seed()));
        } else {
            self.follow_settings();
        }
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

    /// Puts a pattern in the centre of an empty board, which grows if it must. Gives the settings
    /// that it took from the pattern.
    pub fn load(&mut self, pattern: &Pattern) -> Vec<Setting> {
        let (usual, _) = layout(self.screen(), &self.settings, Size::ONE_CELL);
        let (size, settings) = (pattern.board_for(usual), &mut self.settings);
        let mut taken = alloc::vec![Setting::Rule, Setting::Colors, Setting::Edges];
        settings.rule = pattern.rule;
        settings.colors = pattern.colors.unwrap_or(settings.colors_in_play()).clamp(2, MAX_COLORS);
        settings.edges = pattern.edges.unwrap_or(settings.edges);
        let is_fixed = settings.columns.or(settings.rows).is_some();
        if pattern.edges.is_some() || is_fixed && size != usual {
            settings.columns = Some(size.columns() as u32);
            settings.rows = Some(size.rows() as u32);
            taken.extend([Setting::Columns, Setting::Rows]);
        }
        self.minimum_size = if size == usual { Size::ONE_CELL } else { size };
        self.clear();
        pattern.draw_on(self.edit());
        taken
    }

    /// Has the referee judge a board that it did not seed, if two or more colours are on it.
    pub fn call_referee(&mut self) {
        let census = self.game.board().census();
        if census.counts().iter().filter(|count| **count > 0).count() >= 2 {
            self.game.call_referee();
        }
    }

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
        if self.phase.has_faded_out() {
            self.reseed(None);
            self.phase = Phase::FADING_IN;
            return None;
        }
        for _ in 0..self.clock.generations_due(elapsed_ms, self.settings.speed) {
            self.step_game();
            let verdict = self.judge();
            if verdict.is_some() || out_of_time() {
                return verdict;
            }
        }
        None
    }

    /// How visible the picture is, from 0 to 1. It dips between rounds.
    pub fn opacity(&self) -> f64 {
        self.phase.opacity()
    }

    /// The picture, if it differs from the last one.
    pub fn next_frame(&mut self) -> Option<Frame<'_>> {
        let view = self.camera?.view(self.game.board().size(), self.screen());
        self.scene.next_frame(self.game.board(), view)
    }

    fn screen(&self) -> Screen {
        self.screen.unwrap_or(Screen::STAND_IN)
    }

    /// Gives the board the size, rules and style that the screen and the settings ask for.
    fn follow_settings(&mut self) {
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

    fn step_game(&mut self) {
        self.scene.before_step(self.game.board());
        self.game.step();
    }

    fn judge(&mut self) -> Option<Verdict> {
        if self.phase.is_over() {
            return None;
        }
        let mark = |Arrival { x, y, color }| self.scene.add_ripple(x, y, color);
        let verdict = self.game.judge(&self.settings, mark)?;
        self.phase = Phase::JUST_OVER;
        Some(verdict)
    }
}
