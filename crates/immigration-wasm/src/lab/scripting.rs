//! The lab's board, as a script reaches it through its tag. Each edit is a step of Undo.

use super::{LabEngine, refused, rules_of};
use crate::engine::settings::{ColorResolver, SettingName, SettingValue};
use crate::pattern_data::{GivenPattern, PatternData};
use immigration_core::{Edges, Size};
use immigration_lab::{Rules, clamped_size};
use immigration_saver::{Effect, Setting, Settings, Value};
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
        // Those of the plane may be far larger than any setting's.
        let value = match name.setting()? {
            Setting::Columns => Value::Number(self.lab.document().bounds().width() as f64),
            Setting::Rows => Value::Number(self.lab.document().bounds().height() as f64),
            setting => self.settings_in_force().value(setting),
        };
        Ok(value.into())
    }

    pub fn generation(&self) -> f64 {
        self.lab.document().generation() as f64
    }

    pub fn census(&self) -> Vec<f64> {
        self.lab.census()[..self.lab.document().rules().colors.into()].to_vec()
    }

    pub fn pattern(&self) -> Result<Ts<PatternData>, JsError> {
        Ok(PatternData::from(self.lab.document().flat_pattern().map_err(refused)?).into_ts()?)
    }

    #[wasm_bindgen(js_name = setCells)]
    pub fn set_cells(&mut self, cells: Vec<u8>) {
        self.lab.set_cells(cells);
    }

    /// As `load`, for any file that the lab opens. Gives what was changed or left out.
    #[wasm_bindgen(js_name = loadFile)]
    pub fn load_file(&mut self, file: &[u8]) -> Result<Vec<String>, JsError> {
        self.lab.load_file(file).map_err(refused)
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

    pub fn step(&mut self) -> Result<(), JsError> {
        self.pass_generations(1);
        self.lab.step().map_err(refused)
    }

    /// Plays so many generations at once.
    pub fn play(&mut self, generations: f64) -> Result<(), JsError> {
        if !self.lab.document().rules().is_endless() {
            return (0..generations as u64).try_for_each(|_| self.step());
        }
        self.pass_generations(generations as u64);
        let target = self.lab.document().generation().saturating_add(generations as u64);
        self.lab.seek(target, || false).map(drop).map_err(refused)
    }
}

impl LabEngine {
    /// The plane counts as having dead edges, since nothing comes round from its other side.
    fn settings_in_force(&self) -> Settings {
        let Rules { rule, colors, edges } = self.lab.document().rules();
        let settings =
            Settings { rule, colors, edges: edges.unwrap_or(Edges::Dead), ..self.settings.clone() };
        settings.in_force(self.seed, self.size())
    }

    /// That of the board, or the nearest to the plane's that a board can have.
    fn size(&self) -> Size {
        let bounds = self.lab.document().bounds();
        let [columns, rows] =
            [bounds.width(), bounds.height()].map(|side| side.try_into().unwrap_or(usize::MAX));
        clamped_size(columns, rows)
    }

    /// Does to the board what a change of attribute does to any element's. Only one has changed.
    fn follow_settings(&mut self, effect: Effect) -> Result<(), JsError> {
        let (old_size, old_rules) = (self.size(), self.lab.document().rules());
        let (size, mut rules) = (self.size_or(old_size), rules_of(&self.settings));
        rules.edges = rules.edges.filter(|edges| *edges == Edges::Wrap || !old_rules.is_endless());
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
