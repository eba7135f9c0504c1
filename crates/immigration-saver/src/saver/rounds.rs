//! Starting a round, or a board that someone lays out, and fitting it to the screen.

use super::Saver;
use crate::camera::Camera;
use crate::layout::{Framing, board_size, wide_view};
use crate::phase::Phase;
use crate::report::Report;
use crate::scenes::{Purpose, Scene};
use crate::settings::Setting;
use immigration_core::{Board, MAX_COLORS, Size};
use immigration_patterns::Pattern;
use immigration_picture::Look;
use immigration_round::{Opening, Source, Stencil};

/// Words hold still for this long, and a little more for each character. The time holds for longer.
const READING_MS: f64 = 3000.0;
const MS_A_CHARACTER: f64 = 50.0;
const CLOCK_MS: f64 = 8000.0;
/// The time can be read in a clearing of a board with so many columns and rows.
const CLOCK_SIZE: [usize; 2] = [72, 40];
/// Their own light would drown them.
const GROUND_UNDER_WORDS: f32 = 0.35;
/// A round that opens with a stencil comes up to its speed over at least this many generations.
const LEAST_DISSOLVING_GENERATIONS: usize = 45;
/// It starts at this speed, which is three flashes a second at the most.
const FIRST_DISSOLVING_SPEED: f64 = 6.0;

impl Saver {
    /// Starts a new round of the same scene, from `seed` or from the next in this round's sequence.
    pub fn reseed(&mut self, seed: Option<u32>) {
        self.display.last_background = self.picture().style().inks.background;
        let seed = seed.unwrap_or_else(|| self.round.next_seed());
        self.scene_layer.lay_under(&mut self.settings, seed, self.display.screen());
        let stencil = self.opening_stencil();
        let for_opening = match self.scene_layer.purpose() {
            Some(Purpose::Clock) => Size::clamped(CLOCK_SIZE[0], CLOCK_SIZE[1]),
            _ => self.settings.opening.map_or(Size::ONE_CELL, Opening::least_size),
        };
        self.minimum_size = stencil.as_deref().map_or(for_opening, Stencil::least_size);
        self.round.restart(self.settings.setup(seed, self.new_board_size()), stencil);
        self.show_new_round();
        self.phase = self.beginning();
        if self.scene().is_some_and(Scene::starts_developed) {
            self.play_to_still();
        }
    }

    /// Starts a new round, of the next scene if there are several.
    pub fn start_next_round(&mut self) {
        self.scene_layer.scene = self.settings.scenes.after(self.scene());
        self.reseed(None);
    }

    /// Starts a round of a scene, if that is listed. Before the first round it says which to start with.
    pub fn show_scene(&mut self, scene: Option<&'static Scene>) {
        self.scene_layer.scene = scene;
        if self.display.wide_view.is_some() {
            self.reseed(None);
        }
    }

    /// Empties the board and its territory.
    pub fn clear(&mut self) {
        self.clear_at(self.round.board().size());
    }

    /// The cells, to change by hand. The referee stays out until the next round.
    pub fn edit(&mut self) -> &mut Board {
        self.forget_progress();
        self.display.camera = Camera::ON_PATTERN;
        self.display.picture.note_edit();
        self.round.edit()
    }

    /// Puts a pattern in the centre of an empty board, which grows if it must. Gives the settings
    /// that it took from the pattern.
    pub fn load(&mut self, pattern: &Pattern) -> Vec<Setting> {
        let usual = board_size(self.display.screen(), &self.settings, Size::ONE_CELL);
        let (size, settings) = (pattern.board_for(usual), &mut self.settings);
        let mut taken = vec![Setting::Rule, Setting::Colors, Setting::Edges];
        settings.rule = pattern.rule;
        settings.colors = pattern.colors.unwrap_or(settings.colors_in_play()).clamp(2, MAX_COLORS);
        settings.edges = pattern.edges.unwrap_or(settings.edges);
        if pattern.edges.is_some() || settings.fixes_size() && size != usual {
            settings.columns = Some(size.columns() as u32);
            settings.rows = Some(size.rows() as u32);
            taken.extend([Setting::Columns, Setting::Rows]);
        }
        for setting in &taken {
            self.scene_layer.set_given(&mut self.settings, *setting, true);
        }
        self.minimum_size = if size == usual { Size::ONE_CELL } else { size };
        self.clear_at(self.new_board_size());
        pattern.draw_on(self.edit());
        taken
    }

