//! What a saver holds, and how it starts a board afresh.

use crate::camera::Camera;
use crate::clock::Clock;
use crate::game::{Game, Source};
use crate::interventions::{Intervention, Interventions};
use crate::layout::{Framing, board_size, grown_to, uncropped_size, wide_view};
use crate::opening::Stencil;
use crate::phase::Phase;
use crate::settings::{LookChoice, OnResize, Opening, Settings, Terms};
use crate::story::{Commentary, Record, Replay};
use alloc::boxed::Box;
use alloc::rc::Rc;
use immigration_core::{Board, Size};
use immigration_picture::{Look, Rgba, Scene, Screen, View};

/// Words hold still for this long, and a little more for each character. The time holds for longer.
const READING_MS: f64 = 3000.0;
const MS_A_CHARACTER: f64 = 50.0;
const CLOCK_MS: f64 = 8000.0;
/// Their own light would drown them.
const GROUND_UNDER_WORDS: f32 = 0.35;

/// What a round began with, besides its seed and its size.
#[derive(Clone)]
pub(super) struct Start {
    pub terms: Terms,
    pub stencil: Option<Rc<Stencil>>,
    /// The game itself, if someone laid out its board.
    pub laid_out: Option<Rc<Game>>,
}

/// A game on a screen, in time.
#[derive(Clone)]
pub struct Saver {
    pub(super) settings: Settings,
    pub(super) game: Game,
    pub(super) scene: Scene,
    pub(super) clock: Clock,
    pub(super) phase: Phase,
    /// `None` until it has had an area.
    pub(super) screen: Option<Screen>,
    /// `None` until the first round, while the settings are still arriving.
    pub(super) wide_view: Option<View>,
    pub(super) camera: Camera,
    pub(super) reduces_motion: bool,
    /// That of the round before, which this one fades in from.
    pub(super) last_background: Rgba,
    /// The size that a loaded pattern or a stencil needs.
    pub(super) minimum_size: Size,
    pub(super) stencil: Option<Rc<Stencil>>,
    /// Whether the clock's minute has turned since this round began.
    pub(super) is_time_up: bool,
    /// Whether the board was developed into a still picture, and has not been played since.
    pub(super) is_still: bool,
    pub(super) starting_size: Size,
    /// `None` for a board that someone laid out, until the referee is called.
    pub(super) start: Option<Start>,
    pub(super) interventions: Interventions,
    pub(super) round: u32,
    /// Whether a page gives each round a finale, with or without `scoreboard`.
    pub(super) is_presented: bool,
    pub(super) commentary: Commentary,
    pub(super) record: Record,
    /// Present once a result has been announced. The board then stands still.
    pub(super) replay: Option<Box<Replay>>,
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
            wide_view: None,
            camera: Camera::AT_REST,
            reduces_motion: false,
            last_background: Rgba([0; 4]),
            minimum_size: Size::ONE_CELL,
            stencil: None,
            is_time_up: false,
            is_still: false,
            starting_size: Size::ONE_CELL,
            start: None,
            interventions: Interventions::default(),
            round: 0,
            is_presented: false,
            commentary: Commentary::default(),
            record: Record::default(),
            replay: None,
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

    /// The board's size when this round began.
    pub fn starting_size(&self) -> Size {
        self.starting_size
    }

    /// Starts a new round, from `seed` or from the next in this round's sequence.
    pub fn reseed(&mut self, seed: Option<u32>) {
        self.minimum_size = self.stencil.as_deref().map_or(Size::ONE_CELL, Stencil::least_size);
        self.last_background = self.scene.style().inks.background;
        self.start_afresh(self.new_board_size());
        self.game.reseed(seed, &self.settings, self.stencil.as_deref());
        self.note_start();
        self.camera = Camera::AT_REST;
        // The seed has chosen the palette and the look, if they are shuffled.
        self.apply_settings(self.starting_size);
        self.phase = self.beginning();
    }

    /// Empties the board and its territory.
    pub fn clear(&mut self) {
        self.start_afresh(self.game.board().size());
    }

    /// The cells, to change by hand. The referee stays out until the next round.
    pub fn edit(&mut self) -> &mut Board {
        self.begin_story();
        (self.camera, self.start) = (Camera::ON_PATTERN, None);
        self.scene.note_edit();
        self.game.edit()
    }

    /// Has the referee judge a board that it did not seed, unless one colour has won it already.
    pub fn call_referee(&mut self) {
        self.game.call_referee(&self.settings);
        self.note_start();
    }

