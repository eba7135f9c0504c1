//! The whole screensaver, short of a browser: settings -> round -> board -> picture.

mod clock;
mod hooks;
mod layout;

use crate::game::Game;
use crate::picture::{Camera, Painter, Rgba, Screen, Stripe};
use crate::referee::Verdict;
use crate::settings::{Setting, Unreadable};
use crate::{Board, Size};
use clock::Clock;

/// After a verdict the winner's map stays this long, and then fades.
const VICTORY_MS: f64 = 2400.0;
const FADE_OUT_MS: f64 = 1100.0;
const FADE_IN_MS: f64 = 700.0;
/// Between slow generations the afterglow is redrawn at this interval, for this long.
const AFTERGLOW_FRAME_MS: f64 = 90.0;
const AFTERGLOW_MS: f64 = 480.0;
/// Stands in for a screen that has no size yet.
const NO_SCREEN: Screen = Screen { width: 640, height: 360, ratio: 1.0 };

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// Settings are still arriving, and there is no board.
    Waiting,
    Playing,
    FadingIn,
    /// The round has its verdict.
    Over,
}

/// A game on a screen, in time.
pub struct Saver {
    game: Game,
    painter: Painter,
    clock: Clock,
    screen: Option<Screen>,
    camera: Camera,
    /// The size that a loaded pattern needs.
    least: Size,
    starting_size: Size,
    phase: Phase,
    phase_ms: f64,
    /// Play time since the last picture, and since the last generation.
    unpainted_ms: f64,
    unstepped_ms: f64,
    stale: bool,
    /// Counts the changes to the board other than steps.
    revision: u32,
}

impl Saver {
    /// A saver that starts from `seed`, unless the settings give one, once it has a screen.
    pub fn new(seed: u32) -> Self {
        let least = Size::clamped(1, 1);
        Self {
            game: Game::new(seed),
            painter: Painter::default(),
            clock: Clock::default(),
            screen: None,
            camera: Camera { scale: 1, shrink: 1, left: 0, top: 0 },
            least,
            starting_size: least,
            phase: Phase::Waiting,
            phase_ms: 0.0,
            unpainted_ms: 0.0,
            unstepped_ms: 0.0,
            stale: true,
            revision: 0,
        }
    }

    /// The board, its round and its settings.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The board's size when this round began.
    pub fn starting_size(&self) -> Size {
        self.starting_size
    }

    /// The area that it draws on.
    pub fn screen(&self) -> Screen {
        self.screen.unwrap_or(NO_SCREEN)
    }

    /// Changes a setting, and starts a new round if that calls for one and `may_reseed`.
    pub fn set(
        &mut self,
        setting: Setting,
        text: Option<&str>,
        may_reseed: bool,
        resolve_color: &dyn Fn(&str) -> Option<Rgba>,
    ) -> Result<(), Unreadable> {
        let settings = &mut self.game.settings;
        let before = (settings.number(Setting::Density), settings.colors());
        let result = settings.set(setting, text, resolve_color);
        let new_soup = before != (settings.number(Setting::Density), settings.colors());
        if matches!(setting, Setting::Rule | Setting::Edges) {
            self.game.apply_settings();
            self.revise();
        }
        if self.phase != Phase::Waiting {
            self.fit();
            let seed = self.chosen_seed();
            let new_seed = setting == Setting::Seed && seed.is_some();
            if may_reseed && (new_soup || new_seed) {
                self.reseed(seed);
            }
        }
        result
    }

    fn chosen_seed(&self) -> Option<u32> {
        let seed = self.game.settings.number(Setting::Seed);
        (seed >= 0.0).then_some(seed as u32)
    }

    /// Gives the saver its screen. The first call starts the first round; later ones crop or
    /// extend the board. An empty screen changes nothing.
    pub fn set_screen(&mut self, screen: Screen) {
        let was_guessed = self.screen.is_none() && self.game.generation() == 0;
        if screen.width > 0 && screen.height > 0 && screen.ratio > 0.0 {
            self.screen = Some(screen);
        }
        if self.phase == Phase::Waiting {
            self.reseed(self.chosen_seed());
        } else if was_guessed && self.game.is_seeded() {
            self.reseed(Some(self.game.seed()));
        } else {
            self.fit();
        }
    }

    /// Crops or extends the board about its centre, to suit the screen and settings.
    fn fit(&mut self) {
        let (size, camera) = layout::layout(self.screen(), &self.game.settings, self.least);
        let old = self.game.board().size();
        if size != old {
            // Halving each side first makes growing and shrinking back cancel exactly.
            let shift = |new: usize, old: usize| (new / 2) as isize - (old / 2) as isize;
            self.game.resize(
                size,
                shift(size.columns(), old.columns()),
                shift(size.rows(), old.rows()),
            );
            self.revise();
        }
        self.camera = camera;
        self.stale = true;
    }

