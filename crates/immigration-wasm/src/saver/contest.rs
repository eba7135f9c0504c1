//! The element's `Contest`, which `www/element/engine.ts` documents.

use super::engine::SaverEngine;
use super::round_end::RoundEnd;
use crate::engine::picture::{Renderer, css};
use immigration_picture::Screen;
use immigration_saver::{Arrival, Call, Stencil};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A colour in play.
#[derive(Tsify, Serialize)]
pub struct Team {
    name: String,
    /// As `#rrggbbaa`.
    ink: String,
    /// Of the live cells, from 0 to 1.
    share: f64,
}

/// How a round stands. Colours are numbered from 1.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    /// Another number for each new board.
    round: u32,
    generation: f64,
    teams: Vec<Team>,
    /// The colour with the most cells, unless two tie.
    leader: Option<u8>,
    /// The share that wins, if there is a referee.
    mark: Option<f64>,
    /// The generation that the round aims for, or else its limit.
    length: Option<u32>,
    /// Whether it aims for that.
    is_paced: bool,
    /// Whether it ends when the minute turns.
    is_timed: bool,
    /// Whether someone put its cells there.
    is_laid_out: bool,
    /// The colour that has just taken the lead.
    new_leader: Option<u8>,
    /// The colour that has just died out.
    eliminated: Option<u8>,
    /// How it ended, during its finale.
    end: Option<RoundEnd>,
    /// Colours for a panel that suits the picture, and for words on it.
    panel: String,
    lettering: String,
}

/// The shares of a round, over its course.
#[derive(Tsify, Serialize)]
pub struct Chart {
    /// From 0 to 1.
    times: Vec<f64>,
    /// For each colour, its share at each of those times.
    shares: Vec<Vec<f64>>,
}

#[wasm_bindgen]
impl SaverEngine {
    pub fn standing(&self) -> Result<Ts<Standing>, JsError> {
        let (standing, inks) = (self.saver.standing(), self.saver.solid_inks());
        let generation = self.saver.game().generation();
        let teams = standing.teams.into_iter();
        let standing = Standing {
            round: self.saver.round(),
            generation: generation as f64,
            teams: teams
                .map(|team| Team { name: team.name, ink: css(team.ink), share: team.share })
                .collect(),
            leader: standing.leader,
            mark: standing.mark,
            length: standing.length,
            is_paced: standing.is_paced,
            is_timed: standing.is_timed,
            is_laid_out: self.saver.game().is_laid_out(),
            new_leader: if let Some(Call::Leads(color)) = standing.call {
                Some(color)
            } else {
                None
            },
            eliminated: if let Some(Call::Out(color)) = standing.call { Some(color) } else { None },
            end: standing.verdict.map(|verdict| RoundEnd::new(verdict, generation)),
            panel: css(inks.background),
            lettering: css(inks.lettering()),
        };
        Ok(standing.into_ts()?)
    }

    #[wasm_bindgen(js_name = setPresented)]
    pub fn set_presented(&mut self, is_presented: bool) {
        self.saver.set_presented(is_presented);
    }

    pub fn chart(&self) -> Result<Ts<Chart>, JsError> {
        let immigration_saver::Chart { times, shares } = self.saver.chart();
        Ok(Chart { times, shares }.into_ts()?)
    }

    #[wasm_bindgen(js_name = drawReplay)]
    pub fn draw_replay(
        &mut self,
        width: usize,
        height: usize,
        ratio: f64,
        renderer: &Renderer,
    ) -> Result<f64, JsError> {
        if let Some(frame) = self.saver.next_replay_frame(Screen { width, height, ratio }) {
            self.studio.draw(frame, renderer)?;
        }
        Ok(self.saver.replay_progress())
    }

    pub fn launch(&mut self, x: usize, y: usize, color: u8) -> bool {
        self.saver.launch(Arrival { x, y, color })
    }

    #[wasm_bindgen(js_name = launchAtPixel)]
    pub fn launch_at_pixel(&mut self, left: f64, top: f64, color: u8) -> bool {
        self.saver.cell_at([left, top]).is_some_and(|[x, y]| self.launch(x, y, color))
    }

    #[wasm_bindgen(js_name = setStencil)]
    pub fn set_stencil(&mut self, pixels: &[u8], width: usize, coarsest: f64) -> bool {
        let stencil = Stencil::new(pixels.as_chunks().0, width, coarsest);
        let has_ink = stencil.is_some();
        self.saver.set_stencil(stencil);
        has_ink
    }

    #[wasm_bindgen(js_name = callTime)]
    pub fn call_time(&mut self) {
        self.saver.call_time();
    }

    pub fn develop(&mut self) {
        self.saver.develop();
    }
}
