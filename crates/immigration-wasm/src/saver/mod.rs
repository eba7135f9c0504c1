//! The saver, as the frame loop, the tag and the pages call it.

#[cfg(feature = "pages")]
mod for_pages;
mod scoreboard;

use crate::engine::picture::Output;
use crate::engine::settings::{ColorResolver, SettingName, SettingValue};
use crate::engine::{STEPPING_BUDGET_MS, deadline_in, picture_methods};
use crate::pattern_data::{GivenPattern, PatternData};
use immigration_patterns::Pattern;
use immigration_picture::Screen;
use immigration_round::{Arrival, Reason, Stencil, Verdict};
use immigration_saver::{Saver, Settings};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The `detail` of a `roundend` event.
#[derive(Tsify, Serialize)]
#[tsify(missing_as_null)]
pub struct RoundEnd {
    reason: &'static str,
    winner: Option<u8>,
    generation: f64,
}

/// One element's saver.
#[wasm_bindgen]
pub struct SaverEngine {
    saver: Saver,
    output: Output,
}

picture_methods!(SaverEngine, saver);

#[wasm_bindgen]
impl SaverEngine {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self { saver: Saver::new(seed), output: Output::default() }
    }

    pub fn set(
        &mut self,
        name: &SettingName,
        text: &str,
        colors: &ColorResolver,
    ) -> Result<Option<String>, JsError> {
        let outcome = self.saver.set(name.setting()?, text, &|text| colors.ink(text));
        Ok(outcome.err().map(|unreadable| unreadable.to_string()))
    }

    pub fn setting(&self, name: &SettingName) -> Result<SettingValue, JsError> {
        let round = self.saver.round();
        let in_force = self.settings().in_force(round.setup().seed, round.board().size());
        Ok(in_force.value(name.setting()?).into())
    }

    #[wasm_bindgen(js_name = setScreen)]
    pub fn set_screen(&mut self, width: usize, height: usize, ratio: f64) {
        self.saver.set_screen(Screen { width, height, ratio });
    }

    pub fn generation(&self) -> f64 {
        self.saver.round().generation() as f64
    }

    pub fn census(&self) -> Vec<u32> {
        let colors = self.settings().colors_in_play();
        self.saver.round().board().census().counts()[..colors.into()].to_vec()
    }

    pub fn pattern(&self) -> Result<Ts<PatternData>, JsError> {
        let colors = self.settings().colors_in_play();
        Ok(PatternData::from(Pattern::from_board(self.saver.round().board(), colors)).into_ts()?)
    }

    #[wasm_bindgen(js_name = setCells)]
    pub fn set_cells(&mut self, cells: Vec<u8>) {
        self.saver.clear();
        let board = self.saver.edit();
        Pattern::new(board.size(), cells).draw_on(board);
    }

    pub fn load(&mut self, pattern: &GivenPattern) -> Result<Vec<SettingName>, JsError> {
        let taken = self.saver.load(&pattern.to_pattern()?);
        Ok(taken.into_iter().map(SettingName::from).collect())
    }

    pub fn clear(&mut self) {
        self.saver.clear();
    }

    /// Without a seed it goes on as at the end of a round, to the next scene if there are several.
    pub fn reseed(&mut self, seed: Option<u32>) {
        match seed {
            Some(_) => self.saver.reseed(seed),
            None => self.saver.start_next_round(),
        }
    }

    /// The name of the scene on show. It is empty if there is none.
    #[wasm_bindgen(js_name = currentScene)]
    pub fn current_scene(&self) -> String {
        self.saver.scene().map_or("", |scene| scene.name).into()
    }

    pub fn step(&mut self) {
        self.saver.step();
    }

    /// Plays one generation under the referee. A round that ends stays until `skipFade`.
    pub fn advance(&mut self) -> Result<Option<Ts<RoundEnd>>, JsError> {
        let verdict = self.saver.advance();
        self.round_end(verdict)
    }

    /// Begins the next round at once if this one is over.
    #[wasm_bindgen(js_name = skipFade)]
    pub fn skip_fade(&mut self) {
        self.saver.skip_fade();
    }

    /// Plays the generations that fall due in some milliseconds.
    pub fn tick(&mut self, elapsed_ms: f64) -> Result<Option<Ts<RoundEnd>>, JsError> {
        let verdict = self.saver.tick(elapsed_ms, deadline_in(STEPPING_BUDGET_MS));
        self.round_end(verdict)
    }

    #[wasm_bindgen(js_name = msToNextGeneration)]
    pub fn ms_to_next_generation(&self) -> f64 {
        self.saver.ms_to_next_generation()
    }

    /// Says whether the viewer has asked for less motion.
    #[wasm_bindgen(js_name = setReducesMotion)]
    pub fn set_reduces_motion(&mut self, reduces_motion: bool) {
        self.saver.set_reduces_motion(reduces_motion);
    }

    /// Plays a new round far enough to make a good still picture.
    #[wasm_bindgen(js_name = playToStill)]
    pub fn play_to_still(&mut self) {
        self.saver.play_to_still();
    }

    /// Lands settlers at or near a cell of the board, and says whether there was room.
    pub fn launch(&mut self, x: usize, y: usize, color: u8) -> bool {
        self.saver.launch(Arrival { x, y, color })
    }

    /// Gives the rounds a picture to open with, in rows of RGBA. A cell should stand for at most
    /// `coarsest` pixels across. It says whether there is any ink, and without that they open as usual.
    #[wasm_bindgen(js_name = setStencil)]
    pub fn set_stencil(&mut self, pixels: &[u8], width: usize, coarsest: f64) -> bool {
        let stencil = Stencil::new(pixels.as_chunks().0, width, coarsest);
        let has_ink = stencil.is_some();
        self.saver.set_stencil(stencil);
        has_ink
    }

    /// The same for the time of day.
    #[wasm_bindgen(js_name = setTime)]
    pub fn set_time(&mut self, pixels: &[u8], width: usize, coarsest: f64) {
        self.saver.set_time(Stencil::new(pixels.as_chunks().0, width, coarsest));
    }

    /// What the clock shows, to a viewer whose language may have twelve hours.
    #[wasm_bindgen(js_name = timeOfDay)]
    pub fn time_of_day(&self, hour: u32, minute: u32, is_used_to_twelve: bool) -> String {
        let has_twelve_hours = self.settings().has_twelve_hours.unwrap_or(is_used_to_twelve);
        immigration_saver::time_of_day(hour, minute, has_twelve_hours)
    }

    /// Says that the clock's minute has turned.
    #[wasm_bindgen(js_name = callTime)]
    pub fn call_time(&mut self) {
        self.saver.call_time();
    }
}

impl SaverEngine {
    fn settings(&self) -> &Settings {
        self.saver.settings()
    }

    fn round_end(&self, verdict: Option<Verdict>) -> Result<Option<Ts<RoundEnd>>, JsError> {
        let Some(Verdict { reason, winner }) = verdict else { return Ok(None) };
        let reason = match reason {
            Reason::Dominance => "dominance",
            Reason::Limit => "limit",
            Reason::Quiet => "quiet",
            Reason::Extinct => "extinct",
        };
        Ok(Some(RoundEnd { reason, winner, generation: self.generation() }.into_ts()?))
    }
}
