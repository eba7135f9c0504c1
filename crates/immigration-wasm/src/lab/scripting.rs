//! The lab's board, as a script reaches it through its tag. Each edit is a step of Undo.

use super::{LabEngine, refused, rules_of};
use crate::engine::settings::{ColorResolver, SettingName, SettingValue};
use crate::pattern_data::{GivenPattern, PatternData};
use immigration_lab::Rules;
use immigration_patterns::Pattern;
use immigration_saver::{Effect, Settings};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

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
        let (old, setting) = (self.settings.clone(), name.setting()?);
        let outcome = self.settings.set(setting, text, &|text| colors.ink(text));
        if self.has_started {
            self.follow_settings(self.settings.effect_of_change(&old, setting, self.seed))?;
        }
        Ok(outcome.err().map(|unreadable| unreadable.to_string()))
    }

    pub fn setting(&self, name: &SettingName) -> Result<SettingValue, JsError> {
        Ok(self.settings_in_force().value(name.setting()?).into())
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
}

impl LabEngine {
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
        let (size, rules) = (self.size_or(old_size), rules_of(&self.settings, old_rules.may_grow));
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
}