    pub(super) fn note_intervention(&mut self, intervention: Intervention) {
        self.interventions.add(self.game.generation(), intervention);
    }

    fn note_start(&mut self) {
        let laid_out = self.game.is_laid_out().then(|| Rc::new(self.game.clone()));
        self.start =
            Some(Start { terms: self.settings.terms(), stencil: self.stencil.clone(), laid_out });
        self.interventions = Interventions::default();
    }

    /// How a new round comes in.
    pub(super) fn beginning(&self) -> Phase {
        let Settings { look, opening, text, .. } = &self.settings;
        // A bare tag shows each round whole from its start, as it always has.
        let is_bare = (*look, *opening) == (LookChoice::Fixed(Look::Tiles), Some(Opening::Soup))
            && !self.has_audience();
        match self.stencil {
            Some(_) if self.is_clock_round() => Phase::holding(CLOCK_MS),
            Some(_) => Phase::holding(READING_MS + MS_A_CHARACTER * text.chars().count() as f64),
            None if is_bare => Phase::IN_FULL_VIEW,
            None => Phase::SPREADING,
        }
    }

    /// Shows the board in full, with nothing yet to tell of it.
    pub(super) fn begin_story(&mut self) {
        (self.phase, self.replay) = (Phase::IN_FULL_VIEW, None);
        (self.commentary, self.record) = Default::default();
        (self.is_time_up, self.is_still) = (false, false);
    }

    pub(super) fn screen(&self) -> Screen {
        self.screen.unwrap_or(Screen::STAND_IN)
    }

    /// The size that the screen and the settings ask for.
    pub(super) fn new_board_size(&self) -> Size {
        board_size(self.screen(), &self.settings, self.minimum_size)
    }

    /// The size that the board has after a resize, or a change of setting. Cells that someone put there stay.
    pub(super) fn size_in_play(&self) -> Size {
        match self.settings.on_resize {
            OnResize::Extend if self.game.is_laid_out() => {
                let uncropped = uncropped_size(self.game.board(), self.starting_size);
                grown_to(uncropped, self.new_board_size(), &self.settings)
            }
            OnResize::Extend => self.new_board_size(),
            OnResize::Keep => self.game.board().size(),
        }
    }

    pub(super) fn framing(&self) -> Framing {
        let is_sized_for_pattern =
            self.settings.fixes_size() || self.minimum_size != Size::ONE_CELL;
        match self.game.source() {
            Source::LaidOut if is_sized_for_pattern => Framing::Whole,
            Source::Stencil => Framing::Words,
            _ => Framing::Any,
        }
    }

    /// Whether this round opened with the time.
    pub(super) fn is_clock_round(&self) -> bool {
        let Settings { opening, text, .. } = &self.settings;
        self.game.source() == Source::Stencil && text.is_empty() && *opening == Some(Opening::Clock)
    }

    pub(super) fn restyle(&mut self) {
        let mut style = self.settings.style(self.game.seed());
        if self.game.source() == Source::Stencil && self.game.generation() == 0 {
            style.ground *= GROUND_UNDER_WORDS;
        }
        self.scene.set_style(style);
    }

    /// Makes an empty board of a size.
    pub(super) fn start_afresh(&mut self, size: Size) {
        self.game.clear();
        self.start = None;
        self.begin_story();
        (self.round, self.camera) = (self.round.wrapping_add(1), Camera::ON_PATTERN);
        self.scene.reset(self.game.board().size());
        self.apply_settings(size);
        self.starting_size = size;
    }

    /// Gives the board a size, and the rules, style and view that the screen and the settings ask for.
    pub(super) fn apply_settings(&mut self, size: Size) {
        let old_size = self.game.board().size();
        if size != old_size {
            let (left, top) = old_size.centered_in(size);
            self.game.resize(size, left, top, &self.settings);
            self.scene.resize(size, left, top);
        }
        let board = self.game.board();
        if (board.rule(), board.edges()) != (self.settings.rule, self.settings.edges) {
            self.game.set_rules(&self.settings);
            self.scene.note_edit();
        }
        let (board, framing) = (self.game.board(), self.framing());
        self.wide_view =
            Some(wide_view(board, self.screen(), &self.settings, self.minimum_size, framing));
        self.restyle();
        self.scene.set_speed(self.speed());
        self.scene.request_frame();
    }
}
