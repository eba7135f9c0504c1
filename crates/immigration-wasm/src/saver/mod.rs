//! The saver, as the element calls it.

mod round_end;

use crate::engine::picture::{CssInks, PixelRenderer, draw};
use crate::engine::settings::{ColorResolver, SettingName, SettingValue};
use crate::engine::stepping_deadline;
use crate::pattern_data::{GivenPattern, PatternData};
use immigration_patterns::Pattern;
use immigration_picture::{Painter, Screen};
use immigration_saver::{Saver, Verdict};
use round_end::RoundEnd;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The width and height of a board.
#[derive(Tsify, Serialize)]
pub struct BoardSize {
    columns: usize,
    rows: usize,
}

/// One element's saver.
#[wasm_bindgen]
pub struct SaverEngine {
    saver: Saver,
    painter: Painter,
}

/// The element's `Engine`, which `www/element/engine.ts` documents.
#[wasm_bindgen]
impl SaverEngine {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self { saver: Saver::new(seed), painter: Painter::default() }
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

    pub fn opacity(&self) -> f64 {
        self.saver.opacity()
    }

    pub fn inks(&self) -> Result<Ts<CssInks>, JsError> {
        Ok(CssInks::from(self.saver.inks()).into_ts()?)
    }

    pub fn draw(&mut self, renderer: &PixelRenderer) -> Result<bool, JsError> {
        draw(self.saver.next_frame(), &mut self.painter, renderer)
    }
}

/// What only the preview page asks.
#[wasm_bindgen]
impl SaverEngine {
    /// The board's size when this round began.
    #[wasm_bindgen(js_name = startingSize)]
    pub fn starting_size(&self) -> Result<Ts<BoardSize>, JsError> {
        let size = self.saver.starting_size();
        Ok(BoardSize { columns: size.columns(), rows: size.rows() }.into_ts()?)
    }

    /// Has the referee judge a board that it did not seed, if two or more colours are on it.
    #[wasm_bindgen(js_name = callReferee)]
    pub fn call_referee(&mut self) {
        self.saver.call_referee();
    }
}

impl SaverEngine {
    fn round_end(&self, verdict: Option<Verdict>) -> Result<Option<Ts<RoundEnd>>, JsError> {
        let end = verdict.map(|verdict| RoundEnd::new(verdict, self.saver.game().generation()));
        Ok(end.map(|end| end.into_ts()).transpose()?)
    }
}
