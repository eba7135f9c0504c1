//! The lab, as its page and its element call it. Each file adds one group of methods.

mod editing;
mod files;
mod objects;
mod scripting;
mod selection;
mod stamp;
mod status;
mod time;
mod view;

use crate::engine::picture::{Output, css};
use crate::engine::{STEPPING_BUDGET_MS, deadline_in, picture_methods};
use immigration_core::Size;
use immigration_lab::{Lab, ObjectCensus, Objects, Point, Refusal, Rules, Stamp};
use immigration_picture::{Look, Screen};
use immigration_saver::{Clock, Settings};
use std::mem::take;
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
    /// The generations that Play takes at a time, on the plane.
    step_size: u64,
    /// Whether a step has fallen due, and has taken more than one tick.
    is_mid_step: bool,
    /// The census of objects that is being taken, and the result of the last.
    census: Option<ObjectCensus>,
    objects: Vec<Objects>,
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
            lab: Lab::new(Size::ONE_CELL, rules_of(&settings)),
            held: None,
            settings,
            has_started: false,
            is_in_gesture: false,
            seed,
            first_seed: seed,
            clock: Clock::default(),
            step_size: 1,
            is_mid_step: false,
            census: None,
            objects: Vec::new(),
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

    /// Plays the steps that fall due in some milliseconds. It throws if the run has to stop.
    pub fn tick(&mut self, elapsed_ms: f64) -> Result<(), JsError> {
        let (elapsed_ms, out_of_time) =
            (Clock::counted(elapsed_ms), deadline_in(STEPPING_BUDGET_MS));
        self.lab.picture_mut().pass_time(elapsed_ms);
        if self.is_in_gesture {
            return Ok(());
        }
        let due = self.clock.generations_due(elapsed_ms, self.settings.speed);
        for _ in 0..due.max(take(&mut self.is_mid_step).into()) {
            self.is_mid_step = !self.lab.leap(self.step_size, &out_of_time).map_err(refused)?;
            if out_of_time() {
                break;
            }
        }
        Ok(())
    }

    #[wasm_bindgen(js_name = msToNextGeneration)]
    pub fn ms_to_next_generation(&self) -> f64 {
        if self.is_mid_step && !self.is_in_gesture {
            0.0
        } else {
            self.clock.ms_to_next_generation(self.settings.speed)
        }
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
        self.lab = Lab::new(size, rules_of(&self.settings));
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

fn rules_of(settings: &Settings) -> Rules {
    Rules { rule: settings.rule, colors: settings.colors_in_play(), edges: Some(settings.edges) }
}

/// A page has no 64-bit numbers but these, which are whole up to 2^53.
fn point(x: f64, y: f64) -> Point {
    (x as i64, y as i64)
}

/// A refusal, as the error that the page shows.
fn refused(refusal: Refusal) -> JsError {
    JsError::new(&refusal)
}