    /// Starts a new round, from `seed` or from the next in this round's sequence.
    pub fn reseed(&mut self, seed: Option<u32>) {
        self.make_room(Size::clamped(1, 1));
        self.game.reseed(seed);
    }

    /// Empties the board, and keeps it from being smaller than `least` unless its size is fixed.
    pub fn make_room(&mut self, least: Size) {
        self.least = least;
        self.clear();
    }

    /// Empties the board and its map.
    pub fn clear(&mut self) {
        self.game.clear();
        self.fit();
        self.starting_size = self.game.board().size();
        self.enter(Phase::Playing);
        self.revise();
    }

    /// The cells, to change by hand. The referee stays out until the next round.
    pub fn edit(&mut self) -> &mut Board {
        self.enter(Phase::Playing);
        self.revise();
        self.game.edit()
    }

    fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        self.stale = true;
    }

    /// Has the referee judge a board that it did not seed, if two or more colours are on it.
    pub fn contest(&mut self) {
        let census = self.game.board().census();
        if census.counts().iter().filter(|count| **count > 0).count() >= 2 {
            self.game.contest();
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_ms) = (phase, 0.0);
    }

    /// Plays one generation of the pure rules.
    pub fn step(&mut self) {
        self.game.step();
        self.pass_one_generation();
    }

    /// Plays one generation under the referee. After a verdict, [`Saver::skip_fade`] comes next.
    pub fn advance(&mut self) -> Option<Verdict> {
        self.skip_fade();
        self.pass_one_generation();
        self.play()
    }

    /// Begins the next round at once, if this one is over.
    pub fn skip_fade(&mut self) {
        if self.phase == Phase::Over {
            self.reseed(None);
        }
        self.enter(Phase::Playing);
    }

    fn pass_one_generation(&mut self) {
        self.unpainted_ms += 1000.0 / self.game.settings.number(Setting::Speed);
        self.stale = true;
    }

    fn play(&mut self) -> Option<Verdict> {
        if self.phase == Phase::Over {
            self.game.step();
            return None;
        }
        self.game.play().inspect(|_| self.enter(Phase::Over))
    }

    /// Lets time pass. `should_stop` is asked after each generation, and those still due are then
    /// dropped, so a slow machine runs slower and stays responsive.
    pub fn tick(
        &mut self,
        elapsed_ms: f64,
        mut should_stop: impl FnMut(&mut Self) -> bool,
    ) -> Option<Verdict> {
        let elapsed_ms = Clock::counted(elapsed_ms);
        self.phase_ms += elapsed_ms;
        self.unpainted_ms += elapsed_ms;
        self.unstepped_ms += elapsed_ms;
        if self.phase == Phase::Over && self.phase_ms >= VICTORY_MS + FADE_OUT_MS {
            self.reseed(None);
            self.enter(Phase::FadingIn);
            return None;
        }
        let speed = self.game.settings.number(Setting::Speed);
        for _ in 0..self.clock.generations_due(elapsed_ms, speed) {
            (self.stale, self.unstepped_ms) = (true, 0.0);
            if let Some(verdict) = self.play() {
                return Some(verdict);
            }
            if should_stop(self) {
                break;
            }
        }
        let glowing =
            self.unstepped_ms < AFTERGLOW_MS && self.game.settings.is_on(Setting::Afterglow);
        self.stale |= glowing && self.unpainted_ms >= AFTERGLOW_FRAME_MS;
        None
    }

    /// How visible the picture is, from 0 to 1. It dips between rounds.
    pub fn opacity(&self) -> f64 {
        let opacity = match self.phase {
            Phase::Over => (VICTORY_MS + FADE_OUT_MS - self.phase_ms) / FADE_OUT_MS,
            Phase::FadingIn => self.phase_ms / FADE_IN_MS,
            _ => 1.0,
        };
        if opacity < 1.0 { opacity } else { 1.0 }
    }

    /// Shows the picture if it differs from the last one, and says whether it did.
    pub fn paint(&mut self, show: impl FnMut(Stripe)) -> bool {
        let is_new = core::mem::take(&mut self.stale);
        if is_new {
            self.game.fade(core::mem::take(&mut self.unpainted_ms));
            let view = self.camera.view(self.game.board().size(), self.screen());
            self.painter.paint(&self.game, view, show);
        }
        is_new
    }
}
