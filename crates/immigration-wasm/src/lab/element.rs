//! The element's `Engine`, which `www/element/engine.ts` documents. The lab has no rounds, and each
//! edit that a script makes is a step of Undo.

use super::engine::{LabEngine, rules_of};
use super::values::refused;
use crate::engine::picture::{CssInks, PlaybackName, Renderer};
use crate::engine::settings::{ColorResolver, SettingName, SettingValue};
use crate::engine::{stepping_deadline, stopwatch};
use crate::pattern_data::{GivenPattern, PatternData};
use immigration_core::Size;
use immigration_lab::{Lab, Rules};
use immigration_patterns::Pattern;
use immigration_picture::Screen;
use immigration_saver::{Clock, Effect, Settings};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const NO_ROUND_END: JsValue = JsValue::UNDEFINED;

#[wasm_bindgen]
impl LabEngine {
    pub fn set(
        &mut self,
        name: &SettingName,
        text: &str,
        colors: &ColorResolver,
    ) -> Result<Option<String>, JsError> {
        if self.has_started {
            // The lab's own controls may have changed the size and the rules.
            self.settings = Settings { seed: self.settings.seed, ..self.settings_in_force() };
        }
        let (effect, outcome) =
            self.settings.change(name.setting()?, text, &|text| colors.ink(text), self.seed);
        if self.has_started {
            self.follow_settings(effect)?;
        }
        Ok(outcome.err().map(|unreadable| unreadable.to_string()))
    }

    pub fn setting(&self, name: &SettingName) -> Result<SettingValue, JsError> {
        Ok(self.settings_in_force().value(name.setting()?).into())
    }

    #[wasm_bindgen(js_name = setScreen)]
    pub fn set_screen(&mut self, width: usize, height: usize, ratio: f64) {
        let screen = Screen { width, height, ratio };
        if !self.has_started {
            self.start(screen);
        }
        self.lab.change_view(|viewport, _| viewport.set_screen(screen));
    }

    pub fn generation(&self) -> f64 {
        self.lab.document().generation() as f64
    }

    pub fn census(&self) -> Vec<u32> {
        self.lab.census()[..self.lab.document().rules().colors.into()].to_vec()
    }

    pub fn pattern(&self) -> Result<Ts<PatternData>, JsError> {
        Ok(PatternData::from(self.lab.document().pattern_on_grid()).into_ts()?)
    }

    #[wasm_bindgen(js_name = setCells)]
    pub fn set_cells(&mut self, cells: Vec<u8>) -> Result<(), JsError> {
        let board = self.lab.document().board();
        self.lab
            .load(&Pattern { rule: board.rule(), ..Pattern::new(board.size(), cells) })
            .map_err(refused)
    }

    /// The lab's board owns its size and rules, so no attribute follows them.
    pub fn load(&mut self, pattern: &GivenPattern) -> Result<Vec<SettingName>, JsError> {
        self.lab.load(&pattern.to_pattern()?).map_err(refused)?;
        Ok(Vec::new())
    }

    pub fn clear(&mut self) {
        self.lab.clear();
    }

    pub fn reseed(&mut self, seed: Option<u32>) {
        self.fill_at_random(self.lab.document().rules(), seed, self.settings.density);
    }

    pub fn step(&mut self) {
        self.pass_generations(1);
        self.lab.step();
    }

    #[wasm_bindgen(unchecked_return_type = "undefined")]
    pub fn advance(&mut self) -> JsValue {
        self.step();
        NO_ROUND_END
    }

    #[wasm_bindgen(unchecked_return_type = "undefined")]
    pub fn tick(&mut self, elapsed_ms: f64) -> JsValue {
        let (elapsed_ms, out_of_time) = (Clock::counted(elapsed_ms), stepping_deadline());
        self.lab.pass_time(elapsed_ms);
        if self.is_in_gesture {
            return NO_ROUND_END;
        }
        for _ in 0..self.clock.generations_due(elapsed_ms, self.settings.speed) {
            self.lab.step();
            if out_of_time() {
                break;
            }
        }
        NO_ROUND_END
    }

    #[wasm_bindgen(js_name = msToNextGeneration)]
    pub fn ms_to_next_generation(&self) -> f64 {
        self.clock.ms_to_next_generation(self.settings.speed)
    }

    pub fn inks(&self) -> Result<Ts<CssInks>, JsError> {
        Ok(CssInks::from(&self.lab.style().inks).into_ts()?)
    }

    /// The lab has no camera to hold still.
    #[wasm_bindgen(js_name = setPlayback)]
    pub fn set_playback(&mut self, playback: PlaybackName) {
        self.lab.set_playback(playback.into(), self.settings.speed);
    }

    #[wasm_bindgen(js_name = msToNextPicture)]
    pub fn ms_to_next_picture(&self) -> f64 {
        self.lab.ms_to_next_frame()
    }

    #[wasm_bindgen(js_name = requestPicture)]
    pub fn request_picture(&mut self) {
        self.lab.request_frame();
    }

    #[wasm_bindgen(js_name = isLagging)]
    pub fn is_lagging(&self) -> bool {
        self.lab.pace().is_lagging()
    }

    #[wasm_bindgen(js_name = isGuarded)]
    pub fn is_guarded(&self) -> bool {
        self.lab.is_guarded()
    }

    pub fn draw(&mut self, renderer: &Renderer, now_ms: f64) -> Result<bool, JsError> {
        let elapsed_ms = stopwatch();
        let Some(frame) = self.lab.next_frame(now_ms) else { return Ok(false) };
        self.studio.draw(frame, renderer)?;
        self.lab.note_cost(elapsed_ms());
        Ok(true)
    }
}

impl LabEngine {
    /// Makes the empty board that the attributes ask for.
    fn start(&mut self, screen: Screen) {
        let size = self.size_or(immigration_lab::comfortable_size(screen));
        self.lab = Lab::new(size, rules_of(&self.settings, false));
        self.seed = self.settings.seed.unwrap_or(self.seed);
        self.restyle();
        self.has_started = true;
    }

    fn settings_in_force(&self) -> Settings {
        let document = self.lab.document();
        let Rules { rule, colors, edges, .. } = document.rules();
        let settings = Settings { rule, colors, edges, ..self.settings.clone() };
        settings.in_force(self.seed, document.board().size())
    }

    /// Does to the board what a change of attribute does to any element's. Only one has changed.
    fn follow_settings(&mut self, effect: Effect) -> Result<(), JsError> {
        let document = self.lab.document();
        let (old_size, old_rules) = (document.board().size(), document.rules());
        let (size, rules) =
            (self.size_or(old_size), rules_of(&self.settings, old_rules.open_ground));
        match effect {
            Effect::Nothing => {}
            Effect::SameRound if rules != old_rules => {
                self.lab.set_rules(rules).map_err(refused)?
            }
            Effect::SameRound if size != old_size => self.lab.crop_or_extend(size),
            Effect::SameRound => self.restyle(),
            Effect::NewRound => {
                self.fill_at_random(rules, self.settings.seed, self.settings.density)
            }
        }
        Ok(())
    }

    /// The size that the attributes fix, with a side of `usual` for each that they do not.
    fn size_or(&self, usual: Size) -> Size {
        let side = |fixed: Option<u32>, usual: usize| fixed.map_or(usual, |cells| cells as usize);
        let Settings { columns, rows, .. } = self.settings;
        immigration_lab::clamped_size(side(columns, usual.columns()), side(rows, usual.rows()))
    }
}
