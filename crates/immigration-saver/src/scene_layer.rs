//! The settings that the scene on show lays under those that are given.

use crate::scenes::{EVERY_SCENE, Purpose, Scene};
use crate::settings::{Setting, Settings};
use immigration_core::Rule;
use immigration_picture::{Rgba, Screen};
use immigration_round::Opening;

/// In CSS pixels. A smaller cell is hard to see, and a larger one is more than `cell-size` allows.
const CELL_SIZES: [f64; 2] = [3.0, 40.0];

impl Settings {
    /// Those of a scene, for the round of a seed on a screen.
    pub fn of_scene(scene: &Scene, seed: u32, screen: Screen) -> Self {
        let mut settings = Self::default();
        let pairs = [EVERY_SCENE].iter().chain(scene.values).flat_map(|values| values.split('&'));
        let palette = ("palette", scene.palettes[seed as usize % scene.palettes.len()]);
        // No scene names any other colour.
        let transparent = |_: &str| Some(Rgba([0; 4]));
        for (name, text) in pairs.filter_map(|pair| pair.split_once('=')).chain([palette]) {
            let outcome =
                Setting::named(name).map(|setting| settings.set(setting, text, &transparent));
            debug_assert_eq!(outcome, Some(Ok(())), "{name} in {}", scene.name);
        }
        if let Some(cells) = scene.cells {
            let cell = (screen.width as f64 * screen.height as f64 / f64::from(cells)).sqrt();
            settings.cell_size = (cell / screen.ratio).round().clamp(CELL_SIZES[0], CELL_SIZES[1]);
        }
        settings
    }
}

#[derive(Clone, Default)]
pub(crate) struct SceneLayer {
    pub scene: Option<&'static Scene>,
    /// Those of the scene in this round.
    pub values: Option<Settings>,
    given: Vec<Setting>,
}

impl SceneLayer {
    /// Notes whether a setting has been given. One that has not takes the scene's value.
    pub fn set_given(&mut self, settings: &mut Settings, setting: Setting, is_given: bool) {
        self.given.retain(|other| *other != setting);
        if is_given {
            self.given.push(setting);
        } else if let Some(values) = &self.values {
            settings.copy(setting, values);
        }
    }

    /// Whether the list in some settings lets the scene on show stay.
    pub fn suits(&self, settings: &Settings) -> bool {
        settings.scenes.keep_or_start(self.scene, 0) == self.scene
    }

    /// Lays the scene under some settings, for a new round.
    pub fn lay_under(&mut self, settings: &mut Settings, seed: u32, screen: Screen) {
        // Words must show at once, and the first of the usual scenes opens with them.
        let lot = if settings.text.is_empty() { seed } else { 0 };
        self.scene = settings.scenes.keep_or_start(self.scene, lot);
        // Rounds without scenes have nothing to lay or to take away, and so allocate nothing.
        if self.scene.is_none() && self.values.is_none() {
            return;
        }
        let defaults = Settings::default();
        self.values = self.scene.map(|scene| Settings::of_scene(scene, seed, screen));
        let values = self.values.as_ref().unwrap_or(&defaults);
        for setting in Setting::ALL.iter().filter(|setting| !self.given.contains(setting)) {
            settings.copy(*setting, values);
        }
        self.follow_page(settings);
    }

    /// Gives a backdrop the colours that its page has now.
    pub fn follow_page(&mut self, settings: &mut Settings) {
        let backdrop = self.scene.filter(|scene| scene.purpose == Purpose::Backdrop);
        let Some((scene, values)) = backdrop.zip(self.values.as_mut()) else { return };
        match &settings.scenes.page_palette {
            Some(palette) => values.palette = palette.clone(),
            None => _ = values.set(Setting::Palette, scene.palettes[0], &|_| None),
        }
        if !self.given.contains(&Setting::Palette) {
            settings.copy(Setting::Palette, values);
        }
    }

    pub fn purpose(&self) -> Option<Purpose> {
        self.scene.map(|scene| scene.purpose)
    }

    /// Words and logos take the place of neither a scene's own figure nor its clock.
    pub fn takes_stencil(&self, settings: &Settings) -> bool {
        let opening = self.values.as_ref().and_then(|values| values.opening);
        let has_figure = opening == settings.opening && opening.is_some_and(Opening::is_figure);
        !has_figure && self.purpose() != Some(Purpose::Clock)
    }

    /// One line on a contest, unless settings that were given would make it untrue.
    pub fn caption(&self, settings: &Settings) -> Option<String> {
        let game = |settings: &Settings| (settings.opening, settings.rule, settings.colors);
        let is_its_game = game(settings) == game(self.values.as_ref()?);
        let Scene { about, .. } =
            self.scene.filter(|scene| is_its_game && scene.purpose == Purpose::Contest)?;
        Some(match settings.rule {
            Rule::LIFE => format!("{about}."),
            rule => format!("{about}, under the rule {rule}."),
        })
    }
}