    /// Has the referee judge a board that it did not seed, unless one colour has won it already.
    pub fn call_referee(&mut self) {
        self.round.call_referee();
    }

    /// Goes back to the start of this round, which then plays as it was played.
    pub fn rewind(&mut self) {
        self.round.rewind();
        self.show_new_round();
    }

    /// How a new round comes in.
    pub(super) fn beginning(&self) -> Phase {
        let settings = &self.settings;
        // A bare tag shows each round whole from its start.
        let is_bare = settings.look == Some(Look::Tiles)
            && settings.opening == Some(Opening::Soup)
            && !self.is_reporting();
        let is_developed = self.scene().is_some_and(Scene::starts_developed);
        let characters = settings.text.chars().count() as f64;
        match self.round.source() {
            Source::Stencil if self.round.is_timed() => Phase::holding(CLOCK_MS),
            Source::Stencil => Phase::holding(READING_MS + MS_A_CHARACTER * characters),
            _ if is_bare || is_developed => Phase::IN_FULL_VIEW,
            _ => Phase::SPREADING,
        }
    }

    /// The size that the screen and the settings ask for.
    pub(super) fn new_board_size(&self) -> Size {
        board_size(self.display.screen(), &self.settings, self.minimum_size)
    }

    pub(super) fn framing(&self) -> Framing {
        let is_sized_for_pattern =
            self.settings.fixes_size() || self.minimum_size != Size::ONE_CELL;
        match self.round.source() {
            Source::LaidOut if is_sized_for_pattern => Framing::Whole,
            Source::Stencil => Framing::Words,
            _ if self.round.holds_time() => Framing::Whole,
            _ => Framing::Any,
        }
    }

    /// Generations a second, at present. A stencil dissolves slowly, because its straight strokes
    /// become stripes that would flash in step. Those shrink by a cell at each end in a generation,
    /// so the longest is gone by half speed.
    pub(super) fn speed(&self) -> f64 {
        let full = self.settings.speed;
        let Some(stroke) = self.round.longest_stroke() else { return full };
        let dissolving_generations = stroke.max(LEAST_DISSOLVING_GENERATIONS);
        let rising = full * self.round.generation() as f64 / dissolving_generations as f64;
        rising.max(FIRST_DISSOLVING_SPEED).min(full)
    }

    pub(super) fn restyle(&mut self) {
        let mut style = self.settings.style(self.round.setup().seed);
        if self.round.source() == Source::Stencil && self.round.generation() == 0 {
            style.ground *= GROUND_UNDER_WORDS;
        }
        style.is_behind_text = self.scene_layer.purpose() == Some(Purpose::Backdrop);
        self.display.picture.set_style(style);
    }

    /// Gives the display the size, view and style that the round, the screen and the settings ask for.
    pub(super) fn refit_display(&mut self) {
        let (framing, speed) = (self.framing(), self.speed());
        let (board, display) = (self.round.board(), &mut self.display);
        let old_size = display.picture.size();
        if board.size() != old_size {
            let (left, top) = old_size.centered_in(board.size());
            display.picture.resize(board.size(), left, top);
        }
        display.wide_view =
            Some(wide_view(board, display.screen(), &self.settings, self.minimum_size, framing));
        display.camera_mode = self.settings.camera;
        display.picture.set_speed(speed);
        display.picture.request_frame();
        self.restyle();
    }

    pub(super) fn reset_camera(&mut self) {
        let is_laid_out = self.round.source() == Source::LaidOut;
        self.display.camera = if is_laid_out { Camera::ON_PATTERN } else { Camera::AT_REST };
    }

    fn clear_at(&mut self, size: Size) {
        self.round.clear(self.settings.setup(self.round.setup().seed, size));
        self.show_new_round();
    }

    fn show_new_round(&mut self) {
        self.round_count = self.round_count.wrapping_add(1);
        self.minutes = 0;
        self.forget_progress();
        self.reset_camera();
        self.display.picture.reset(self.round.board().size());
        self.refit_display();
        self.hold_time();
    }

    /// Shows the board in full, with nothing yet to tell of it.
    fn forget_progress(&mut self) {
        (self.phase, self.report, self.is_still) = (Phase::IN_FULL_VIEW, Report::default(), false);
    }
}
