//! The element's `Engine`, which `www/element/engine.ts` documents.

use super::round_end::RoundEnd;
use crate::engine::picture::{CssInks, PlaybackName, Renderer, Studio};
use crate::engine::settings::{ColorResolver, SettingName, SettingValue};
use crate::engine::{stepping_deadline, stopwatch};
use crate::pattern_data::{GivenPattern, PatternData};
use immigration_patterns::Pattern;
use immigration_picture::Screen;
use immigration_saver::{Saver, Verdict};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// One element's saver.
#[wasm_bindgen]
pub struct SaverEngine {
    pub(super) saver: Saver,
    pub(super) studio: Studio,
}

#[wasm_bindgen]
impl SaverEngine {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self { saver: Saver::new(seed), studio: Studio::default() }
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
        let game = self.saver.game();
        let in_force = self.saver.settings().in_force(game.seed(), game.board().size());
        Ok(in_force.value(name.setting()?).into())
    }

    #[wasm_bindgen(js_name = setScreen)]
    pub fn set_screen(&mut self, width: usize, height: usize, ratio: f64) {
        self.saver.set_screen(Screen { width, height, ratio });
    }

    pub fn generation(&self) -> f64 {
        self.saver.game().generation() as f64
    }

    pub fn census(&self) -> Vec<u32> {
        let colors = self.saver.settings().colors_in_play();
        self.saver.game().board().census().counts()[..colors.into()].to_vec()
    }

    pub fn pattern(&self) -> Result<Ts<PatternData>, JsError> {
        let colors = self.saver.settings().colors_in_play();
        Ok(PatternData::from(Pattern::from_board(self.saver.game().board(), colors)).into_ts()?)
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

    pub fn reseed(&mut self, seed: Option<u32>) {
        self.saver.reseed(seed);
    }

    pub fn step(&mut self) {
        self.saver.step();
    }

    pub fn advance(&mut self) -> Result<Option<Ts<RoundEnd>>, JsError> {
        let verdict = self.saver.advance();
        self.round_end(verdict)
    }

    #[wasm_bindgen(js_name = skipFade)]
    pub fn skip_fade(&mut self) {
        self.saver.skip_fade();
    }

    pub fn tick(&mut self, elapsed_ms: f64) -> Result<Option<Ts<RoundEnd>>, JsError> {
        let verdict = self.saver.tick(elapsed_ms, stepping_deadline());
        self.round_end(verdict)
    }

    #[wasm_bindgen(js_name = msToNextGeneration)]
    pub fn ms_to_next_generation(&self) -> f64 {
        self.saver.ms_to_next_generation()
    }

    pub fn inks(&self) -> Result<Ts<CssInks>, JsError> {
        Ok(CssInks::from(self.saver.inks()).into_ts()?)
    }

    #[wasm_bindgen(js_name = setPlayback)]
    pub fn set_playback(&mut self, playback: PlaybackName, reduces_motion: bool) {
        self.saver.set_playback(playback.into(), reduces_motion);
    }

    #[wasm_bindgen(js_name = msToNextPicture)]
    pub fn ms_to_next_picture(&self) -> f64 {
        self.saver.ms_to_next_frame()
    }

    #[wasm_bindgen(js_name = requestPicture)]
    pub fn request_picture(&mut self) {
        self.saver.request_frame();
    }

    #[wasm_bindgen(js_name = isLagging)]
    pub fn is_lagging(&self) -> bool {
        self.saver.pace().is_lagging()
    }

    #[wasm_bindgen(js_name = isGuarded)]
    pub fn is_guarded(&self) -> bool {
        self.saver.is_guarded()
    }

    pub fn draw(&mut self, renderer: &Renderer, now_ms: f64) -> Result<bool, JsError> {
        let elapsed_ms = stopwatch();
        let Some(frame) = self.saver.next_frame(now_ms) else { return Ok(false) };
        self.studio.draw(frame, renderer)?;
        self.saver.note_cost(elapsed_ms());
        Ok(true)
    }
}

impl SaverEngine {
    fn round_end(&self, verdict: Option<Verdict>) -> Result<Option<Ts<RoundEnd>>, JsError> {
        let end = verdict.map(|verdict| RoundEnd::new(verdict, self.saver.game().generation()));
        Ok(end.map(|end| end.into_ts()).transpose()?)
    }
}
