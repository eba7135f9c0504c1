//! What only the pages ask of a saver.

use super::engine::SaverEngine;
use crate::engine::picture::{Renderer, Studio};
use crate::engine::settings::{ColorResolver, SettingName};
use immigration_picture::Playback;
use immigration_saver::{Deviation, Setting, Settings, Source};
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
    /// Whether a player landed settlers before any such change.
    was_joined: bool,
}

#[wasm_bindgen]
impl SaverEngine {
    pub fn origin(&self) -> Result<Ts<Origin>, JsError> {
        let (size, game) = (self.saver.starting_size(), self.saver.game());
        let origin = Origin {
            round: self.saver.round(),
            columns: size.columns(),
            rows: size.rows(),
            is_laid_out: game.is_laid_out(),
            is_stenciled: game.source() == Source::Stencil,
            was_changed: game.deviation() == Some(Deviation::Change),
            was_joined: game.deviation() == Some(Deviation::Player),
        };
        Ok(origin.into_ts()?)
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
        self.saver.limit_pictures(interval_ms);
    }

    /// Another engine in the same instance, with the same board, paused. It is for other viewers, so
    /// it limits flashing.
    pub fn copy(&self) -> Self {
        let mut saver = self.saver.clone();
        _ = saver.set(Setting::Flashing, "", &|_| None);
        saver.set_playback(Playback::Paused, false);
        saver.set_presented(false);
        Self { saver, studio: Studio::default() }
    }

    /// Goes back to the start of this round, which `advance` then plays as it was played.
    pub fn rewind(&mut self) {
        self.saver.rewind();
    }

    /// Gives the present picture to a renderer, as it would be on a screen of some device pixels.
    #[wasm_bindgen(js_name = drawAtSize)]
    pub fn draw_at_size(
        &mut self,
        width: usize,
        height: usize,
        renderer: &Renderer,
    ) -> Result<(), JsError> {
        let frame = self
            .saver
            .frame_on(width, height)
            .ok_or_else(|| JsError::new("The board has no picture yet."))?;
        self.studio.draw(frame, renderer)
    }

    /// The same for a frame of a film, unless the last frame must stay at this time.
    #[wasm_bindgen(js_name = drawForFilm)]
    pub fn draw_for_film(
        &mut self,
        width: usize,
        height: usize,
        renderer: &Renderer,
        now_ms: f64,
    ) -> Result<(), JsError> {
        let frame = self.saver.film_frame(width, height, now_ms);
        frame.map_or(Ok(()), |frame| self.studio.draw(frame, renderer))
    }

    /// Has the referee judge a board that it did not seed, unless one colour has won it already.
    #[wasm_bindgen(js_name = callReferee)]
    pub fn call_referee(&mut self) {
        self.saver.call_referee();
    }
}
