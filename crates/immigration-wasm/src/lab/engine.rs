use crate::engine::picture::Studio;
use immigration_core::Size;
use immigration_lab::{Lab, Rules, Stamp};
use immigration_picture::Look;
use immigration_saver::{Clock, LookChoice, Settings};
use wasm_bindgen::prelude::*;

/// The lab, and what it takes to show it in an element.
#[wasm_bindgen]
pub struct LabEngine {
    pub(super) lab: Lab,
    /// The stamp in hand.
    pub(super) held: Option<Stamp>,
    /// The element's attributes. Once it has started, the lab has the say on size and rules.
    pub(super) settings: Settings,
    pub(super) has_started: bool,
    /// While a pointer is at work on the board, no generation is played.
    pub(super) is_in_gesture: bool,
    /// That of the last random board.
    pub(super) seed: u32,
    /// The random one that it was made with.
    first_seed: u32,
    pub(super) clock: Clock,
    pub(super) studio: Studio,
}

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
            studio: Studio::default(),
        }
    }
}

impl LabEngine {
    /// Fills the board from a seed, or else from the next.
    pub(super) fn fill_at_random(&mut self, rules: Rules, seed: Option<u32>, density: f64) {
        self.seed = seed.unwrap_or(self.seed.wrapping_add(1));
        self.lab.fill(rules, self.seed, density);
    }

    /// The lab has no rounds to count, so the `shuffle` palette is picked once, for the whole visit.
    pub(super) fn restyle(&mut self) {
        // Cells are drawn and counted here, so they are always tiles.
        let settings = Settings { look: LookChoice::Fixed(Look::Tiles), ..self.settings.clone() };
        self.lab.set_style(settings.style(self.first_seed));
    }

    /// Lets the afterglow age by the time that some generations take at the set speed.
    pub(super) fn pass_generations(&mut self, generations: u64) {
        self.lab.pass_time(generations as f64 * 1000.0 / self.settings.speed);
    }
}

pub(super) fn rules_of(settings: &Settings, open_ground: bool) -> Rules {
    Rules {
        rule: settings.rule,
        colors: settings.colors_in_play(),
        edges: settings.edges,
        open_ground,
    }
}
