//! What only the pages ask of a saver.

use super::SaverEngine;
use crate::engine::picture::{Output, Surface, css};
use crate::engine::settings::{ColorResolver, SettingName};
use immigration_picture::Playback;
use immigration_round::{Deviation, Source, nearest_color};
use immigration_saver::{Scene, Setting, Settings, link_promise, write_link};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What it takes to play this round again.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Origin {
    /// Another number for each new board.
    round: u32,
    /// The board's size when it began.
    columns: usize,
    rows: usize,
    /// Whether someone put its cells there, so that its seed does not give them.
    is_laid_out: bool,
    /// Whether it opened with words, a logo or the time.
    is_stenciled: bool,
    /// Whether its rules, its referee or its size changed on the way.
    was_changed: bool,
    /// The query of a link to it.
    link: String,
    /// What can be said of that link.
    promise: &'static str,
}

#[wasm_bindgen]
impl SaverEngine {
    pub fn origin(&self) -> Result<Ts<Origin>, JsError> {
        let round = self.saver.round();
        let origin = Origin {
            round: self.saver.round_count(),
            columns: round.setup().size.columns(),
            rows: round.setup().size.rows(),
            is_laid_out: round.source() == Source::LaidOut,
            is_stenciled: round.source() == Source::Stencil,
            was_changed: round.deviation() == Some(Deviation::Change),
            link: write_link(&self.saver),
            promise: link_promise(round),
        };
        Ok(origin.into_ts()?)
    }

    /// Starts a new round of one of the listed scenes, or says which to start with.
    #[wasm_bindgen(js_name = showScene)]
    pub fn show_scene(&mut self, name: &str) {
        self.saver.show_scene(Scene::named(name));
    }

    /// The colour of the live cell that is nearest to a device pixel of the element.
    #[wasm_bindgen(js_name = nearestColor)]
    pub fn nearest_color(&self, left: f64, top: f64) -> Option<u8> {
        let [x, y] = self.saver.cell_at([left, top])?;
        nearest_color(self.saver.round().board(), x, y)
    }

    /// Why the round on show ignores a setting, if it does.
    #[wasm_bindgen(js_name = whyNoEffect)]
    pub fn why_no_effect(&self, name: &SettingName) -> Result<Option<String>, JsError> {
        Ok(self.saver.why_no_effect(name.setting()?).map(String::from))
    }

    /// All eight colours of the picture.
    pub fn inks(&self) -> Vec<String> {
        self.saver.picture().style().inks.colors.map(css).into()
    }

    /// What `set` would say against a text, if anything. It changes nothing.
    #[wasm_bindgen(js_name = faultIn)]
    pub fn fault_in(
        &self,
        name: &SettingName,
        text: &str,
        colors: &ColorResolver,
    ) -> Result<Option<String>, JsError> {
        let outcome = Settings::default().set(name.setting()?, text, &|text| colors.ink(text));
        Ok(outcome.err().map(|unreadable| unreadable.to_string()))
    }

    /// What the eight colours are called under other settings than these. A setting
    /// that cannot be read counts as its default.
    #[wasm_bindgen(js_name = teamNamesUnder)]
    pub fn team_names_under(
        &self,
        palette: &str,
        teams: &str,
        colors: &ColorResolver,
    ) -> Vec<String> {
        let mut settings = Settings::default();
        for (setting, text) in [(Setting::Palette, palette), (Setting::Teams, teams)] {
            settings.set(setting, text, &|text| colors.ink(text)).ok();
        }
        settings.team_names(0)
    }

    /// Keeps pictures at least this far apart, for a host that has a frame limit.
    #[wasm_bindgen(js_name = limitPictures)]
    pub fn limit_pictures(&mut self, interval_ms: f64) {
        self.saver.picture_mut().pace_mut().limit_ms = interval_ms;
    }

    /// Another engine in the same instance, with the same board, paused. It is for other viewers, so
    /// it limits flashing.
    pub fn copy(&self) -> Self {
        let mut saver = self.saver.clone();
        _ = saver.set(Setting::Flashing, "", &|_| None);
        saver.picture_mut().set_playback(Playback::Paused);
        Self { saver, output: Output::default() }
    }

    /// Goes back to the start of this round, which `advance` then plays as it was played.
    pub fn rewind(&mut self) {
        self.saver.rewind();
    }

    /// Gives the present picture to a surface, as it would be on a screen of some device pixels.
    #[wasm_bindgen(js_name = drawAtSize)]
    pub fn draw_at_size(
        &mut self,
        width: usize,
        height: usize,
        surface: &Surface,
    ) -> Result<(), JsError> {
        let frame = self
            .saver
            .frame_on(width, height)
            .ok_or_else(|| JsError::new("The board has no picture yet."))?;
        self.output.draw(frame, surface)
    }

    /// The same for a frame of a film, unless the last frame must stay at this time.
    #[wasm_bindgen(js_name = drawForFilm)]
    pub fn draw_for_film(
        &mut self,
        width: usize,
        height: usize,
        surface: &Surface,
        now_ms: f64,
    ) -> Result<(), JsError> {
        let frame = self.saver.film_frame(width, height, now_ms);
        frame.map_or(Ok(()), |frame| self.output.draw(frame, surface))
    }

    /// Has the referee judge a board that it did not seed, unless one colour has won it already.
    #[wasm_bindgen(js_name = callReferee)]
    pub fn call_referee(&mut self) {
        self.saver.call_referee();
    }
}
