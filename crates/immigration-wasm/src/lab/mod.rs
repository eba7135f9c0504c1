//! The lab, as its page and its element call it. Each file adds one group of methods.

mod editing;
mod files;
mod scripting;
mod selection;
mod stamp;
mod status;
mod time;
mod view;

use crate::engine::picture::{Output, css};
use crate::engine::{STEPPING_BUDGET_MS, deadline_in, picture_methods};
use immigration_core::Size;
use immigration_lab::{Lab, Refusal, Rules, Stamp};
use immigration_picture::{Look, Screen};
use immigration_saver::{Clock, Settings};
use wasm_bindgen::prelude::*;

/// The lab, and what it takes to show it in an element.
#[wasm_bindgen]
pub struct LabEngine {
    lab: Lab,
    /// The stamp in hand.
    held: Option<Stamp>,
    /// The element's attributes. Once it has started, the lab has the say on size and rules.
    settings: Settings,
    has_started: bool,
    /// While a pointer is at work on the board, no generation is played.
    is_in_gesture: bool,
    /// That of the last random board.
    seed: u32,
    /// The random one that it was made with.
    first_seed: u32,
    clock: Clock,
    output: Output,
}

picture_methods!(LabEngine, lab);

#[wasm_bindgen]
impl LabEngine {
    /// An engine whose board takes its size and rules at the first `setScreen`.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        let settings = Settings::default();
        Self {
            lab: Lab::new(Size::ONE_CELL, rules_of(&settings, false)),
            held: None,
            settings,
            has_started: false,
            is_in_gesture: false,
            seed,
            first_seed: seed,
            clock: Clock::default(),
            output: Output::default(),
        }
    }

    #[wasm_bindgen(js_name = setScreen)]
    pub fn set_screen(&mut self, width: usize, height: usize, ratio: f64) {
        let screen = Screen { width, height, ratio };
        if !self.has_started {
            self.start(screen);
        }
        self.lab.change_view(|viewport, _| viewport.set_screen(screen));
    }

    /// Plays the generations that fall due in some milliseconds.
    pub fn tick(&mut self, elapsed_ms: f64) {
        let (elapsed_ms, out_of_time) =
            (Clock::counted(elapsed_ms), deadline_in(STEPPING_BUDGET_MS));
        self.lab.picture_mut().pass_time(elapsed_ms);
        if self.is_in_gesture {
            return;
        }
        for _ in 0..self.clock.generations_due(elapsed_ms, self.settings.speed) {
            self.lab.step();
            if out_of_time() {
                break;
            }
        }
    }

    #[wasm_bindgen(js_name = msToNextGeneration)]
    pub fn ms_to_next_generation(&self) -> f64 {
        self.clock.ms_to_next_generation(self.settings.speed)
    }

    /// All eight colours of the picture.
    pub fn inks(&self) -> Vec<String> {
        self.lab.picture().style().inks.colors.map(css).into()
    }
}

impl LabEngine {
    fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Makes the empty board that the attributes ask for.
    fn start(&mut self, screen: Screen) {
        let size = self.size_or(immigration_lab::comfortable_size(screen));
        self.lab = Lab::new(size, rules_of(&self.settings, false));
        self.seed = self.settings.seed.unwrap_or(self.seed);
        self.restyle();
        self.has_started = true;
    }

    /// The size that the attributes fix, with a side of `usual` for each that they do not.
    fn size_or(&self, usual: Size) -> Size {
        let side = |fixed: Option<u32>, usual: usize| fixed.map_or(usual, |cells| cells as usize);
        let Settings { columns, rows, .. } = self.settings;
        immigration_lab::clamped_size(side(columns, usual.columns()), side(rows, usual.rows()))
    }

    /// Fills the board from a seed, or else from the next.
    fn fill_at_random(&mut self, rules: Rules, seed: Option<u32>, density: f64) {
        self.seed = seed.unwrap_or(self.seed.wrapping_add(1));
        self.lab.fill(rules, self.seed, density);
    }

    /// The lab has no rounds to count, so the `shuffle` palette is picked once, for the whole visit.
    fn restyle(&mut self) {
        // Cells are drawn and counted here, so they are always tiles.
        let settings = Settings { look: Some(Look::Tiles), ..self.settings.clone() };
        self.lab.picture_mut().set_style(settings.style(self.first_seed));
        self.lab.picture_mut().set_speed(settings.speed);
    }

    /// Lets the afterglow age by the time that some generations take at the set speed.
    fn pass_generations(&mut self, generations: u64) {
        self.lab.picture_mut().pass_time(generations as f64 * 1000.0 / self.settings.speed);
    }
}

fn rules_of(settings: &Settings, may_grow: bool) -> Rules {
    Rules {
        rule: settings.rule,
        colors: settings.colors_in_play(),
        edges: settings.edges,
        may_grow,
    }
}

/// A refusal, as the error that the page shows.
fn refused(refusal: Refusal) -> JsError {
    JsError::new(&refusal)
}
